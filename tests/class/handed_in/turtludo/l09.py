# No nos abre turtle en el computador, el tablero sale en la consola
import random

LETRA = "RAMV"
NOMBRE = ["rojo", "azul", "amarillo", "verde"]


def coordenada(jugador, avance):
    if avance == 0:
        x, y, giros = -280, 80, 0
    elif avance > 58:
        x, y, giros = -40 * (65 - avance), 0, 0
    else:
        giros, resto = divmod(avance - 1, 14)
        if resto < 3:
            x, y = -280, 40 - 40 * resto
        elif resto < 9:
            x, y = -280 + 40 * (resto - 2), -40
        else:
            x, y = -40, -40 * (resto - 7)
    for g in range(giros + (0, 2, 1, 3)[jugador]):
        x, y = -y, x
    return x, y


def imprimir(avances):
    for y in range(280, -281, -40):
        linea = ""
        for x in range(-280, 281, 40):
            signo = " "
            if abs(x) <= 40 or abs(y) <= 40:
                signo = "."
            if x * y == 0 and abs(x + y) < 280:
                signo = "*" if x == y else "+"
            for j in range(len(avances)):
                if coordenada(j, avances[j]) == (x, y):
                    signo = LETRA[j]
            linea += signo + " "
        print(linea)


while True:
    texto = input("Cantidad de jugadores: ")
    if texto.isdigit() and 2 <= int(texto) <= 4:
        break
    print("Debe ser un número entre 2 y 4.")

avances = [0] * int(texto)
imprimir(avances)
actual = 0
while max(avances) < 65:
    if input("Jugador {} ({}), l para lanzar: ".format(actual + 1, NOMBRE[actual])) != "l":
        continue
    dado = random.randint(1, 6)
    print("Dado:", dado)
    avances[actual] += dado
    if avances[actual] > 65:
        print("Se pasó de la meta y retrocede")
        avances[actual] = 130 - avances[actual]
    sitio = coordenada(actual, avances[actual])
    print("Jugador", actual + 1, "queda en", sitio)
    for j in range(len(avances)):
        if j != actual and coordenada(j, avances[j]) == sitio:
            avances[j] = 0
            print("Jugador", j + 1, "vuelve a", coordenada(j, 0))
    imprimir(avances)
    if avances[actual] == 65:
        print("Gana el jugador", actual + 1)
    elif dado != 6:
        actual = (actual + 1) % len(avances)
