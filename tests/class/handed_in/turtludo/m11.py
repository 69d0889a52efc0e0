# -*- coding: utf-8 -*-
import turtle
from random import randint

COLORES = ("red", "blue", "yellow", "green")
ANGULOS = (0, 180, 90, 270)
FINAL = 64


def punto(jugador, n):
    """Coordenada de la casilla n de un jugador."""
    cuarto = [(-7, 1), (-7, 0), (-7, -1), (-6, -1), (-5, -1), (-4, -1), (-3, -1),
              (-2, -1), (-1, -1), (-1, -2), (-1, -3), (-1, -4), (-1, -5), (-1, -6)]
    vueltas = ANGULOS[jugador] // 90
    if n == 0:
        x, y = -7, 2
    elif n <= 58:
        x, y = cuarto[(n - 1) % 14]
        vueltas += (n - 1) // 14
    else:
        x, y = n - 65, 0
    while vueltas > 0:
        x, y = -y, x
        vueltas -= 1
    return x * 40, y * 40


def casilla(x, y, relleno):
    turtle.penup()
    turtle.goto(x + 20, y - 20)
    turtle.setheading(45)
    turtle.pendown()
    turtle.fillcolor(relleno)
    turtle.begin_fill()
    turtle.circle(20 * 2 ** 0.5, steps=4)
    turtle.end_fill()


def tablero():
    turtle.tracer(False)
    turtle.hideturtle()
    for j in range(4):
        for n in range(1, 15):
            casilla(*punto(j, n), "ivory")
        for n in range(59, FINAL + 1):
            casilla(*punto(j, n), COLORES[j])
    turtle.tracer(True)


def pedir_jugadores():
    n = input("¿Cuántos jugadores? ")
    if n in ("2", "3", "4"):
        return int(n)
    print("Valor inválido.")
    return pedir_jugadores()


def lanzar(j):
    while input("Jugador {}: presione 'l' ".format(j + 1)).lower() != "l":
        print("Tecla incorrecta.")
    valor = randint(1, 6)
    print("Resultado del dado: {}".format(valor))
    return valor


tablero()
cantidad = pedir_jugadores()
fichas = []
avance = []
for j in range(cantidad):
    fichas.append(turtle.Turtle("turtle"))
    fichas[j].penup()
    fichas[j].color("black", COLORES[j])
    fichas[j].goto(punto(j, 0))
    avance.append(0)

actual = 0
while FINAL not in avance:
    valor = lanzar(actual)
    delta = 1
    for _ in range(valor):
        if avance[actual] == FINAL:
            delta = -1
        avance[actual] += delta
        fichas[actual].goto(punto(actual, avance[actual]))
    for j in range(cantidad):
        if j != actual and punto(j, avance[j]) == punto(actual, avance[actual]):
            print("¡Jugador {} capturado!".format(j + 1))
            avance[j] = 0
            fichas[j].goto(punto(j, 0))
    if valor != 6:
        actual = (actual + 1) % cantidad

print("¡El jugador {} ha ganado la partida!".format(actual + 1))
turtle.exitonclick()
