# avance del trabajo de billar
import random
import os
import msvcrt

mesa = []
for i in range(20):
    fila = []
    for j in range(70):
        if i == 0 or i == 19:
            fila.append("-")
        elif j == 0 or j == 69:
            fila.append("|")
        else:
            fila.append(" ")
    mesa.append(fila)
for j in [0, 35, 69]:
    mesa[0][j] = "█"
    mesa[19][j] = "█"

filas = []
cols = []
n = 1
while n <= 9:
    f = random.randint(2, 17)
    c = random.randint(2, 67)
    if mesa[f][c] == " ":
        mesa[f][c] = str(n)
        filas.append(f)
        cols.append(c)
        n = n + 1

def imprimir():
    os.system("cls")
    print("MESA DE BILLAR")
    for fila in mesa:
        print("".join(fila))

jugador = 1
while True:
    imprimir()
    print("Turno del jugador", jugador)
    print("Mueve la bola 1 con las flechas, q para salir")
    t = msvcrt.getch()
    if t == b"q":
        break
    if t != b"\xe0":
        continue
    t = msvcrt.getch()
    f = filas[0]
    c = cols[0]
    if t == b"H":
        f = f - 1
    elif t == b"P":
        f = f + 1
    elif t == b"K":
        c = c - 1
    elif t == b"M":
        c = c + 1
    if mesa[f][c] == " ":
        mesa[filas[0]][cols[0]] = " "
        mesa[f][c] = "1"
        filas[0] = f
        cols[0] = c
    if jugador == 1:
        jugador = 2
    else:
        jugador = 1
print("Gracias por jugar")
