import msvcrt
import random
import time
import os

xs = random.sample(range(5, 65), 9)
ys = [random.randint(2, 17) for _ in range(9)]
actual = 0
lista1 = []
lista2 = []
goles1 = 0
goles2 = 0
tiros = {1: 0, 2: 0}


def hueco(x, y):
    return (y == 0 or y == 19) and (x < 5 or x > 64 or 32 < x < 38)


def mostrar(turno):
    os.system("cls")
    print("UNO", goles1, "x", goles2, "DOS     segundos:", round(time.time() - hora), "/ 180")
    for y in range(20):
        r = ["█" if hueco(x, y) else "=" if y in (0, 19) else "I" if x in (0, 69) else " " for x in range(70)]
        for i in range(8, actual - 1, -1):
            if ys[i] == y:
                r[xs[i]] = str(i + 1)
        print("".join(r))
    print("Jugador", turno, "apunta la bola", actual + 1, "con las flechas")


def anotar(turno):
    global goles1, actual
    if turno == 1:
        lista1.append({"bola": actual + 1})
        goles1 = goles1 + 1
    else:
        lista2.append({"bola": actual + 1})
        goles2 = goles2 + 1
    actual = actual + 1


def lanzar(turno, a, b):
    veces = 0
    while veces < 3:
        if hueco(xs[actual] + a, ys[actual] + b):
            anotar(turno)
            return
        pego = False
        if xs[actual] + a in (0, 69):
            a, pego = -a, True
        if ys[actual] + b in (0, 19):
            b, pego = -b, True
        veces += pego
        xs[actual] += a
        ys[actual] += b
        mostrar(turno)
        time.sleep(0.025)


hora = time.time()
turno = 1
while actual < 9:
    mostrar(turno)
    c = ord(msvcrt.getch())
    if c == 224:
        c = ord(msvcrt.getch())
    if time.time() - hora >= 180:
        print("Ya no queda tiempo")
        break
    if c in (72, 75, 77, 80):
        tiros[turno] += 1
        lanzar(turno, 1 if c in (77, 80) else -1, -1 if c in (72, 77) else 1)
        turno = 3 - turno

print("Jugador 1 metio", goles1, "y no metio", tiros[1] - goles1)
print("Jugador 2 metio", goles2, "y no metio", tiros[2] - goles2)
if goles1 == goles2:
    print("Igualados")
else:
    print("Vence el jugador", 1 if goles1 > goles2 else 2)
