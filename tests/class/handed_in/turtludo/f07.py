# TurtLudo - avance
import turtle
import random

t = turtle.Turtle()
t.speed(0)

def reja(x, y, ancho, alto):
    i = 0
    while i <= ancho:
        t.penup()
        t.goto(x + 40 * i, y)
        t.pendown()
        t.goto(x + 40 * i, y + 40 * alto)
        i = i + 1
    i = 0
    while i <= alto:
        t.penup()
        t.goto(x, y + 40 * i)
        t.pendown()
        t.goto(x + 40 * ancho, y + 40 * i)
        i = i + 1

def unpaso(f):
    f.forward(40)
    x = abs(round(f.xcor()))
    y = abs(round(f.ycor()))
    if x == 40 and y == 40:
        f.right(90)
    if x + y == 320 and (x == 40 or y == 40):
        return True
    return False

def mover(f, dado, total):
    while dado > 0:
        total = total + 1
        if unpaso(f) and total > 1:
            f.left(90)
        dado = dado - 1
    return total

reja(-300, -60, 15, 3)
reja(-60, -300, 3, 15)
t.hideturtle()

jugadores = int(input("cuantos juegan: "))
while jugadores < 2 or jugadores > 4:
    jugadores = int(input("mal, cuantos juegan: "))

datos = [("red", -280, 80, 270), ("blue", 280, -80, 90), ("yellow", -80, -280, 0), ("green", 80, 280, 180)]
fichas = []
totales = []
for c, x, y, a in datos[:jugadores]:
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(c)
    f.penup()
    f.goto(x, y)
    f.setheading(a)
    fichas.append(f)
    totales.append(0)

turno = 0
tecla = ""
while tecla != "x":
    tecla = input("jugador " + str(turno + 1) + " (l lanza, x sale): ")
    if tecla == "l":
        dado = random.randint(1, 6)
        print("dado:", dado)
        totales[turno] = mover(fichas[turno], dado, totales[turno])
        if dado != 6:
            turno = (turno + 1) % jugadores
print("chao")
