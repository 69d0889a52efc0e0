import random
import time

def crear_mesa():
    mesa = [[" " for c in range(70)] for f in range(20)]
    for c in [0, 1, 34, 35, 68, 69]:
        mesa[0][c] = "█"
        mesa[19][c] = "█"
    return mesa

def ver():
    copia = crear_mesa()
    for n in range(9, bola - 1, -1):
        copia[filas[n]][cols[n]] = n
    print(" " + "_" * 70)
    for f in copia:
        print("|", *f, "|", sep="")
    print(" " + "¯" * 70)

mesa = crear_mesa()
filas = {}
cols = {}
for n in range(1, 10):
    while True:
        f, c = random.randint(1, 18), random.randint(1, 68)
        if (f, c) not in zip(filas.values(), cols.values()):
            break
    filas[n], cols[n] = f, c
tiros = {"1": ["izquierda", -1, -1], "2": ["arriba", 1, -1], "3": ["abajo", -1, 1], "4": ["derecha", 1, 1]}
ganadas = [None, [], []]
erradas = [None, 0, 0]
bola = 1
quien = 1
tiempo = 0
while bola <= 9 and erradas[1] + erradas[2] + bola <= 300:
    ver()
    print("Jugador", quien, "con la bola", bola)
    for k in tiros:
        print("  [" + k + "]", tiros[k][0])
    t = time.time()
    k = input("Tu tiro: ")
    while k not in tiros:
        k = input("Tu tiro: ")
    tiempo += time.time() - t
    if tiempo > 180:
        break
    if time.time() - t > 20:
        k = str(random.randint(1, 4))
    nombre, dc, df = tiros[k]
    f, c = filas[bola], cols[bola]
    golpes = 0
    while golpes < 3 and mesa[f][c] != "█":
        if c + dc < 0 or c + dc > 70:
            dc = -dc
            golpes += 1
        elif f + df < 0 or f + df > 19:
            df = -df
            golpes += 1
        else:
            f += df
            c += dc
    metio = mesa[f][c] == "█"
    print("@recreo", quien, bola, cols[bola], filas[bola], nombre, c, f, metio)
    filas[bola], cols[bola] = f, c
    if metio:
        ganadas[quien].append(bola)
        bola += 1
    else:
        erradas[quien] += 1
    quien = 1 if quien == 2 else 2
for q in 1, 2:
    print("Jugador", q, ganadas[q], len(ganadas[q]), "adentro,", 9 - len(ganadas[q]), "no,", erradas[q], "erradas")
if len(ganadas[1]) > len(ganadas[2]):
    print("Gana el 1\n@recreo winner 1")
elif len(ganadas[1]) < len(ganadas[2]):
    print("Gana el 2\n@recreo winner 2")
else:
    print("Empate\n@recreo draw")
