import random
import os

ancho = 70
alto = 20
tablero = []
jugador1 = []
jugador2 = []


def crear_mesa():
    for i in range(alto):
        fila = []
        for j in range(ancho):
            if i == 0 or i == alto - 1:
                fila.append("-")
            elif j == 0 or j == ancho - 1:
                fila.append("|")
            else:
                fila.append(" ")
        tablero.append(fila)
    for j in [0, 35, 69]:
        tablero[0][j] = "█"
        tablero[19][j] = "█"


def poner_bolas():
    n = 1
    while n <= 9:
        i = random.randint(1, 18)
        j = random.randint(1, 68)
        if tablero[i][j] == " ":
            tablero[i][j] = str(n)
            n = n + 1


def ver_mesa():
    os.system("cls")
    for fila in tablero:
        print("".join(fila))


def disparar(letra):
    if letra == "w":
        print("Disparaste hacia arriba")
    elif letra == "s":
        print("Disparaste hacia abajo")
    elif letra == "a":
        print("Disparaste a la izquierda")
    elif letra == "d":
        print("Disparaste a la derecha")


crear_mesa()
poner_bolas()
turno = 1
while True:
    ver_mesa()
    print("Turno del jugador", turno)
    letra = input("Direccion (w/a/s/d) o x para salir: ")
    if letra == "x":
        break
    if letra in ["w", "a", "s", "d"]:
        disparar(letra)
        input("enter para seguir")
        if turno == 1:
            turno = 2
        else:
            turno = 1
print("Gracias por jugar")
