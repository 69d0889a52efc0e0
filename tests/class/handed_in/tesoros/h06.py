# taller corredor
# falta: poner los elementos y la riqueza
import random

posiciones = [1, 1]
estados = [0, 0]
visitas1 = []
visitas2 = []


def LanzarDado():
    cara = random.randint(1, 6)
    return cara


def generarEstado():
    e = random.randint(-3, -1)
    return e


def mostrarMensaje(jugador):
    if estados[jugador - 1] == -1:
        palabra = "fortaleza"
    elif estados[jugador - 1] == -2:
        palabra = "hambre"
    else:
        palabra = "super heroe"
    print("jugador", jugador, "| posicion:", posiciones[jugador - 1], "| estado:", palabra)


def asignarPosicionElementos():
    pass


def calcularRiqueza(armas, viveres, tesoros):
    return 0


def mover(jugador, mias, ajenas):
    print("-" * 30)
    print("turno del jugador", jugador)
    input("tirar>")
    dado = LanzarDado()
    print("dado =", dado)
    nueva = posiciones[jugador - 1] + dado
    if nueva > 50:
        print("no avanza, se pasa de 50")
    elif nueva in ajenas:
        print("la casilla", nueva, "es del otro, retrocede 10")
        nueva = nueva - 10
        if nueva < 1:
            nueva = 1
        posiciones[jugador - 1] = nueva
    else:
        print("avanza")
        mias.append(nueva)
        posiciones[jugador - 1] = nueva
    estados[jugador - 1] = generarEstado()
    mostrarMensaje(jugador)


print("JUEGO DEL CORREDOR")
while True:
    mover(1, visitas1, visitas2)
    if posiciones[0] == 50:
        print("el jugador 1 llego al final")
        break
    mover(2, visitas2, visitas1)
    if posiciones[1] == 50:
        print("el jugador 2 llego al final")
        break
