# -*- coding: cp1252 -*-
import turtle, random, os, sys, datetime
from ctypes import windll

consola = windll.kernel32.GetStdHandle(-11)

def decir(texto, color=7):
    windll.kernel32.SetConsoleTextAttribute(consola, color)
    print(texto)
    windll.kernel32.SetConsoleTextAttribute(consola, 7)

def ubicacion(quien, casilla):
    letras = "sss" + "e"*6 + "s"*6 + "ee" + "n"*6 + "e"*6 + "nn" + "o"*6 + "n"*6 + "oo" + "s"*6 + "o"*5 + "s" + "e"*6
    hechas = letras[:casilla]
    x = -280 + 40 * (hechas.count("e") - hechas.count("o"))
    y = 80 + 40 * (hechas.count("n") - hechas.count("s"))
    return {1: (x, y), 2: (-x, -y), 3: (-y, x), 4: (y, -x)}[quien]

def rectangulo(ancho, alto):
    turtle.penup()
    turtle.goto(-ancho, -alto)
    turtle.pendown()
    for p in ((ancho, -alto), (ancho, alto), (-ancho, alto), (-ancho, -alto)):
        turtle.goto(p)

turtle.speed(10)
rectangulo(310, 310)
m = 20
while m <= 300:
    rectangulo(m, 60)
    rectangulo(60, m)
    m += 40
rectangulo(300, 20)
rectangulo(20, 300)
turtle.hideturtle()
os.system("@cls")
decir("Hola " + os.environ["USERNAME"] + ", ¡bienvenido a TurtLudo!", 11)
comienzo = datetime.datetime.now()
resp = input("Indique el número de participantes: ")
while resp not in list("234"):
    decir("Deben ser entre 2 y 4", 12)
    resp = input("Indique el número de participantes: ")
N = int(resp)
tortuga = {}
casillas = {}
for q in range(1, N + 1):
    tortuga[q] = turtle.Turtle(shape="turtle")
    tortuga[q].penup()
    tortuga[q].color(["", "red", "blue", "yellow", "green"][q])
    tortuga[q].goto(ubicacion(q, 0))
    casillas[q] = 0
q = 1
while True:
    decir("Turno del jugador %d" % q, [0, 12, 9, 14, 10][q])
    while input("Presione l para lanzar: ").upper() != "L":
        decir("Opción inválida")
    valor = random.randint(1, 6)
    decir("Ha salido un %d" % valor)
    falta = 63 - casillas[q]
    for i in range(valor):
        casillas[q] += 1 if i < falta else -1
        tortuga[q].goto(ubicacion(q, casillas[q]))
    if casillas[q] == 63:
        decir("El jugador %d ganó la partida" % q, 15)
        decir("Tardaron %d segundos" % (datetime.datetime.now() - comienzo).seconds)
        os.system("PAUSE")
        sys.exit()
    for w in casillas:
        if w != q and ubicacion(w, casillas[w]) == ubicacion(q, casillas[q]):
            decir("Jugador %d regresa a la partida" % w)
            casillas[w] = 0
            tortuga[w].goto(ubicacion(w, 0))
    if valor != 6:
        q = q % N + 1
