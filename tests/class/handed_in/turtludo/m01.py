# Tarea 1 progra
import turtle
import random

t = turtle.Turtle()
t.speed(0)
t.hideturtle()

def cuadrado(x, y, color):
    t.penup()
    t.goto(x-20, y-20)
    t.pendown()
    t.fillcolor(color)
    t.begin_fill()
    t.forward(40)
    t.left(90)
    t.forward(40)
    t.left(90)
    t.forward(40)
    t.left(90)
    t.forward(40)
    t.left(90)
    t.end_fill()

a = -280
while a <= 280:
    cuadrado(a, 40, "white")
    cuadrado(a, 0, "white")
    cuadrado(a, -40, "white")
    a = a + 40
a = -280
while a <= 280:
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

# x e y del rojo segun los pasos que lleva, los demas son lo mismo girado
def equis(p):
    if p <= 3:
        return -280
    if p <= 9:
        return -280 + (p-3)*40
    if p <= 15:
        return -40
    if p == 16:
        return 0
    if p <= 23:
        return 40
    if p <= 29:
        return 40 + (p-23)*40
    if p <= 31:
        return 280
    if p <= 37:
        return 280 - (p-31)*40
    if p <= 43:
        return 40
    if p == 44:
        return 0
    if p <= 51:
        return -40
    if p <= 57:
        return -40 - (p-51)*40
    return -280 + (p-58)*40

def ye(p):
    if p <= 3:
        return 80 - p*40
    if p <= 9:
        return -40
    if p <= 15:
        return -40 - (p-9)*40
    if p <= 17:
        return -280
    if p <= 23:
        return -280 + (p-17)*40
    if p <= 29:
        return -40
    if p == 30:
        return 0
    if p <= 37:
        return 40
    if p <= 43:
        return 40 + (p-37)*40
    if p <= 45:
        return 280
    if p <= 51:
        return 280 - (p-45)*40
    if p <= 57:
        return 40
    return 0

n = int(input("Ingrese cantidad de jugadores: "))
while n < 2 or n > 4:
    print("Cantidad no valida")
    n = int(input("Ingrese cantidad de jugadores: "))

rojo = turtle.Turtle()
rojo.shape("turtle")
rojo.color("black", "red")
rojo.penup()
rojo.goto(-280, 80)
azul = turtle.Turtle()
azul.shape("turtle")
azul.color("black", "blue")
azul.penup()
azul.goto(280, -80)
if n >= 3:
    amarillo = turtle.Turtle()
    amarillo.shape("turtle")
    amarillo.color("black", "yellow")
    amarillo.penup()
    amarillo.goto(-80, -280)
if n == 4:
    verde = turtle.Turtle()
    verde.shape("turtle")
    verde.color("black", "green")
    verde.penup()
    verde.goto(80, 280)

p1 = 0
p2 = 0
p3 = 0
p4 = 0

def comer(quien, x, y):
    global p1, p2, p3, p4
    if quien != 1 and rojo.xcor() == x and rojo.ycor() == y:
        p1 = 0
        rojo.goto(-280, 80)
        print("Se comieron al rojo!")
    if quien != 2 and azul.xcor() == x and azul.ycor() == y:
        p2 = 0
        azul.goto(280, -80)
        print("Se comieron al azul!")
    if n >= 3 and quien != 3 and amarillo.xcor() == x and amarillo.ycor() == y:
        p3 = 0
        amarillo.goto(-80, -280)
        print("Se comieron al amarillo!")
    if n == 4 and quien != 4 and verde.xcor() == x and verde.ycor() == y:
        p4 = 0
        verde.goto(80, 280)
        print("Se comieron al verde!")

turno = 1
ganador = 0
while ganador == 0:
    letra = input("Jugador " + str(turno) + " ingrese l para lanzar: ")
    while letra != "l":
        letra = input("Tiene que ser la l: ")
    dado = random.randint(1, 6)
    print("Salio", dado)
    c = 0
    s = 1
    if turno == 1:
        while c < dado:
            if p1 == 65:
                s = -1
            p1 = p1 + s
            rojo.goto(equis(p1), ye(p1))
            c = c + 1
        comer(1, rojo.xcor(), rojo.ycor())
        if p1 == 65:
            ganador = 1
    if turno == 2:
        while c < dado:
            if p2 == 65:
                s = -1
            p2 = p2 + s
            azul.goto(-equis(p2), -ye(p2))
            c = c + 1
        comer(2, azul.xcor(), azul.ycor())
        if p2 == 65:
            ganador = 2
    if turno == 3:
        while c < dado:
            if p3 == 65:
                s = -1
            p3 = p3 + s
            amarillo.goto(-ye(p3), equis(p3))
            c = c + 1
        comer(3, amarillo.xcor(), amarillo.ycor())
        if p3 == 65:
            ganador = 3
    if turno == 4:
        while c < dado:
            if p4 == 65:
                s = -1
            p4 = p4 + s
            verde.goto(ye(p4), -equis(p4))
            c = c + 1
        comer(4, verde.xcor(), verde.ycor())
        if p4 == 65:
            ganador = 4
    if dado != 6:
        turno = turno + 1
        if turno > n:
            turno = 1

print("Gano el jugador", ganador)
