import turtle
import random
t = turtle.Turtle()
t.speed(0)

def cuadrado(x, y):
    t.penup()
    t.goto(x, y)
    t.pendown()
    c = 0
    while c < 4:
        t.forward(40)
        t.left(90)
        c = c + 1

a = -300
while a < 300:
    cuadrado(a, -60)
    cuadrado(a, -20)
    cuadrado(a, 20)
    cuadrado(-60, a)
    cuadrado(-20, a)
    cuadrado(20, a)
    a = a + 40
t.hideturtle()

jugadores = int(input("jugadores: "))
while jugadores < 2 or jugadores > 4:
    print("minimo 2 maximo 4")
    jugadores = int(input("jugadores: "))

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

ronda = 1
while ronda <= 10:
    j = 1
    while j <= jugadores:
        print("turno del jugador", j)
        if input("presione l: ") == "l":
            dado = random.randint(1, 6)
            print("dado =", dado)
            if j == 1:
                f1.forward(dado*40)
            if j == 2:
                f2.forward(dado*40)
            if j == 3:
                f3.forward(dado*40)
            if j == 4:
                f4.forward(dado*40)
            j = j + 1
    ronda = ronda + 1
print("hasta aqui alcanzamos")
