# -*- coding: utf-8 -*-
# Tarea 1 (version final final)
import turtle
import random

def pintar_casilla(x, y, c):
    turtle.pu()
    turtle.goto(x-25, y+25)
    turtle.pd()
    turtle.color("gray", c)
    turtle.begin_fill()
    turtle.fd(50)
    turtle.rt(90)
    turtle.fd(50)
    turtle.rt(90)
    turtle.fd(50)
    turtle.rt(90)
    turtle.fd(50)
    turtle.rt(90)
    turtle.end_fill()

# nuestras casillas miden 50
turtle.setup(820, 820)
turtle.tracer(False)
u = -7
while u < 8:
    pintar_casilla(u*50, 50, "white")
    pintar_casilla(50, u*50, "white")
    u += 1
u = -7
while u < 8:
    pintar_casilla(u*50, 0, "white")
    pintar_casilla(0, u*50, "white")
    u += 1
u = -7
while u < 8:
    pintar_casilla(u*50, -50, "white")
    pintar_casilla(-50, u*50, "white")
    u += 1
pintar_casilla(-50, 0, "red")
pintar_casilla(-100, 0, "red")
pintar_casilla(-150, 0, "red")
pintar_casilla(-200, 0, "red")
pintar_casilla(-250, 0, "red")
pintar_casilla(-300, 0, "red")
pintar_casilla(-350, 100, "red")
pintar_casilla(50, 0, "blue")
pintar_casilla(100, 0, "blue")
pintar_casilla(150, 0, "blue")
pintar_casilla(200, 0, "blue")
pintar_casilla(250, 0, "blue")
pintar_casilla(300, 0, "blue")
pintar_casilla(350, -100, "blue")
pintar_casilla(0, -50, "yellow")
pintar_casilla(0, -100, "yellow")
pintar_casilla(0, -150, "yellow")
pintar_casilla(0, -200, "yellow")
pintar_casilla(0, -250, "yellow")
pintar_casilla(0, -300, "yellow")
pintar_casilla(-100, -350, "yellow")
pintar_casilla(0, 50, "green")
pintar_casilla(0, 100, "green")
pintar_casilla(0, 150, "green")
pintar_casilla(0, 200, "green")
pintar_casilla(0, 250, "green")
pintar_casilla(0, 300, "green")
pintar_casilla(100, 350, "green")
turtle.ht()
turtle.tracer(True)

def calcular_x(p):
    x = -350
    if p > 3:
        x += 50*min(p-3, 6)
    if p > 15:
        x += 50*min(p-15, 2)
    if p > 23:
        x += 50*min(p-23, 6)
    if p > 31:
        x -= 50*min(p-31, 6)
    if p > 43:
        x -= 50*min(p-43, 2)
    if p > 51:
        x -= 50*min(p-51, 6)
    if p > 58:
        x += 50*(p-58)
    return x

def calcular_y(p):
    y = 100 - 50*min(p, 3)
    if p > 9:
        y -= 50*min(p-9, 6)
    if p > 17:
        y += 50*min(p-17, 6)
    if p > 29:
        y += 50*min(p-29, 2)
    if p > 37:
        y += 50*min(p-37, 6)
    if p > 45:
        y -= 50*min(p-45, 6)
    if p > 57:
        y -= 50*min(p-57, 1)
    return y

def actualizar():
    A.goto(calcular_x(pA), calcular_y(pA))
    B.goto(-calcular_x(pB), -calcular_y(pB))
    if modo >= 3:
        C.goto(-calcular_y(pC), calcular_x(pC))
    if modo == 4:
        D.goto(calcular_y(pD), -calcular_x(pD))

def nueva(c):
    n = turtle.Turtle()
    n.pu()
    n.shape("circle")
    n.shapesize(1.5)
    n.color("black", c)
    return n

def sumar(p, quien):
    ok = input(quien + ": escriba l para lanzar ")
    while ok != "l":
        ok = input(quien + ": escriba l para lanzar ")
    global dado
    dado = random.randint(1, 6)
    print(quien, "obtuvo un", dado)
    if p + dado <= 65:
        return p + dado
    print("Número no exacto, retrocede")
    return 65 - (p + dado - 65)

modo = int(input("¿De a cuántos jugadores quieren jugar? "))
while modo != 2 and modo != 3 and modo != 4:
    print("Esa cantidad no sirve")
    modo = int(input("¿De a cuántos jugadores quieren jugar? "))
pA = 0
pB = 0
pC = 0
pD = 0
gano = 0

if modo == 2:
    A = nueva("red")
    B = nueva("blue")
    actualizar()
    while gano == 0:
        dado = 6
        while dado == 6 and gano == 0:
            pA = sumar(pA, "Jugador 1")
            actualizar()
            if A.pos() == B.pos():
                print("Se comieron al jugador 2")
                pB = 0
                actualizar()
            if pA == 65:
                gano = 1
        dado = 6
        while dado == 6 and gano == 0:
            pB = sumar(pB, "Jugador 2")
            actualizar()
            if B.pos() == A.pos():
                print("Se comieron al jugador 1")
                pA = 0
                actualizar()
            if pB == 65:
                gano = 2

if modo == 3:
    A = nueva("red")
    B = nueva("blue")
    C = nueva("yellow")
    actualizar()
    while gano == 0:
        dado = 6
        while dado == 6 and gano == 0:
            pA = sumar(pA, "Jugador 1")
            actualizar()
            if A.pos() == B.pos():
                print("Se comieron al jugador 2")
                pB = 0
                actualizar()
            if A.pos() == C.pos():
                print("Se comieron al jugador 3")
                pC = 0
                actualizar()
            if pA == 65:
                gano = 1
        dado = 6
        while dado == 6 and gano == 0:
            pB = sumar(pB, "Jugador 2")
            actualizar()
            if B.pos() == A.pos():
                print("Se comieron al jugador 1")
                pA = 0
                actualizar()
            if B.pos() == C.pos():
                print("Se comieron al jugador 3")
                pC = 0
                actualizar()
            if pB == 65:
                gano = 2
        dado = 6
        while dado == 6 and gano == 0:
            pC = sumar(pC, "Jugador 3")
            actualizar()
            if C.pos() == A.pos():
                print("Se comieron al jugador 1")
                pA = 0
                actualizar()
            if C.pos() == B.pos():
                print("Se comieron al jugador 2")
                pB = 0
                actualizar()
            if pC == 65:
                gano = 3

if modo == 4:
    A = nueva("red")
    B = nueva("blue")
    C = nueva("yellow")
    D = nueva("green")
    actualizar()
    while gano == 0:
        dado = 6
        while dado == 6 and gano == 0:
            pA = sumar(pA, "Jugador 1")
            actualizar()
            if A.pos() == B.pos():
                print("Se comieron al jugador 2")
                pB = 0
                actualizar()
            if A.pos() == C.pos():
                print("Se comieron al jugador 3")
                pC = 0
                actualizar()
            if A.pos() == D.pos():
                print("Se comieron al jugador 4")
                pD = 0
                actualizar()
            if pA == 65:
                gano = 1
        dado = 6
        while dado == 6 and gano == 0:
            pB = sumar(pB, "Jugador 2")
            actualizar()
            if B.pos() == A.pos():
                print("Se comieron al jugador 1")
                pA = 0
                actualizar()
            if B.pos() == C.pos():
                print("Se comieron al jugador 3")
                pC = 0
                actualizar()
            if B.pos() == D.pos():
                print("Se comieron al jugador 4")
                pD = 0
                actualizar()
            if pB == 65:
                gano = 2
        dado = 6
        while dado == 6 and gano == 0:
            pC = sumar(pC, "Jugador 3")
            actualizar()
            if C.pos() == A.pos():
                print("Se comieron al jugador 1")
                pA = 0
                actualizar()
            if C.pos() == B.pos():
                print("Se comieron al jugador 2")
                pB = 0
                actualizar()
            if C.pos() == D.pos():
                print("Se comieron al jugador 4")
                pD = 0
                actualizar()
            if pC == 65:
                gano = 3
        dado = 6
        while dado == 6 and gano == 0:
            pD = sumar(pD, "Jugador 4")
            actualizar()
            if D.pos() == A.pos():
                print("Se comieron al jugador 1")
                pA = 0
                actualizar()
            if D.pos() == B.pos():
                print("Se comieron al jugador 2")
                pB = 0
                actualizar()
            if D.pos() == C.pos():
                print("Se comieron al jugador 3")
                pC = 0
                actualizar()
            if pD == 65:
                gano = 4

print("¡¡Tenemos ganador!! Jugador", gano)
