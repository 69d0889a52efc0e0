# TurtLudo por consola (no pudimos abrir la ventana de turtle en nuestro pc)
import random

colores = ["rojo", "azul", "amarillo", "verde"]
inicios = [[-280, 80], [280, -80], [-80, -280], [80, 280]]
parte_hacia = [3, 1, 0, 2]
flechas = [[40, 0], [0, 40], [-40, 0], [0, -40]]

def coordenada(j, casillas):
    x = inicios[j][0]
    y = inicios[j][1]
    f = parte_hacia[j]
    c = 0
    while c < casillas:
        x += flechas[f][0]
        y += flechas[f][1]
        c += 1
        if c % 14 == 9 and c < 58:
            f = (f - 1) % 4
        elif c == 58 or (1 < c < 58 and c % 14 in (1, 3)):
            f = (f + 1) % 4
    return (x, y)

def mostrar():
    for j in range(len(lleva)):
        print("   ", colores[j].ljust(9), "casilla", lleva[j], "en", coordenada(j, lleva[j]))

n = int(input("Cantidad de jugadores: "))
while n < 2 or 4 < n:
    n = int(input("Debe ser entre 2 y 4. Cantidad de jugadores: "))
lleva = [0] * n
mostrar()
quien = 0
while True:
    orden = input("Jugador " + str(quien + 1) + ", lanza con l: ")
    if orden == "l":
        dado = random.randint(1, 6)
        print("Sacaste", dado)
        if lleva[quien] + dado <= 65:
            lleva[quien] += dado
        else:
            print("Te pasaste de la meta, rebotas")
            lleva[quien] = 65 - dado
        for j in range(n):
            if j != quien and coordenada(j, lleva[j]) == coordenada(quien, lleva[quien]):
                print("El", colores[j], "se devuelve a la partida")
                lleva[j] = 0
        mostrar()
        if lleva[quien] == 65:
            print("Ganó el jugador", quien + 1)
            break
        if dado != 6:
            quien += 1
            if quien == n:
                quien = 0
