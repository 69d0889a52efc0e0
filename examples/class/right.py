# TurtLudo, with every rule right.
import random

META = 62
ENTRADA = [0, 28, 14, 42]  # how far round the ring each colour starts


def casilla_comun(jugador, paso):
    if paso < 1 or paso > 56:
        return None
    return (paso + ENTRADA[jugador - 1]) % 56


cantidad = 0
while cantidad not in (2, 3, 4):
    cantidad = int(input("Cantidad de jugadores: "))

pasos = {jugador: 0 for jugador in range(1, cantidad + 1)}
jugador = 1
while True:
    input(f"Jugador {jugador}, escribe l para lanzar: ")
    dado = random.randint(1, 6)
    posicion = pasos[jugador] + dado
    if posicion > META:
        posicion = META - (posicion - META)
    pasos[jugador] = posicion

    mia = casilla_comun(jugador, posicion)
    for otro in pasos:
        if otro != jugador and mia is not None and casilla_comun(otro, pasos[otro]) == mia:
            print("¡El jugador", otro, "vuelve a la salida!")
            pasos[otro] = 0

    print("@recreo", jugador, dado, posicion)
    if posicion == META:
        print("@recreo ganador", jugador)
        break
    if dado != 6:
        jugador = jugador % cantidad + 1
