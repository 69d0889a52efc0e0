import turtle
import random

t = turtle.Turtle()
t.speed(0)

def fila(x, y, angulo, color):
    t.penup()
    t.goto(x, y)
    t.setheading(angulo)
    t.pendown()
    t.fillcolor(color)
    c = 0
    while c < 15:
        t.begin_fill()
        l = 0
        while l < 4:
            t.forward(40)
            t.left(90)
            l = l + 1
        t.end_fill()
        t.forward(40)
        c = c + 1

fila(-300, -60, 0, "white")
fila(-300, -20, 0, "lightgray")
fila(-300, 20, 0, "white")
fila(-20, -300, 90, "white")
fila(20, -300, 90, "lightgray")
fila(60, -300, 90, "white")
t.hideturtle()

def crear(color, x, y, ang):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(color)
    f.penup()
    f.goto(x, y)
    f.setheading(ang)
    return f

def caminar(f, n):
    while n > 0:
        f.forward(40)
        x = abs(round(f.xcor()))
        y = abs(round(f.ycor()))
        if x == 40 and y == 40:
            f.right(90)
        if x + y == 320 and (x == 40 or y == 40):
            if f.distance(0, 0) > 0 and de_frente(f):
                f.left(90)
        n = n - 1

def de_frente(f):
    r = round(f.heading()) % 360
    x = round(f.xcor())
    y = round(f.ycor())
    if r == 0: return x == 280 or (x == 40 and y == -280)
    if r == 90: return y == 280 or (y == 40 and x == 280)
    if r == 180: return x == -280 or (x == -40 and y == 280)
    return y == -280 or (y == -40 and x == -280)

j = int(input("jugadores? "))
while j < 2 or j > 4:
    j = int(input("de 2 a 4, jugadores? "))
f1 = crear("red", -280, 80, 270)
f2 = crear("blue", 280, -80, 90)
if j >= 3:
    f3 = crear("yellow", -80, -280, 0)
if j == 4:
    f4 = crear("green", 80, 280, 180)

toca = 1
while True:
    tecla = input("turno " + str(toca) + " (l lanza, s sale): ")
    if tecla == "s":
        break
    if tecla == "l":
        dado = random.randint(1, 6)
        print("dado", dado)
        if toca == 1: caminar(f1, dado)
        if toca == 2: caminar(f2, dado)
        if toca == 3: caminar(f3, dado)
        if toca == 4: caminar(f4, dado)
        if dado != 6:
            toca = toca + 1
        if toca > j:
            toca = 1
