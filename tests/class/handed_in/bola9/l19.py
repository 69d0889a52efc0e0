from random import randrange
from time import sleep, time
from os import system
from msvcrt import getwch

ANCHO = 70
ALTO = 20

def tronera(x, y):
    return y in (0, ALTO - 1) and (x < 4 or 33 <= x <= 37 or x >= ANCHO - 4)

def refrescar():
    salida = ["#" * (ANCHO + 2)]
    for y in range(ALTO):
        linea = [" "] * ANCHO
        for b in reversed(bolas):
            if b["y"] == y:
                linea[b["x"]] = str(b["n"])
        if y == 0 or y == ALTO - 1:
            for x in range(ANCHO):
                if tronera(x, y):
                    linea[x] = "█"
        salida.append("#" + "".join(linea) + "#")
    salida.append("#" * (ANCHO + 2))
    system("cls")
    print("\n".join(salida))
    print("Juega: {}   Siguiente bola: {}".format(jugadores[0]["nombre"], bolas[0]["n"]))

def direccion():
    opciones = {"H": [1, -1], "M": [1, 1], "P": [-1, 1], "K": [-1, -1]}
    letra = getwch()
    while letra not in opciones:
        letra = getwch()
    return opciones[letra]

bolas = []
ocupado = set()
for n in range(1, 10):
    while len(ocupado) < n:
        x, y = randrange(1, ANCHO - 1), randrange(1, ALTO - 1)
        ocupado.add((x, y))
    bolas.append({"n": n, "x": x, "y": y})

uno = {"nombre": "Jugador 1", "bolas": [], "fallos": 0}
dos = {"nombre": "Jugador 2", "bolas": [], "fallos": 0}
jugadores = [uno, dos]
t0 = time()
system("cls")
refrescar()
while len(bolas) != 0 and time() - t0 <= 180:
    v = direccion()
    b = bolas[0]
    quedan = 3
    while quedan and not tronera(b["x"], b["y"]):
        if b["x"] + v[0] not in range(ANCHO):
            v[0] *= -1
            quedan -= 1
        elif b["y"] + v[1] not in range(ALTO):
            v[1] *= -1
            quedan -= 1
        else:
            b["x"] += v[0]
            b["y"] += v[1]
            refrescar()
            sleep(0.025)
    if tronera(b["x"], b["y"]):
        jugadores[0]["bolas"].append(b)
        bolas.remove(b)
    else:
        jugadores[0]["fallos"] += 1
    jugadores.reverse()
    refrescar()

print()
for j in (uno, dos):
    print("{}: {} entronadas - {} no entronadas".format(j["nombre"], len(j["bolas"]), j["fallos"]))
if len(uno["bolas"]) == len(dos["bolas"]):
    print("Empate!")
else:
    print("Ganador:", uno["nombre"] if len(uno["bolas"]) > len(dos["bolas"]) else dos["nombre"])
