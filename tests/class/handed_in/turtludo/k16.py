import turtle
import random

t = turtle.Turtle()
t.speed(0)

def casillero(x, y):
    t.penup()
    t.goto(x, y)
    t.pendown()
    for i in range(4):
        t.forward(40)
        t.right(90)

for i in range(15):
    for j in range(3):
        casillero(-300 + 40*i, 60 - 40*j)
        casillero(-60 + 40*j, 300 - 40*i)
t.hideturtle()

def crear(color, x, y, angulo):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(color)
    f.penup()
    f.goto(x, y)
    f.left(angulo)
    return f

cant = int(input("ingrese jugadores "))
while cant < 2 or cant > 4:
    cant = int(input("tienen que ser 2 a 4, ingrese jugadores "))

fichas = [crear("red", -280, 80, 270), crear("blue", 280, -80, 90)]
if cant > 2:
    fichas.append(crear("yellow", -80, -280, 0))
if cant > 3:
    fichas.append(crear("green", 80, 280, 180))

salieron = []

def mover(f, cuanto):
    for i in range(cuanto):
        f.forward(40)
        x = abs(round(f.xcor()))
        y = abs(round(f.ycor()))
        if x == 40 and y == 40:
            f.right(90)
        elif x + y == 320:
            # en la primera esquina ya viene mirando para donde debe
            if f in salieron:
                f.left(90)
            else:
                salieron.append(f)

def comer():
    pass

def meta():
    pass

while True:
    for i in range(cant):
        a = ""
        while a != "l":
            a = input("jugador " + str(i+1) + " tire el dado con l ")
        d = random.randint(1, 6)
        print("le salio", d)
        mover(fichas[i], d)
        comer()
        meta()
