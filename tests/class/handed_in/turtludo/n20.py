# TurtLudo - version 3
# LISTO: tablero, jugadores, dar la vuelta
# PENDIENTE: repetir con el 6, comer, entrar por la flecha, ganador
import turtle
import random

def tablero():
    t = turtle.Turtle()
    t.speed(0)
    t.penup()
    t.shape("square")
    t.shapesize(2, 2)
    t.color("black", "white")
    a = -7
    while a <= 7:
        b = -1
        while b <= 1:
            t.goto(a * 40, b * 40)
            t.stamp()
            t.goto(b * 40, a * 40)
            t.stamp()
            b += 1
        a += 1
    t.hideturtle()

def crear(color, x, y, angulo):
    f = turtle.Turtle()
    f.shape("circle")
    f.color(color)
    f.penup()
    f.goto(x, y)
    f.setheading(angulo)
    return f

def avanzar(f):
    f.forward(40)
    x = round(f.xcor())
    y = round(f.ycor())
    if abs(x) == 40 and abs(y) == 40:
        f.right(90)
    elif (x, y) in [(-280, -40), (40, -280), (280, 40), (-40, 280)]:
        f.left(90)
    elif (x, y) in [(-40, -280), (280, -40), (40, 280), (-280, 40)]:
        f.setheading({(-40, -280): 0, (280, -40): 90, (40, 280): 180, (-280, 40): 270}[(x, y)])

def comer(f):
    # TODO
    return False

def entrar_flecha(f):
    print("(la flecha todavia no esta programada)")

tablero()
cuantos = int(input("Cuantos juegan? "))
while cuantos < 2 or cuantos > 4:
    cuantos = int(input("Entre 2 y 4. Cuantos juegan? "))
fichas = [crear("red", -280, 80, 270), crear("blue", 280, -80, 90)]
if cuantos > 2:
    fichas.append(crear("yellow", -80, -280, 0))
if cuantos > 3:
    fichas.append(crear("green", 80, 280, 180))
pasos = [0, 0, 0, 0]

i = 0
while max(pasos) < 58:
    while input("Turno " + ["rojo", "azul", "amarillo", "verde"][i] + ", l para el dado: ") != "l":
        print("tiene que ser l")
    dado = random.randint(1, 6)
    print("dado:", dado)
    while dado > 0 and pasos[i] < 58:
        avanzar(fichas[i])
        pasos[i] += 1
        dado -= 1
    comer(fichas[i])
    if pasos[i] == 58:
        entrar_flecha(fichas[i])
    i = (i + 1) % cuantos
