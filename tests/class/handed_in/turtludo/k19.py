import turtle
import random

tab = turtle.Turtle()
tab.speed(0)

def columna(pintada):
    # tres cuadrados, el del medio con color
    tab.fillcolor("white")
    tab.begin_fill()
    v = 0
    while v < 4:
        tab.forward(40)
        tab.right(90)
        v = v + 1
    tab.end_fill()
    tab.forward(40)
    tab.fillcolor(pintada)
    tab.begin_fill()
    v = 0
    while v < 4:
        tab.forward(40)
        tab.right(90)
        v = v + 1
    tab.end_fill()
    tab.forward(40)
    tab.fillcolor("white")
    tab.begin_fill()
    v = 0
    while v < 4:
        tab.forward(40)
        tab.right(90)
        v = v + 1
    tab.end_fill()
    tab.forward(40)
    tab.backward(120)
    tab.right(90)
    tab.forward(40)
    tab.left(90)

tab.penup()
tab.goto(-300,-60)
tab.setheading(90)
tab.pendown()
columna("white")
columna("red")
columna("red")
columna("red")
columna("red")
columna("red")
columna("red")
tab.penup()
tab.goto(60,-300)
tab.setheading(180)
tab.pendown()
columna("white")
columna("yellow")
columna("yellow")
columna("yellow")
columna("yellow")
columna("yellow")
columna("yellow")
tab.penup()
tab.goto(300,60)
tab.setheading(270)
tab.pendown()
columna("white")
columna("blue")
columna("blue")
columna("blue")
columna("blue")
columna("blue")
columna("blue")
tab.penup()
tab.goto(-60,300)
tab.setheading(0)
tab.pendown()
columna("white")
columna("green")
columna("green")
columna("green")
columna("green")
columna("green")
columna("green")
tab.hideturtle()

def partida(jugador, numero):
    if numero == 1:
        jugador.goto(-280, 80)
        jugador.setheading(270)
    if numero == 2:
        jugador.goto(280, -80)
        jugador.setheading(90)
    if numero == 3:
        jugador.goto(-80, -280)
        jugador.setheading(0)
    if numero == 4:
        jugador.goto(80, 280)
        jugador.setheading(180)

def mov(jugador, suma, dado):
    i = 0
    while i < dado:
        if suma + i < 65:
            jugador.fd(40)
        else:
            jugador.bk(40)
        i = i + 1
        s = suma + i
        if s == 3 or s == 15 or s == 17 or s == 29 or s == 31 or s == 43 or s == 45 or s == 57 or s == 58:
            jugador.lt(90)
        if s == 9 or s == 23 or s == 37 or s == 51:
            jugador.rt(90)
    if s > 65:
        return 130 - s
    return s

def castigo(jugador, numero):
    print("Mala suerte! el jugador " + numero + " parte de cero")
    partida(jugador, numero)
    return 0

cj = int(input("Escriba cuantos jugadores quiere (min 2, max 4): "))
while cj < 2 or cj > 4:
    print("Lea bien las instrucciones")
    cj = int(input("Escriba cuantos jugadores quiere (min 2, max 4): "))

suma1 = 0
if cj >= 1:
    j1 = turtle.Turtle()
    j1.shape("turtle")
    j1.color("black", "red")
    j1.penup()
    partida(j1, 1)
suma2 = 0
if cj >= 2:
    j2 = turtle.Turtle()
    j2.shape("turtle")
    j2.color("black", "blue")
    j2.penup()
    partida(j2, 2)
suma3 = 0
if cj >= 3:
    j3 = turtle.Turtle()
    j3.shape("turtle")
    j3.color("black", "yellow")
    j3.penup()
    partida(j3, 3)
suma4 = 0
if cj >= 4:
    j4 = turtle.Turtle()
    j4.shape("turtle")
    j4.color("black", "green")
    j4.penup()
    partida(j4, 4)

t = 1
while suma1 != 65 and suma2 != 65 and suma3 != 65 and suma4 != 65:
    print("Va el jugador", t)
    l = input("(l) lanzar dado: ")
    if l == "l":
        dado = random.randint(1, 6)
        print("dado =", dado)
        if t == 1:
            suma1 = mov(j1, suma1, dado)
            if suma2 > 0 and j1.distance(j2) < 20:
                suma2 = castigo(j2, 2)
            if suma3 > 0 and j1.distance(j3) < 20:
                suma3 = castigo(j3, 3)
            if suma4 > 0 and j1.distance(j4) < 20:
                suma4 = castigo(j4, 4)
        if t == 2:
            suma2 = mov(j2, suma2, dado)
            if suma1 > 0 and j2.distance(j1) < 20:
                suma1 = castigo(j1, 1)
            if suma3 > 0 and j2.distance(j3) < 20:
                suma3 = castigo(j3, 3)
            if suma4 > 0 and j2.distance(j4) < 20:
                suma4 = castigo(j4, 4)
        if t == 3:
            suma3 = mov(j3, suma3, dado)
            if suma1 > 0 and j3.distance(j1) < 20:
                suma1 = castigo(j1, 1)
            if suma2 > 0 and j3.distance(j2) < 20:
                suma2 = castigo(j2, 2)
            if suma4 > 0 and j3.distance(j4) < 20:
                suma4 = castigo(j4, 4)
        if t == 4:
            suma4 = mov(j4, suma4, dado)
            if suma1 > 0 and j4.distance(j1) < 20:
                suma1 = castigo(j1, 1)
            if suma2 > 0 and j4.distance(j2) < 20:
                suma2 = castigo(j2, 2)
            if suma3 > 0 and j4.distance(j3) < 20:
                suma3 = castigo(j3, 3)
        if dado != 6:
            t = t % cj + 1
if suma1 == 65:
    print("Gano el jugador 1, color rojo")
if suma2 == 65:
    print("Gano el jugador 2, color azul")
if suma3 == 65:
    print("Gano el jugador 3, color amarillo")
if suma4 == 65:
    print("Gano el jugador 4, color verde")
