# Bola 9 - avance
import random
import os
import time
import msvcrt

jugador1 = []
jugador2 = []

mesa = []
for f in range(20):
    fila = []
    for c in range(70):
        if f == 0 or f == 19:
            fila.append("_")
        elif c == 0 or c == 69:
            fila.append("|")
        else:
            fila.append(" ")
    mesa.append(fila)
mesa[0][0] = "█"
mesa[0][35] = "█"
mesa[0][69] = "█"
mesa[19][0] = "█"
mesa[19][35] = "█"
mesa[19][69] = "█"

n = 9
while n > 0:
    f = random.randint(1, 18)
    c = random.randint(1, 68)
    if mesa[f][c] == " ":
        mesa[f][c] = str(n)
        n = n - 1


def ver():
    os.system("cls")
    for fila in mesa:
        print("".join(fila))
    print("Turno del jugador 1")
    print("flechas para disparar, s para salir")


def disparar(df, dc):
    global f, c, debajo
    while 0 < f + df < 19 and 0 < c + dc < 69:
        mesa[f][c] = debajo
        f = f + df
        c = c + dc
        debajo = mesa[f][c]
        mesa[f][c] = "1"
        ver()
        time.sleep(0.05)


def ganador():
    pass


debajo = " "
ver()
while True:
    t = msvcrt.getch()
    if t == b"s":
        break
    if t == b"H":
        disparar(-1, 1)
    if t == b"M":
        disparar(1, 1)
    if t == b"P":
        disparar(1, -1)
    if t == b"K":
        disparar(-1, -1)
