# avance tarea 1
import turtle
import random

turtle.speed(0)
turtle.penup()
turtle.goto(-300, 60)
turtle.pendown()
n = 0
while n < 4:
    turtle.forward(240)
    turtle.left(90)
    turtle.forward(240)
    turtle.right(90)
    turtle.forward(120)
    turtle.right(90)
    n = n + 1
turtle.hideturtle()
# TODO cuadricula y flechas

def ficha(color, x, y, angulo):
    f = turtle.Turtle()
    f.shape("arrow")
    f.color(color)
    f.penup()
    f.goto(x, y)
    f.setheading(angulo)
    return f

def avanzar(f, llevo, cuanto):
    while cuanto > 0 and llevo < 58:
        f.forward(40)
        llevo = llevo + 1
        cuanto = cuanto - 1
        if llevo in (3, 15, 17, 29, 31, 43, 45, 57):
            f.left(90)
        if llevo in (9, 23, 37, 51):
            f.right(90)
    return llevo

def comer():
    # TODO
    pass

def entrar_flecha():
    print("(aqui va lo de la flecha, falta)")

cuantos = int(input("Jugadores? "))
while cuantos < 2 or cuantos > 4:
    print("tienen que ser entre 2 y 4")
    cuantos = int(input("Jugadores? "))
ro = ficha("red", -280, 80, 270)
az = ficha("blue", 280, -80, 90)
if cuantos > 2:
    am = ficha("yellow", -80, -280, 0)
if cuantos > 3:
    ve = ficha("green", 80, 280, 180)
a = 0
b = 0
c = 0
d = 0
turno = 1
while a < 58 and b < 58 and c < 58 and d < 58:
    if input("Turno " + str(turno) + " (l): ") == "l":
        dado = random.randint(1, 6)
        print("dado", dado)
        if turno == 1:
            a = avanzar(ro, a, dado)
        if turno == 2:
            b = avanzar(az, b, dado)
        if turno == 3:
            c = avanzar(am, c, dado)
        if turno == 4:
            d = avanzar(ve, d, dado)
        comer()
        if dado != 6:
            turno = turno + 1
        if turno > cuantos:
            turno = 1
entrar_flecha()
