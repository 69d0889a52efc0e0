import turtle
import random
import math

comidas = 0
rebotes = 0
tiros = 0
GRADOS = [0, 180, 90, 270]
COLOR = ["red", "blue", "yellow", "green"]

def rotar(x, y, g):
    r = math.radians(g)
    return round(x*math.cos(r) - y*math.sin(r)), round(x*math.sin(r) + y*math.cos(r))

ala = [(-280, 40), (-280, 0)]
for x in range(-280, 0, 40):
    ala.append((x, -40))
for y in range(-80, -280, -40):
    ala.append((-40, y))

def posicion(j, c):
    if c == 0:
        return rotar(-280, 80, GRADOS[j])
    if c >= 57:
        return rotar(40*c - 2520, 0, GRADOS[j])
    x, y = ala[(c-1) % 14]
    return rotar(x, y, GRADOS[j] + 90*((c-1)//14))

def dibujo():
    turtle.tracer(0, 0)
    turtle.ht()
    for j in range(4):
        for c in range(43, 63):
            x, y = posicion(j, c)
            turtle.pu()
            turtle.goto(x + 20, y - 20)
            turtle.setheading(45)
            turtle.pd()
            turtle.fillcolor(COLOR[j] if c > 56 else "white")
            turtle.begin_fill()
            turtle.circle(28.28, steps=4)
            turtle.end_fill()
    turtle.tracer(1, 10)

def avanzar(j, d):
    global tiros, comidas
    tiros += 1
    while d > 0 and C[j] < 63:
        C[j] += 1
        d -= 1
        P[j].goto(posicion(j, C[j]))
    while d > 0:
        C[j] -= 1
        d -= 1
        P[j].goto(posicion(j, C[j]))
        if d == 0:
            print("Te pasaste, wey. Vas pa atrás")
            rebotes += 1
    for k in range(len(C)):
        if k != j and posicion(k, C[k]) == posicion(j, C[j]):
            comidas += 1
            C[k] = 0
            P[k].goto(posicion(k, 0))
            print("Adiós jugador", k+1, "- de regreso a la salida")

dibujo()
print("T U R T L U D O")
input("Presiona ENTER para empezar...")
cuantos = input("¿Cuántos le entran? (2/3/4 jugadores) ")
while cuantos not in ["2", "3", "4"]:
    cuantos = input("Nel. ¿Cuántos le entran? (2/3/4 jugadores) ")
C = [0]*int(cuantos)
P = []
for j in range(len(C)):
    P.append(turtle.Turtle("turtle"))
    P[-1].pu()
    P[-1].color("black", COLOR[j])
    P[-1].goto(posicion(j, 0))
j = 0
while C[j] != 63:
    if input("Vas, jugador " + str(j+1) + " (l): ").lower() == "l":
        d = random.randint(1, 6)
        print("Te salió", d)
        avanzar(j, d)
        if d != 6 and C[j] != 63:
            j = (j+1) % len(C)
print("Ganó el jugador", j+1)
print("Estadísticas:", tiros, "tiros,", comidas, "comidas,", rebotes, "rebotes")
