# -*- coding: utf-8 -*-
# Programación IWI131, tarea número 1
import turtle
import random
import math

random.seed(131)

LADO = 40
PASOS_TOTALES = 64


def rotar(x, y, grados):
    """Gira un punto en torno al centro del tablero."""
    a = math.radians(grados)
    return (round(x * math.cos(a) - y * math.sin(a)), round(x * math.sin(a) + y * math.cos(a)))


def obtener_posicion(angulo, pasos):
    """Entrega el punto donde queda una ficha que lleva cierta cantidad de pasos."""
    if pasos == 0:
        return rotar(-280, 80, angulo)
    if pasos > 57:
        return rotar((pasos - 65) * LADO, 0, angulo)
    resto = (pasos - 1) % 14
    x = -280 + LADO * max(0, min(resto - 2, 6))
    y = 40 - LADO * (min(resto, 2) + max(0, resto - 8))
    return rotar(x, y, angulo + 90 * ((pasos - 1) // 14))


def dibujar_tablero(lista):
    """Dibuja la cruz y las cuatro flechas."""
    dibujante = turtle.Turtle()
    dibujante.speed(0)
    for color, angulo in lista:
        for pasos in list(range(1, 15)) + list(range(59, 65)):
            x, y = obtener_posicion(angulo, pasos)
            dibujante.penup()
            dibujante.goto(x + 20, y - 20)
            dibujante.setheading(45)
            dibujante.pendown()
            dibujante.fillcolor(color if pasos > 58 else "white")
            dibujante.begin_fill()
            dibujante.circle(20 * math.sqrt(2), steps=4)
            dibujante.end_fill()
    dibujante.hideturtle()


def pedir_jugadores():
    """Pide la cantidad de jugadores."""
    cantidad = int(input("Estimado usuario, ingrese la cantidad de jugadores: "))
    if cantidad > 4 or cantidad < 1:
        print("La cantidad ingresada no es válida.")
        return pedir_jugadores()
    return cantidad


def lanzar_dado(numero):
    """Espera la letra l y entrega el valor del dado."""
    while input("Jugador N°" + str(numero) + ", ingrese 'l' para lanzar: ") != "l":
        print("Opción no reconocida.")
    valor = random.randint(1, 6)
    print("El valor obtenido es", valor)
    return valor


def actualizar(jugador, pasos):
    jugador[2] = pasos
    jugador[0].goto(obtener_posicion(jugador[1], pasos))


def juego():
    lista = [("red", 0), ("blue", 180), ("yellow", 90), ("green", 270)]
    dibujar_tablero(lista)
    jugadores = []
    for color, angulo in lista[:pedir_jugadores()]:
        pieza = turtle.Turtle()
        pieza.shape("square")
        pieza.color("black", color)
        pieza.penup()
        jugadores.append([pieza, angulo, 0])
        actualizar(jugadores[-1], 0)
    contador = 0
    while True:
        indice = contador % len(jugadores)
        jugador = jugadores[indice]
        valor = lanzar_dado(indice + 1)
        exceso = max(0, jugador[2] + valor - PASOS_TOTALES)
        for i in range(valor - exceso):
            actualizar(jugador, jugador[2] + 1)
        for i in range(exceso):
            actualizar(jugador, jugador[2] - 1)
        if jugador[2] == PASOS_TOTALES:
            print("La partida ha finalizado. Ganador: jugador N°" + str(indice + 1))
            break
        for contrincante in jugadores:
            if contrincante is not jugador and contrincante[0].position() == jugador[0].position():
                print("La casilla estaba ocupada; esa ficha regresa a su zona inicial.")
                actualizar(contrincante, 0)
        if valor != 6:
            contador += 1


juego()
