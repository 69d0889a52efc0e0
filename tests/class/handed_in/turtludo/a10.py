import os
import random
import time
import turtle

TONOS = ("red", "blue", "yellow", "green")
TONOS_ES = ("roja", "azul", "amarilla", "verde")
PARTIDAS = ((-280, 80, 270), (280, -80, 90), (-80, -280, 0), (80, 280, 180))
TRAMOS = [(3, 90)] + [(6, -90), (6, 90), (2, 90)] * 3 + [(6, -90), (5, 90), (1, 90), (6, 0)]

t = turtle.Turtle()
t.hideturtle()
t.speed(0)
t.penup()


def explorar(i):
    """la tortuga recorre el camino y anota por donde pasa"""
    x, y, rumbo = PARTIDAS[i]
    t.goto(x, y)
    t.setheading(rumbo)
    lista = [(x, y)]
    for largo, giro in TRAMOS:
        for _ in range(largo):
            t.forward(40)
            lista.append((round(t.xcor()), round(t.ycor())))
        t.left(giro)
    return lista


def tablero(sendas):
    t.setheading(0)
    celdas = [(c, "white") for c in sendas[0][1:57]]
    for i in range(4):
        celdas += [(c, TONOS[i]) for c in sendas[i][57:63]]
    for (x, y), tono in celdas:
        t.goto(x - 20, y - 20)
        t.color("gray20", tono)
        t.pendown()
        t.begin_fill()
        for _ in range(4):
            t.forward(40)
            t.left(90)
        t.end_fill()
        t.penup()
    for i in range(4):
        x, y = sendas[i][62]
        t.fillcolor(TONOS[i])
        t.goto(0, 0)
        t.begin_fill()
        t.goto((x + y) / 2, (y + x) / 2)
        t.goto((x - y) / 2, (y - x) / 2)
        t.end_fill()


def timbrar(i, punto, timbres):
    if timbres[i] is not None:
        t.clearstamp(timbres[i])
    t.shape("circle")
    t.color("black", TONOS[i])
    t.goto(punto)
    timbres[i] = t.stamp()


def partida(sendas):
    texto = input("Número de jugadores: ").strip()
    while texto not in {"2", "3", "4"}:
        texto = input("Mmm, deben ser de dos a cuatro. Número de jugadores: ").strip()
    nombres = []
    for i in range(int(texto)):
        nombres.append(input("Nombre para la ficha {}: ".format(TONOS_ES[i])) or "Anónimo")
    t.clearstamps()
    timbres = [None] * len(nombres)
    lugar = [0] * len(nombres)
    for i in range(len(nombres)):
        timbrar(i, sendas[i][0], timbres)

    while True:
        for i, nombre in enumerate(nombres):
            cara = 6
            while cara == 6:
                orden = ""
                while orden.upper() != "L":
                    orden = input("\n{} (jugador {}), lanza con L: ".format(nombre, i + 1))
                cara = random.randint(1, 6)
                print("   [ {} ]".format(cara))
                rebote = False
                for _ in range(cara):
                    rebote = rebote or lugar[i] == 63
                    lugar[i] += -1 if rebote else 1
                    timbrar(i, sendas[i][lugar[i]], timbres)
                    time.sleep(0.15)
                if lugar[i] == 63:
                    print("\n¡Bravo {}! La victoria es del jugador {}.".format(nombre, i + 1))
                    return
                if rebote:
                    print("   Casi... te sobraron pasos y volviste atrás.")
                for v in range(len(nombres)):
                    if v != i and sendas[v][lugar[v]] == sendas[i][lugar[i]]:
                        lugar[v] = 0
                        timbrar(v, sendas[v][0], timbres)
                        print("   Qué pena {}, a comenzar de cero.".format(nombres[v]))


os.system("cls")
print("~" * 40)
print("TURTLUDO".center(40))
print("la carrera de las tortugas".center(40))
print("~" * 40)
input("Enter para continuar...")
todas = [explorar(i) for i in range(4)]
tablero(todas)
otra = "s"
while otra.lower().startswith("s"):
    partida(todas)
    otra = input("¿Revancha? (s/n): ")
print("¡Chao!")
