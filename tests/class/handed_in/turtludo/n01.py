# Tarea 1 progra, paralelo 4
import turtle
import random

lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def cuadrado(x, y, color):
    lapiz.penup()
    lapiz.goto(x-20, y-20)
    lapiz.pendown()
    lapiz.color("black", color)
    lapiz.begin_fill()
    lapiz.goto(x+20, y-20)
    lapiz.goto(x+20, y+20)
    lapiz.goto(x-20, y+20)
    lapiz.goto(x-20, y-20)
    lapiz.end_fill()

a = -280
while a <= 280:
    cuadrado(a, 40, "white")
    cuadrado(a, 0, "white")
    cuadrado(a, -40, "white")
    cuadrado(40, a, "white")
    cuadrado(0, a, "white")
    cuadrado(-40, a, "white")
    a = a + 40
a = 40
while a <= 240:
    cuadrado(-a, 0, "red")
    cuadrado(a, 0, "blue")
    cuadrado(0, -a, "yellow")
    cuadrado(0, a, "green")
    a = a + 40

# dice donde queda el rojo con p pasos, los demas se sacan girando
def rojo_x(p):
    if p <= 3: return -280
    if p <= 9: return -280 + (p-3)*40
    if p <= 15: return -40
    if p <= 17: return -40 + (p-15)*40
    if p <= 23: return 40
    if p <= 29: return 40 + (p-23)*40
    if p <= 31: return 280
    if p <= 37: return 280 - (p-31)*40
    if p <= 43: return 40
    if p <= 45: return 40 - (p-43)*40
    if p <= 51: return -40
    if p <= 57: return -40 - (p-51)*40
    return -280 + (p-58)*40

def rojo_y(p):
    if p <= 3: return 80 - p*40
    if p <= 9: return -40
    if p <= 15: return -40 - (p-9)*40
    if p <= 17: return -280
    if p <= 23: return -280 + (p-17)*40
    if p <= 29: return -40
    if p <= 31: return -40 + (p-29)*40
    if p <= 37: return 40
    if p <= 43: return 40 + (p-37)*40
    if p <= 45: return 280
    if p <= 51: return 280 - (p-45)*40
    if p <= 57: return 40
    return 0

def ficha(color, x, y):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color("black", color)
    f.penup()
    f.goto(x, y)
    return f

def comer(f, j):
    global p1, p2, p3, p4
    if j != 1 and f.distance(f1) < 5:
        print("El jugador 1 fue comido!!")
        p1 = 0
        f1.goto(-280, 80)
    if j != 2 and f.distance(f2) < 5:
        print("El jugador 2 fue comido!!")
        p2 = 0
        f2.goto(280, -80)
    if j != 3 and cant >= 3 and f.distance(f3) < 5:
        print("El jugador 3 fue comido!!")
        p3 = 0
        f3.goto(-80, -280)
    if j != 4 and cant == 4 and f.distance(f4) < 5:
        print("El jugador 4 fue comido!!")
        p4 = 0
        f4.goto(80, 280)

cant = input("Cuantos jugadores son?: ")
while cant != "2" and cant != "3" and cant != "4":
    cant = input("No se puede, tienen que ser 2, 3 o 4: ")
cant = int(cant)
f1 = ficha("red", -280, 80)
f2 = ficha("blue", 280, -80)
if cant >= 3:
    f3 = ficha("yellow", -80, -280)
if cant == 4:
    f4 = ficha("green", 80, 280)
p1 = 0
p2 = 0
p3 = 0
p4 = 0
turno = 1
ganador = 0
while ganador == 0:
    letra = input("Jugador " + str(turno) + " aprete l para tirar: ")
    while letra != "l":
        letra = input("esa no es la l: ")
    dado = random.randint(1, 6)
    print("Te salio un", dado)
    i = 0
    s = 1
    if turno == 1:
        while i < dado:
            if p1 == 65:
                s = -1
            p1 = p1 + s
            f1.goto(rojo_x(p1), rojo_y(p1))
            i = i + 1
        comer(f1, 1)
        if p1 == 65:
            ganador = 1
    if turno == 2:
        while i < dado:
            if p2 == 65:
                s = -1
            p2 = p2 + s
            f2.goto(-rojo_x(p2), -rojo_y(p2))
            i = i + 1
        comer(f2, 2)
        if p2 == 65:
            ganador = 2
    if turno == 3:
        while i < dado:
            if p3 == 65:
                s = -1
            p3 = p3 + s
            f3.goto(-rojo_y(p3), rojo_x(p3))
            i = i + 1
        comer(f3, 3)
        if p3 == 65:
            ganador = 3
    if turno == 4:
        while i < dado:
            if p4 == 65:
                s = -1
            p4 = p4 + s
            f4.goto(rojo_y(p4), -rojo_x(p4))
            i = i + 1
        comer(f4, 4)
        if p4 == 65:
            ganador = 4
    if dado != 6:
        turno = turno + 1
        if turno > cant:
            turno = 1
print("GANO EL JUGADOR", ganador, "!!!")
