import random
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

mesa[0][0] = "█"
mesa[0][35] = "█"
mesa[0][69] = "█"
mesa[19][0] = "█"
mesa[19][35] = "█"
mesa[19][69] = "█"

numero = 1
while numero <= 9:
    i = random.randint(1, 18)
    j = random.randint(1, 68)
    if mesa[i][j] == " ":
        mesa[i][j] = str(numero)
        if numero == 1:
            bi = i
            bj = j
        numero += 1

jugador = 1
while True:
    os.system("cls")
    print("PROYECTO BILLAR")
    for fila in mesa:
        print("".join(fila))
    print("Turno del jugador", jugador)
    d = input("Direccion (w/a/s/d, x para salir): ")
    di = 0
    dj = 0
    if d == "x":
        break
    elif d == "w":
        di = -1
    elif d == "s":
        di = 1
    elif d == "a":
        dj = -1
    elif d == "d":
        dj = 1
    else:
        continue
    mesa[bi][bj] = " "
    while mesa[bi + di][bj + dj] == " " and 0 < bi + di < 19:
        bi += di
        bj += dj
    mesa[bi][bj] = "1"
    if jugador == 1:
        jugador = 2
    else:
        jugador = 1
print("Gracias por jugar")
