# TurtLudo en modo texto
import random

COLORES = ["rojo", "azul", "amarillo", "verde"]
SALIDA = [0, 28, 14, 42]
VUELTA = 56
ULTIMA_COMUN = 58
META = 65


def casilla(j, pasos):
    if pasos == 0:
        return "base " + COLORES[j]
    if pasos <= ULTIMA_COMUN:
        return "casilla " + str((SALIDA[j] + pasos - 1) % VUELTA + 1)
    if pasos < META:
        return "flecha " + COLORES[j] + " " + str(pasos - ULTIMA_COMUN)
    return "centro"


def marcador(pasos):
    for j in range(len(pasos)):
        print("  J" + str(j + 1), str(pasos[j]).rjust(2) + "/" + str(META), "-", casilla(j, pasos[j]))


def leer_cantidad():
    texto = input("¿Cuántos jugadores participan? ")
    while not texto.isdigit() or not 2 <= int(texto) <= 4:
        texto = input("Tienen que ser de 2 a 4: ")
    return int(texto)


n = leer_cantidad()
pasos = [0] * n
marcador(pasos)
actual = 0
while META not in pasos:
    while input("Juega el " + str(actual + 1) + " (" + COLORES[actual] + "). Tecla l: ") != "l":
        print("Esa no es.")
    dado = random.randint(1, 6)
    print("Cayó el", dado)
    if pasos[actual] + dado <= META:
        pasos[actual] += dado
    else:
        print("Necesitas el número justo.")
    for j in range(n):
        if j != actual and casilla(j, pasos[j]) == casilla(actual, pasos[actual]):
            print("La ficha", COLORES[j], "queda fuera y parte otra vez.")
            pasos[j] = 0
    marcador(pasos)
    if dado != 6:
        actual = (actual + 1) % n
print("¡Victoria del jugador " + str(actual + 1) + "!")
