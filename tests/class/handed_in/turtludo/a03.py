# Tarea 1 IWI131
# solo usamos if, while y funciones
import turtle
import random

def rectangulo(x, y, ancho, alto, color):
    d.penup()
    d.goto(x, y)
    d.pendown()
    d.fillcolor(color)
    d.begin_fill()
    d.goto(x + ancho, y)
    d.goto(x + ancho, y + alto)
    d.goto(x, y + alto)
    d.goto(x, y)
    d.end_fill()

def flecha(rumbo, color):
    d.penup()
    d.goto(0, 0)
    d.setheading(rumbo)
    d.color(color)
    d.forward(30)
    d.pendown()
    d.pensize(14)
    d.forward(210)
    d.penup()
    d.pensize(1)
    d.goto(0, 0)
    d.begin_fill()
    d.left(30)
    d.forward(40)
    d.right(120)
    d.forward(40)
    d.goto(0, 0)
    d.end_fill()

def crear(color, x, y):
    t = turtle.Turtle()
    t.shape("turtle")
    t.color("black", color)
    t.penup()
    t.goto(x, y)
    return t

def ficha(j):
    if j == 1:
        return roja
    if j == 2:
        return azul
    if j == 3:
        return amarilla
    return verde

def al_inicio(j):
    if j == 1:
        roja.goto(-280, 80)
    elif j == 2:
        azul.goto(280, -80)
    elif j == 3:
        amarilla.goto(-80, -280)
    else:
        verde.goto(80, 280)

def un_paso(j):
    t = ficha(j)
    x = round(t.xcor())
    y = round(t.ycor())
    # entrada a la flecha
    if j == 1 and x == -240 and y == 40:
        y = 0
    elif j == 2 and x == 240 and y == -40:
        y = 0
    elif j == 3 and x == -40 and y == -240:
        x = 0
    elif j == 4 and x == 40 and y == 240:
        x = 0
    # dentro de la flecha
    elif y == 0 and -280 < x < 0:
        x = x + 40
    elif y == 0 and 0 < x < 280:
        x = x - 40
    elif x == 0 and -280 < y < 0:
        y = y + 40
    elif x == 0 and 0 < y < 280:
        y = y - 40
    # extremos de la cruz
    elif x == -280 and y > -40:
        y = y - 40
    elif y == -280 and x < 40:
        x = x + 40
    elif x == 280 and y < 40:
        y = y + 40
    elif y == 280 and x > -40:
        x = x - 40
    # costados
    elif y == -40 and (x < -40 or x >= 40):
        x = x + 40
    elif y == 40 and (x > 40 or x <= -40):
        x = x - 40
    elif x == -40:
        y = y - 40
    else:
        y = y + 40
    t.setheading(t.towards(x, y))
    t.goto(x, y)

def en_meta(j):
    return ficha(j).distance(0, 0) < 1

d = turtle.Turtle()
d.hideturtle()
d.speed(0)
a = -300
while a < 300:
    b = -60
    while b < 60:
        rectangulo(a, b, 40, 40, "white")
        rectangulo(b, a, 40, 40, "white")
        b = b + 40
    a = a + 40
flecha(180, "red")
flecha(0, "blue")
flecha(270, "yellow")
flecha(90, "green")

jugadores = 0
while jugadores < 2 or jugadores > 4:
    jugadores = int(input("Ingrese numero de jugadores: "))
    if jugadores < 2 or jugadores > 4:
        print("Error, minimo 2 y maximo 4")
roja = crear("red", -280, 80)
azul = crear("blue", 280, -80)
if jugadores >= 3:
    amarilla = crear("yellow", -80, -280)
if jugadores == 4:
    verde = crear("green", 80, 280)

j = 1
fin = False
while not fin:
    if input("Jugador " + str(j) + ", lance el dado (l): ") == "l":
        dado = random.randint(1, 6)
        print("El jugador", j, "obtuvo", dado)
        faltan = dado
        while faltan > 0 and not en_meta(j):
            un_paso(j)
            faltan = faltan - 1
        while faltan > 0:
            ficha(j).backward(40)
            faltan = faltan - 1
        k = 1
        while k <= jugadores:
            if k != j and ficha(k).distance(ficha(j)) < 1:
                print("El jugador", k, "parte de nuevo")
                al_inicio(k)
            k = k + 1
        if en_meta(j):
            fin = True
        elif dado < 6:
            j = j + 1
            if j > jugadores:
                j = 1
print("El ganador es el jugador", j)
