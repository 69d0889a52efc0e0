# tarea 1 (version 3, no alcanzamos a terminar)
import turtle
import random

t = turtle.Turtle()
t.speed(0)

def cuadrado(x, y):
    t.penup()
    t.goto(x, y)
    t.pendown()
    i = 0
    while i < 4:
        t.forward(40)
        t.left(90)
        i = i + 1

x = -300
while x < 300:
    cuadrado(x, 20)
    cuadrado(x, -20)
    cuadrado(x, -60)
    x = x + 40
y = -300
while y < 300:
    cuadrado(20, y)
    cuadrado(-20, y)
    cuadrado(-60, y)
    y = y + 40
t.hideturtle()
# falta pintar las flechas

jugadores = int(input("Jugadores: "))
while jugadores > 4 or jugadores < 2:
    jugadores = int(input("Jugadores (2 a 4): "))

j1 = turtle.Turtle()
j1.color("red")
j1.penup()
j1.goto(-280, 80)
j1.right(90)
j2 = turtle.Turtle()
j2.color("blue")
j2.penup()
j2.goto(280, -80)
j2.left(90)
if jugadores > 2:
    j3 = turtle.Turtle()
    j3.color("yellow")
    j3.penup()
    j3.goto(-80, -280)
if jugadores > 3:
    j4 = turtle.Turtle()
    j4.color("green")
    j4.penup()
    j4.goto(80, 280)

def comer():
    pass

pasos1 = 0
pasos2 = 0
ronda = 0
while ronda < 10:   # cambiar por mientras nadie gane
    turno = 1
    while turno <= jugadores:
        a = input("jugador " + str(turno) + " tire el dado con l: ")
        if a == "l":
            dado = random.randint(1, 6)
            print("salio", dado)
            while dado > 0:
                if turno == 1:
                    j1.forward(40)
                    pasos1 = pasos1 + 1
                    if pasos1 == 3:
                        j1.left(90)
                    if pasos1 == 9:
                        j1.right(90)
                    if pasos1 == 15:
                        j1.left(90)
                    # seguir con las otras esquinas
                if turno == 2:
                    j2.forward(40)
                    pasos2 = pasos2 + 1
                    if pasos2 == 3:
                        j2.left(90)
                # copiar para el 3 y el 4
                dado = dado - 1
            turno = turno + 1
    ronda = ronda + 1
print("fin")
