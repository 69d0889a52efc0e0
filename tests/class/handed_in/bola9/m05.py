import msvcrt
import os
import random
import time

xs = []
ys = []
jugador1 = []
jugador2 = []
turno = 1
b = 0

while len(xs) < 9:
    x = random.randint(3, 66)
    y = random.randint(2, 17)
    repetida = False
    for i in range(len(xs)):
        if xs[i] == x and ys[i] == y:
            repetida = True
    if repetida == False:
        xs.append(x)
        ys.append(y)


def mesa():
    os.system("cls" if os.name == "nt" else "clear")
    for y in range(20):
        linea = ""
        for x in range(70):
            letra = " "
            if x == 0 or x == 69:
                letra = "*"
            if y == 0 or y == 19:
                letra = "*"
                if x < 3 or x > 66 or x == 34 or x == 35 or x == 36:
                    letra = "█"
            for i in range(8, b - 1, -1):
                if xs[i] == x and ys[i] == y:
                    letra = str(i + 1)
            linea = linea + letra
        print(linea)
    print("TURNO: JUGADOR", turno)
    print("bolas del 1:", jugador1, " bolas del 2:", jugador2)


while b < 9:
    mesa()
    t = msvcrt.getch()
    if t != b"\xe0":
        continue
    t = msvcrt.getch()
    if t == b"H":
        dx = 1
        dy = -1
    elif t == b"P":
        dx = -1
        dy = 1
    elif t == b"K":
        dx = -1
        dy = -1
    elif t == b"M":
        dx = 1
        dy = 1
    else:
        continue
    rebotes = 0
    entro = False
    while rebotes < 3 and entro == False:
        if xs[b] == 0:
            dx = 1
        if xs[b] == 69:
            dx = -1
        if ys[b] == 0:
            dy = 1
        if ys[b] == 19:
            dy = -1
        xs[b] = xs[b] + dx
        ys[b] = ys[b] + dy
        mesa()
        time.sleep(0.03)
        if ys[b] == 0 or ys[b] == 19:
            rebotes = rebotes + 1
            if xs[b] < 3 or xs[b] > 66 or xs[b] == 34 or xs[b] == 35 or xs[b] == 36:
                entro = True
        elif xs[b] == 0 or xs[b] == 69:
            rebotes = rebotes + 1
    if entro == True:
        if turno == 1:
            jugador1.append(b + 1)
        else:
            jugador2.append(b + 1)
        b = b + 1
    else:
        if turno == 1:
            turno = 2
        else:
            turno = 1

mesa()
print("se acabo!!")
print("jugador 1 entrono", len(jugador1), "y no entrono", 9 - len(jugador1))
print("jugador 2 entrono", len(jugador2), "y no entrono", 9 - len(jugador2))
if len(jugador1) > len(jugador2):
    print("gano el jugador 1")
else:
    print("gano el jugador 2")
