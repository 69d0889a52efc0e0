import random
import os
import msvcrt

filas = 20
columnas = 70


def mesa_vacia():
    mesa = []
    for i in range(filas):
        fila = []
        for j in range(columnas):
            if i == 0 or i == filas - 1:
                fila.append("-")
            elif j == 0 or j == columnas - 1:
                fila.append("|")
            else:
                fila.append(" ")
        mesa.append(fila)
    for i in [0, filas - 1]:
        for j in [0, 35, columnas - 1]:
            mesa[i][j] = "█"
    return mesa


def colocar(mesa):
    lugares = []
    numero = 1
    while numero <= 9:
        i = random.randint(1, filas - 2)
        j = random.randint(1, columnas - 2)
        if mesa[i][j] == " ":
            mesa[i][j] = str(numero)
            lugares.append([i, j])
            numero += 1
    return lugares


def ver(mesa):
    os.system("cls")
    print("BOLA 9".center(columnas))
    for fila in mesa:
        print("".join(fila))


def ganador():
    pass


mesa = mesa_vacia()
lugares = colocar(mesa)
turno = 1

while True:
    ver(mesa)
    print("Turno del jugador", turno, "- mueve la bola 1 con las flechas (x para salir)")
    tecla = msvcrt.getch()
    if tecla == b"x":
        break
    if tecla != b"\xe0":
        continue
    tecla = msvcrt.getch()
    i, j = lugares[0]
    ni, nj = i, j
    if tecla == b"H":
        ni = i - 1
    elif tecla == b"P":
        ni = i + 1
    elif tecla == b"K":
        nj = j - 1
    elif tecla == b"M":
        nj = j + 1
    if mesa[ni][nj] == " ":
        mesa[i][j] = " "
        mesa[ni][nj] = "1"
        lugares[0] = [ni, nj]
    if turno == 1:
        turno = 2
    else:
        turno = 1

ganador()
print("Adios")
