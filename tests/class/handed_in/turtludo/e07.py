import turtle
import random

t = turtle.Turtle()
t.speed(10)

def cuadrado(x, y, lado, color):
    t.penup()
    t.goto(x, y)
    t.pendown()
    t.fillcolor(color)
    t.begin_fill()
    c = 0
    while c < 4:
        t.forward(lado)
        t.left(90)
        c = c + 1
    t.end_fill()

cuadrado(-300, 60, 240, "pink")
cuadrado(60, -300, 240, "light blue")
cuadrado(-300, -300, 240, "light yellow")
cuadrado(60, 60, 240, "light green")
i = -300
while i < 300:
    cuadrado(i, -60, 40, "white")
    cuadrado(i, -20, 40, "white")
    cuadrado(i, 20, 40, "white")
    cuadrado(-60, i, 40, "white")
    cuadrado(-20, i, 40, "white")
    cuadrado(20, i, 40, "white")
    i = i + 40

jugadores = int(input("Ingrese jugadores: "))
while jugadores > 4 or jugadores < 2:
    jugadores = int(input("Ingrese jugadores (entre 2 y 4): "))

f1 = turtle.Turtle()
f1.color("red")
f1.penup()
f1.goto(-280, 80)
f1.right(90)
f2 = turtle.Turtle()
f2.color("blue")
f2.penup()
f2.goto(280, -80)
f2.left(90)
if jugadores >= 3:
    f3 = turtle.Turtle()
    f3.color("yellow")
    f3.penup()
    f3.goto(-80, -280)
if jugadores == 4:
    f4 = turtle.Turtle()
    f4.color("green")
    f4.penup()
    f4.goto(80, 280)
    f4.left(180)

turno = 1
while True:
    print("Turno jugador", turno)
    a = input("l para lanzar, s para salir: ")
    if a == "s":
        break
    if a == "l":
        dado = random.randint(1, 6)
        print("Dado =", dado)
        if turno == 1:
            f1.forward(dado * 40)
        if turno == 2:
            f2.forward(dado * 40)
        if turno == 3:
            f3.forward(dado * 40)
        if turno == 4:
            f4.forward(dado * 40)
        if dado != 6:
            turno = turno + 1
        if turno > jugadores:
            turno = 1
