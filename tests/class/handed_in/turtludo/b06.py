import turtle
import random

p = turtle.Turtle()
p.speed(0)

def cuadrado(x, y):
    p.penup()
    p.goto(x, y)
    p.pendown()
    i = 0
    while i < 4:
        p.forward(40)
        p.left(90)
        i = i + 1

x = -300
while x < 300:
    y = -60
    while y < 60:
        cuadrado(x, y)
        cuadrado(y, x)
        y = y + 40
    x = x + 40
p.hideturtle()

def crear(color, x, y, mira):
    t = turtle.Turtle()
    t.shape("turtle")
    t.color(color)
    t.penup()
    t.goto(x, y)
    t.setheading(mira)
    return t

def mover(t, pasos):
    while pasos > 0:
        t.forward(40)
        a = abs(round(t.xcor()))
        b = abs(round(t.ycor()))
        if a == 40 and b == 40:
            t.right(90)
        elif a + b == 320:
            h = round(t.heading())
            x = round(t.xcor())
            y = round(t.ycor())
            if (h == 0 and x > 0) or (h == 180 and x < 0) or (h == 90 and y > 0) or (h == 270 and y < 0):
                t.left(90)
        pasos = pasos - 1

jug = int(input("cantidad de jugadores:"))
while jug > 4 or jug < 2:
    jug = int(input("tiene que ser entre 2 y 4:"))
fichas = [crear("red", -280, 80, 270), crear("blue", 280, -80, 90)]
if jug >= 3:
    fichas.append(crear("yellow", -80, -280, 0))
if jug == 4:
    fichas.append(crear("green", 80, 280, 180))

turno = 0
while True:
    print("juega el jugador", turno + 1)
    r = input("l para lanzar:")
    if r == "l":
        dado = random.randint(1, 6)
        print("el dado dio", dado)
        mover(fichas[turno], dado)
        if dado != 6:
            turno = (turno + 1) % jug
