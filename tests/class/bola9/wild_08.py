from random import randrange
from datetime import datetime

def es_tronera(x, y):
    if y == 0 or y == 19:
        if x <= 1 or x >= 68 or x == 34 or x == 35:
            return True
    return False

def mostrar():
    print("#" * 72)
    for y in range(20):
        linea = "#"
        for x in range(70):
            if es_tronera(x, y):
                linea += "█"
            elif [x, y] in bolas[sig:]:
                linea += str(bolas.index([x, y], sig) + 1)
            else:
                linea += " "
        print(linea + "#")
    print("#" * 72)

nom = [input("Nombre jugador 1: "), input("Nombre jugador 2: ")]
bolas = []
while len(bolas) < 9:
    p = [randrange(70), randrange(20)]
    if p not in bolas and not es_tronera(p[0], p[1]):
        bolas.append(p)
opciones = ["arriba", "derecha", "abajo", "izquierda"]
puntos = [[], []]
malas = [0, 0]
sig = 0
c = 0
segundos = 0
while sig < 9 and c < 300:
    mostrar()
    q = c % 2
    h = datetime.now()
    d = input(nom[q] + ", ¿hacia dónde? (arriba/abajo/izquierda/derecha): ")
    while d not in opciones:
        d = input("No entendí, escribe la dirección otra vez: ")
    tardo = (datetime.now() - h).total_seconds()
    segundos += tardo
    if segundos >= 180:
        break
    if tardo > 20:
        d = opciones[randrange(4)]
    mx = 1 if d == "arriba" or d == "derecha" else -1
    my = 1 if d == "abajo" or d == "derecha" else -1
    x, y = bolas[sig]
    for rebote in range(3):
        while 0 <= x + mx <= 69 and 0 <= y + my <= 19 and not es_tronera(x, y):
            x += mx
            y += my
        if x + mx < 0 or x + mx > 69:
            mx = -mx
        if y + my < 0 or y + my > 19:
            my = -my
    print("@recreo", q + 1, sig + 1, bolas[sig][0], bolas[sig][1], d, x, y, "sí" if es_tronera(x, y) else "no")
    bolas[sig] = [x, y]
    if es_tronera(x, y):
        sig += 1
        puntos[q].append(sig)
    else:
        malas[q] += 1
    c += 1
for q in range(2):
    print(nom[q], "metió", puntos[q], "total", len(puntos[q]), "le faltaron", 9 - len(puntos[q]), "falló", malas[q])
if len(puntos[0]) == len(puntos[1]):
    print("Empataron")
    print("@recreo draw")
else:
    q = 0 if len(puntos[0]) > len(puntos[1]) else 1
    print("Ganó", nom[q])
    print("@recreo winner", q + 1)
