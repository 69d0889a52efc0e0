# Tarea 1 TurtLudo
import turtle
import random

lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def cuadrado(x, y, color):
    lapiz.penup()
    lapiz.goto(x - 20, y - 20)
    lapiz.pendown()
    lapiz.fillcolor(color)
    lapiz.begin_fill()
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.end_fill()

x = -280
while x <= 280:
    cuadrado(x, 40, "white")
    x = x + 40
x = -280
while x <= 280:
    cuadrado(x, 0, "white")
    x = x + 40
x = -280
while x <= 280:
    cuadrado(x, -40, "white")
    x = x + 40
y = -280
while y <= 280:
    cuadrado(40, y, "white")
    y = y + 40
y = -280
while y <= 280:
    cuadrado(0, y, "white")
    y = y + 40
y = -280
while y <= 280:
    cuadrado(-40, y, "white")
    y = y + 40
# flecha y ficha roja
i = 40
while i <= 240:
    cuadrado(-i, 0, "red")
    i = i + 40
cuadrado(-280, 80, "white")
roja = turtle.Turtle()
roja.shape("turtle")
roja.color("black", "red")
roja.penup()
roja.goto(-280, 80)

# flecha y ficha azul
i = 40
while i <= 240:
    cuadrado(i, 0, "blue")
    i = i + 40
cuadrado(280, -80, "white")
azul = turtle.Turtle()
azul.shape("turtle")
azul.color("black", "blue")
azul.penup()
azul.goto(280, -80)

# flecha y ficha amarilla
i = 40
while i <= 240:
    cuadrado(0, -i, "yellow")
    i = i + 40
cuadrado(-80, -280, "white")
amarilla = turtle.Turtle()
amarilla.shape("turtle")
amarilla.color("black", "yellow")
amarilla.penup()
amarilla.goto(-80, -280)

# flecha y ficha verde
i = 40
while i <= 240:
    cuadrado(0, i, "green")
    i = i + 40
cuadrado(80, 280, "white")
verde = turtle.Turtle()
verde.shape("turtle")
verde.color("black", "green")
verde.penup()
verde.goto(80, 280)

def avanzar(f):
    x = round(f.xcor())
    y = round(f.ycor())
    if x == -280 and y > -40:
        f.goto(x, y - 40)
    elif x == 280 and y < 40:
        f.goto(x, y + 40)
    elif y == -280 and x < 40:
        f.goto(x + 40, y)
    elif y == 280 and x > -40:
        f.goto(x - 40, y)
    elif y == -40 and x < -40:
        f.goto(x + 40, y)
    elif x == -40 and y <= -40:
        f.goto(x, y - 40)
    elif x == 40 and y < -40:
        f.goto(x, y + 40)
    elif y == -40 and x >= 40:
        f.goto(x + 40, y)
    elif y == 40 and x > 40:
        f.goto(x - 40, y)
    elif x == 40 and y >= 40:
        f.goto(x, y + 40)
    elif x == -40 and y > 40:
        f.goto(x, y - 40)
    else:
        f.goto(x - 40, y)

cantidad = int(input("Ingrese la cantidad de jugadores: "))
while cantidad < 2 or cantidad > 4:
    print("Cantidad no valida, deben ser de 2 a 4")
    cantidad = int(input("Ingrese la cantidad de jugadores: "))
if cantidad < 4:
    verde.hideturtle()
if cantidad < 3:
    amarilla.hideturtle()

c1 = 0
c2 = 0
c3 = 0
c4 = 0
ganador = 0
turno = 1
while ganador == 0:
    if turno == 1:
        letra = input("Jugador 1, ingrese l para lanzar el dado: ")
        while letra != "l":
            letra = input("Tiene que ser la letra l: ")
        dado = random.randint(1, 6)
        print("Obtuviste un", dado)
        m = 0
        while m < dado:
            c1 = c1 + 1
            if c1 <= 58:
                avanzar(roja)
            else:
                falta = abs(65 - c1) * 40
                roja.goto(-falta, 0)
            m = m + 1
        if c1 > 65:
            c1 = 130 - c1
        if roja.distance(azul) < 5:
            print("El jugador 2 vuelve al inicio")
            azul.goto(280,-80)
            c2 = 0
        if roja.distance(amarilla) < 5:
            print("El jugador 3 vuelve al inicio")
            amarilla.goto(-80,-280)
            c3 = 0
        if roja.distance(verde) < 5:
            print("El jugador 4 vuelve al inicio")
            verde.goto(80,280)
            c4 = 0
        if c1 == 65:
            ganador = 1
    elif turno == 2:
        letra = input("Jugador 2, ingrese l para lanzar el dado: ")
        while letra != "l":
            letra = input("Tiene que ser la letra l: ")
        dado = random.randint(1, 6)
        print("Obtuviste un", dado)
        m = 0
        while m < dado:
            c2 = c2 + 1
            if c2 <= 58:
                avanzar(azul)
            else:
                falta = abs(65 - c2) * 40
                azul.goto(falta, 0)
            m = m + 1
        if c2 > 65:
            c2 = 130 - c2
        if azul.distance(roja) < 5:
            print("El jugador 1 vuelve al inicio")
            roja.goto(-280,80)
            c1 = 0
        if azul.distance(amarilla) < 5:
            print("El jugador 3 vuelve al inicio")
            amarilla.goto(-80,-280)
            c3 = 0
        if azul.distance(verde) < 5:
            print("El jugador 4 vuelve al inicio")
            verde.goto(80,280)
            c4 = 0
        if c2 == 65:
            ganador = 2
    elif turno == 3:
        letra = input("Jugador 3, ingrese l para lanzar el dado: ")
        while letra != "l":
            letra = input("Tiene que ser la letra l: ")
        dado = random.randint(1, 6)
        print("Obtuviste un", dado)
        m = 0
        while m < dado:
            c3 = c3 + 1
            if c3 <= 58:
                avanzar(amarilla)
            else:
                falta = abs(65 - c3) * 40
                amarilla.goto(0, -falta)
            m = m + 1
        if c3 > 65:
            c3 = 130 - c3
        if amarilla.distance(roja) < 5:
            print("El jugador 1 vuelve al inicio")
            roja.goto(-280,80)
            c1 = 0
        if amarilla.distance(azul) < 5:
            print("El jugador 2 vuelve al inicio")
            azul.goto(280,-80)
            c2 = 0
        if amarilla.distance(verde) < 5:
            print("El jugador 4 vuelve al inicio")
            verde.goto(80,280)
            c4 = 0
        if c3 == 65:
            ganador = 3
    elif turno == 4:
        letra = input("Jugador 4, ingrese l para lanzar el dado: ")
        while letra != "l":
            letra = input("Tiene que ser la letra l: ")
        dado = random.randint(1, 6)
        print("Obtuviste un", dado)
        m = 0
        while m < dado:
            c4 = c4 + 1
            if c4 <= 58:
                avanzar(verde)
            else:
                falta = abs(65 - c4) * 40
                verde.goto(0, falta)
            m = m + 1
        if c4 > 65:
            c4 = 130 - c4
        if verde.distance(roja) < 5:
            print("El jugador 1 vuelve al inicio")
            roja.goto(-280,80)
            c1 = 0
        if verde.distance(azul) < 5:
            print("El jugador 2 vuelve al inicio")
            azul.goto(280,-80)
            c2 = 0
        if verde.distance(amarilla) < 5:
            print("El jugador 3 vuelve al inicio")
            amarilla.goto(-80,-280)
            c3 = 0
        if c4 == 65:
            ganador = 4
    if dado != 6:
        turno = turno + 1
        if turno > cantidad:
            turno = 1
print("El ganador es el jugador", ganador)
