import turtle
import random

tab = turtle.Turtle()
tab.speed(10)

def brazo():
    fila = 0
    while fila < 3:
        col = 0
        while col < 6:
            lado = 0
            while lado < 4:
                tab.forward(40)
                tab.left(90)
                lado = lado + 1
            tab.forward(40)
            col = col + 1
        tab.backward(240)
        tab.left(90)
        tab.forward(40)
        tab.right(90)
        fila = fila + 1

tab.penup()
tab.goto(-300, -60)
tab.setheading(0)
tab.pendown()
brazo()
tab.penup()
tab.goto(300, 60)
tab.setheading(180)
tab.pendown()
brazo()
tab.penup()
tab.goto(60, -300)
tab.setheading(90)
tab.pendown()
brazo()
tab.penup()
tab.goto(-60, 300)
tab.setheading(270)
tab.pendown()
brazo()
# falta pintar las flechas

personas = int(input("Ingrese la cantidad de jugadores: "))
while personas > 4 or personas < 2:
    personas = int(input("Debe ser entre 2 y 4. Ingrese la cantidad de jugadores: "))

if personas >= 1:
    tortuga1 = turtle.Turtle()
    tortuga1.shape("turtle")
    tortuga1.color("red")
    tortuga1.penup()
    tortuga1.goto(-280, 80)
    tortuga1.setheading(270)
if personas >= 2:
    tortuga2 = turtle.Turtle()
    tortuga2.shape("turtle")
    tortuga2.color("blue")
    tortuga2.penup()
    tortuga2.goto(280, -80)
    tortuga2.setheading(90)
if personas >= 3:
    tortuga3 = turtle.Turtle()
    tortuga3.shape("turtle")
    tortuga3.color("yellow")
    tortuga3.penup()
    tortuga3.goto(-80, -280)
    tortuga3.setheading(0)
if personas >= 4:
    tortuga4 = turtle.Turtle()
    tortuga4.shape("turtle")
    tortuga4.color("green")
    tortuga4.penup()
    tortuga4.goto(80, 280)
    tortuga4.setheading(180)

def avanzar(tor, cuanto, lleva):
    while cuanto > 0:
        tor.forward(40)
        lleva = lleva + 1
        if lleva % 14 == 3 or lleva % 14 == 1 and lleva > 1:
            tor.left(90)
        if lleva % 14 == 9:
            tor.right(90)
        cuanto = cuanto - 1
    return lleva

lleva1 = 0
lleva2 = 0
lleva3 = 0
lleva4 = 0
while True:
    if personas >= 1:
        op = input("Turno jugador 1, lance el dado con l: ")
        while op != "l":
            op = input("lance el dado con l: ")
        dado = random.randint(1, 6)
        print("Salio", dado)
        lleva1 = avanzar(tortuga1, dado, lleva1)
    if personas >= 2:
        op = input("Turno jugador 2, lance el dado con l: ")
        while op != "l":
            op = input("lance el dado con l: ")
        dado = random.randint(1, 6)
        print("Salio", dado)
        lleva2 = avanzar(tortuga2, dado, lleva2)
    if personas >= 3:
        op = input("Turno jugador 3, lance el dado con l: ")
        while op != "l":
            op = input("lance el dado con l: ")
        dado = random.randint(1, 6)
        print("Salio", dado)
        lleva3 = avanzar(tortuga3, dado, lleva3)
    if personas >= 4:
        op = input("Turno jugador 4, lance el dado con l: ")
        while op != "l":
            op = input("lance el dado con l: ")
        dado = random.randint(1, 6)
        print("Salio", dado)
        lleva4 = avanzar(tortuga4, dado, lleva4)
    # aqui va lo de comer y lo de ganar (lo hace mi compañero)
