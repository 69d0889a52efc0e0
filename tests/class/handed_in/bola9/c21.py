from random import randint
from time import time, sleep
from os import system
from msvcrt import getch

xs = []
ys = []
while len(xs) < 9:
    x, y = randint(2, 67), randint(2, 17)
    if (x, y) not in zip(xs, ys):
        xs.append(x)
        ys.append(y)
cajaA = []
cajaB = []
b = 0
leToca = "A"

def esTronera(x, y):
    return y in [0, 19] and (x in range(0, 5) or x in range(32, 38) or x in range(65, 70))

def dibujo():
    system("cls")
    T = []
    for y in range(20):
        T.append(["█" if esTronera(x, y) else "+" if x % 69 == 0 or y % 19 == 0 else " " for x in range(70)])
    for i in range(8, b - 1, -1):
        T[ys[i]][xs[i]] = str(i + 1)
    for f in T:
        print("".join(f))
    print("A:", len(cajaA), "pts     B:", len(cajaB), "pts")

def disparo(dx, dy):
    global b
    c = 0
    while c < 3:
        if esTronera(xs[b] + dx, ys[b] + dy):
            b += 1
            (cajaA if leToca == "A" else cajaB).append(b)
            return
        if (xs[b] + dx) % 69 == 0:
            dx = -dx
            c += 1
        elif (ys[b] + dy) % 19 == 0:
            dy = -dy
            c += 1
        else:
            xs[b] += dx
            ys[b] += dy
            dibujo()
            sleep(0.02)

inicio = time()
while b < 9:
    dibujo()
    print("Jugador " + leToca + ": dispare la bola " + str(b + 1) + " con las flechas")
    t = getch()
    if time() - inicio > 180:
        print("Fin del tiempo")
        break
    if t == b"\xe0":
        t = getch()
        if t == b"H": disparo(1, -1)
        elif t == b"M": disparo(1, 1)
        elif t == b"P": disparo(-1, 1)
        elif t == b"K": disparo(-1, -1)
        else: continue
        leToca = "B" if leToca == "A" else "A"

print("RESUMEN")
print("Jugador A entronadas: " + str(len(cajaA)) + " no entronadas: " + str(9 - len(cajaA)))
print("Jugador B entronadas: " + str(len(cajaB)) + " no entronadas: " + (9 - len(cajaB)))
if len(cajaA) > len(cajaB):
    print("Gana A")
elif len(cajaB) > len(cajaA):
    print("Gana B")
else:
    print("Empate")
