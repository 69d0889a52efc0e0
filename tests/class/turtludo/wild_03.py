# -*- coding: utf-8 -*-
from turtle import *
from random import *

def cuadrado(lado, c):
    fillcolor(c); pendown(); begin_fill()
    i = 0
    while i < 4:
        forward(lado); left(90)
        i = i + 1
    end_fill(); penup()

def brazo(ang, c):
    fila = 0
    while fila < 3:
        col = 0
        while col < 6:
            home(); left(ang); backward(300 - 40*col); left(90); forward(40*fila - 60); right(90)
            if (fila == 1 and col > 0) or (fila == 2 and col == 1):
                cuadrado(40, c)
            else:
                cuadrado(40, "white")
            col += 1
        fila += 1
    home(); left(ang); backward(300); left(90); forward(100); right(90); cuadrado(160, c)
    home(); left(ang + 135); pendown(); begin_fill()
    forward(84.85); left(135); forward(120); goto(0, 0); end_fill(); penup()

def ficha(forma, c, x, y, ang):
    t = Turtle(forma)
    t.color("black", c); t.penup(); t.setpos(x, y); t.setheading(ang)
    return t

def avanzar(t, p, d):
    while d > 0 and p < 62:
        t.forward(40)
        p += 1
        d -= 1
        if p == 3 or p == 15 or p == 17 or p == 29 or p == 31 or p == 43 or p == 45 or p == 56 or p == 57:
            t.left(90)
        if p == 9 or p == 23 or p == 37 or p == 51:
            t.right(90)
    while d > 0:
        t.backward(40)
        p -= 1
        d -= 1
    return p

def comer(t, otra, p, x, y, ang):
    if otra is not None and otra != t and t.distance(otra) < 5:
        otra.setpos(x, y); otra.setheading(ang)
        return 0
    return p

setup(660, 660); tracer(0); penup(); hideturtle()
brazo(0, "red"); brazo(90, "yellow"); brazo(180, "blue"); brazo(270, "green")
tracer(1)
n = 0
while n != 2 and n != 3 and n != 4:
    n = numinput("TurtLudo", "¿Número de jugadores?", 2, minval=2, maxval=4)
t1 = ficha("turtle", "red", -280, 80, 270)
t2 = ficha("circle", "blue", 280, -80, 90)
t3 = t4 = None
if n >= 3: t3 = ficha("square", "yellow", -80, -280, 0)
if n == 4: t4 = ficha("triangle", "green", 80, 280, 180)
p1 = p2 = p3 = p4 = 0
turno = 1
while p1 != 62 and p2 != 62 and p3 != 62 and p4 != 62:
    if textinput("Jugador %d" % turno, "Escribe l") == "l":
        d = randrange(6) + 1
        title("Dado: %d" % d)
        if turno == 1: t = t1; p1 = avanzar(t, p1, d)
        elif turno == 2: t = t2; p2 = avanzar(t, p2, d)
        elif turno == 3: t = t3; p3 = avanzar(t, p3, d)
        else: t = t4; p4 = avanzar(t, p4, d)
        p1 = comer(t, t1, p1, -280, 80, 270)
        p2 = comer(t, t2, p2, 280, -80, 90)
        p3 = comer(t, t3, p3, -80, -280, 0)
        p4 = comer(t, t4, p4, 80, 280, 180)
        if d < 6:
            turno += 1
            if turno > n: turno = 1
if p1 == 62: msj = "Jugador 1 (rojo)"
elif p2 == 62: msj = "Jugador 2 (azul)"
elif p3 == 62: msj = "Jugador 3 (amarillo)"
else: msj = "Jugador 4 (verde)"
goto(0, 300)
write("¡" + msj + " es el ganador!", align="center", font=("Arial", 18, "bold"))
done()
