from random import randint
from time import time, sleep
from os import system
from msvcrt import getch

xs = [randint(5, 64) for i in range(9)]
ys = [randint(3, 16) for i in range(9)]
uno = []
dos = []
i = 0
turno = 1

def hoyo(x, y):
    if y <= 1 or y >= 18:
        if x <= 3 or x >= 66 or (x >= 33 and x <= 37):
            return True
    return False

def tablero():
    system("cls")
    print(" " + "_" * 70)
    for y in range(20):
        linea = ["█" if hoyo(x, y) else " " for x in range(70)]
        for k in range(8, i - 1, -1):
            if ys[k] == y:
                linea[xs[k]] = str(k + 1)
        print("|" + "".join(linea) + "|")
    print(" " + "-" * 70)

print("B O L A   9")
print("la partida dura 3 minutos")
input("presiona enter ")
while i < 9:
    comienzo = time()
    tablero()
    print("jugador 1:", uno, "jugador 2:", dos)
    print("va el jugador", turno, "con la bola", i + 1)
    t = 0
    while t not in (72, 75, 77, 80):
        t = ord(getch())
    a = 1 if t in (72, 77) else -1
    b = 1 if t in (77, 80) else -1
    r = 0
    while r < 3:
        if xs[i] + a < 0 or xs[i] + a > 69:
            a = -a
            r = r + 1
        elif ys[i] + b < 0 or ys[i] + b > 19:
            b = -b
            r = r + 1
        else:
            xs[i] += a
            ys[i] += b
            tablero()
            sleep(0.03)
            if hoyo(xs[i], ys[i]):
                i = i + 1
                if turno == 1:
                    uno.append(i)
                else:
                    dos.append(i)
                break
    turno = 2 if turno == 1 else 1
    if time() - comienzo > 180:
        print("tiempo agotado")
        break
print("jugador 1 entronadas", len(uno), "no entronadas", 9 - len(uno))
print("jugador 2 entronadas", len(dos), "no entronadas", 9 - len(dos))
if len(uno) == len(dos):
    print("empate")
else:
    print("ganó el jugador", 1 if len(uno) > len(dos) else 2)
