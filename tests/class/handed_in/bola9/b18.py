import random
import msvcrt
import os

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
for j in (0, 35, 69):
    mesa[0][j] = "█"
    mesa[19][j] = "█"

lugar = []
while len(lugar) < 9:
    f = random.randint(2, 17)
    c = random.randint(2, 67)
    if mesa[f][c] == " ":
        lugar.append([f, c])
        mesa[f][c] = str(len(lugar))

def imprimir():
    os.system("cls")
    print("MI JUEGO DE BILLAR")
    for fila in mesa:
        print("".join(fila))

jugador = 1
while True:
    imprimir()
    print("Turno del jugador", jugador, "(flechas, q para salir)")
    k = msvcrt.getch()
    if k == b"q":
        break
    if k != b"\xe0":
        continue
    k = msvcrt.getch()
    f, c = lugar[0]
    mesa[f][c] = " "
    for paso in range(5):
        if k == b"H" and mesa[f - 1][c] == " ":
            f -= 1
        if k == b"P" and mesa[f + 1][c] == " ":
            f += 1
        if k == b"K" and mesa[f][c - 1] == " ":
            c -= 1
        if k == b"M" and mesa[f][c + 1] == " ":
            c += 1
    mesa[f][c] = "1"
    lugar[0] = [f, c]
    if jugador == 1:
        jugador = 2
    else:
        jugador = 1
print("gracias por jugar")
