# Tarea 2 - TurtLudo
# Valentina Rojas, seccion 3
import random

COLORES = {1: "rojo", 2: "azul", 3: "amarillo", 4: "verde"}
GIROS = {1: 0, 2: 2, 3: 1, 4: 3}
META = 62


def crear_camino():
    x, y = -7, 2
    camino = [(x, y)]
    tramos = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2),
              (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 5), (0, -1, 1), (1, 0, 5)]
    for dx, dy, veces in tramos:
        for _ in range(veces):
            x += dx
            y += dy
            camino.append((x, y))
    return camino


CAMINO = crear_camino()


def casilla(jugador, paso):
    x, y = CAMINO[paso]
    for _ in range(GIROS[jugador]):
        x, y = -y, x
    return x, y


def dibujar(pasos):
    celdas = {}
    for j in COLORES:
        for p in range(META + 1):
            celdas[casilla(j, p)] = "." if p <= 56 else "+"
    for j in pasos:
        celdas[casilla(j, pasos[j])] = str(j)
    for y in range(7, -8, -1):
        print(" ".join(celdas.get((x, y), " ") for x in range(-7, 8)))


def pedir_entero(mensaje, minimo, maximo):
    while True:
        try:
            n = int(input(mensaje))
            if minimo <= n <= maximo:
                return n
        except ValueError:
            pass
        print("Valor no válido, debe estar entre", minimo, "y", maximo)


def main():
    n = pedir_entero("¿Cuántos jugadores? ", 2, 4)
    pasos = {j: 0 for j in range(1, n + 1)}
    dibujar(pasos)
    j = 1
    while True:
        while input(f"Jugador {j} ({COLORES[j]}), presiona L: ").strip().lower() != "l":
            print("Esa no es la L.")
        dado = random.randint(1, 6)
        pasos[j] += dado
        if pasos[j] > META:
            pasos[j] = 2 * META - pasos[j]
            print("Te pasaste de la meta y rebotas.")
        print(f"Sacaste {dado}, quedas en el paso {pasos[j]}.")
        for otro in pasos:
            if otro != j and casilla(otro, pasos[otro]) == casilla(j, pasos[j]):
                pasos[otro] = 0
                print(f"¡Captura! El {COLORES[otro]} vuelve a la salida.")
        print("@recreo", j, dado, pasos[j])
        dibujar(pasos)
        if pasos[j] == META:
            break
        if dado != 6:
            j = j % n + 1
    print(f"Ganó el jugador {j} ({COLORES[j]})")
    print("@recreo ganador", j)


main()
