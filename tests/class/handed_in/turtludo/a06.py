import turtle
import random

t = turtle.Turtle()
t.speed(0)

def fila(x, y, cuantos):
    i = 0
    while i < cuantos:
        t.penup()
        t.goto(x + 40 * i, y)
        t.pendown()
        k = 0
        while k < 4:
            t.forward(40)
            t.right(90)
            k = k + 1
        i = i + 1

y = 300
while y > -300:
    if y <= 60 and y >= -20:
        fila(-300, y, 15)
    else:
        fila(-60, y, 3)
    y = y - 40
t.hideturtle()

def nueva(color, x, y, mira):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(color)
    f.penup()
    f.goto(x, y)
    f.setheading(mira)
    return f

def avanzar(f, llevo, dado):
    while dado > 0:
        f.forward(40)
        llevo = llevo + 1
        if llevo > 1 and (llevo % 14 == 1 or llevo % 14 == 3):
            f.left(90)
        if llevo % 14 == 9:
            f.right(90)
        dado = dado - 1
    return llevo

def lanzar(quien):
    print("turno jugador", quien)
    a = input("lanzar: ")
    while a != "l":
        a = input("es con la l: ")
    n = random.randint(1, 6)
    print("sacaste", n)
    return n

num = int(input("numero de jugadores: "))
while num > 4 or num < 2:
    print("no se puede")
    num = int(input("numero de jugadores: "))

f1 = nueva("red", -280, 80, 270)
f2 = nueva("blue", 280, -80, 90)
if num > 2:
    f3 = nueva("yellow", -80, -280, 0)
if num > 3:
    f4 = nueva("green", 80, 280, 180)
c1 = 0
c2 = 0
c3 = 0
c4 = 0

while True:
    c1 = avanzar(f1, c1, lanzar(1))
    c2 = avanzar(f2, c2, lanzar(2))
    if num > 2:
        c3 = avanzar(f3, c3, lanzar(3))
    if num > 3:
        c4 = avanzar(f4, c4, lanzar(4))
