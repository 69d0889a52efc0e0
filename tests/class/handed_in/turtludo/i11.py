# TurtLudo
# Las tortugas caminan de verdad: avanzan 40 y doblan cuando toca.
# Como el tablero es simetrico, todas doblan en los mismos pasos.
import turtle
import random


def doblar(t, pasos):
    if pasos == 58:
        t.left(90)
    elif pasos < 58:
        if pasos % 14 == 3 or (pasos % 14 == 1 and pasos > 1):
            t.left(90)
        elif pasos % 14 == 9:
            t.right(90)


def a_casa(t, num):
    if num == 1:
        t.goto(-280, 80)
        t.setheading(270)
    elif num == 2:
        t.goto(280, -80)
        t.setheading(90)
    elif num == 3:
        t.goto(-80, -280)
        t.setheading(0)
    else:
        t.goto(80, 280)
        t.setheading(180)
    t.pasos = 0


def caminar(t, cuanto):
    while cuanto > 0 and t.pasos < 65:
        t.forward(40)
        t.pasos += 1
        doblar(t, t.pasos)
        cuanto -= 1
    while cuanto > 0:
        t.backward(40)
        t.pasos -= 1
        cuanto -= 1


def brazo(color):
    a = 2
    while a <= 7:
        b = -1
        while b <= 1:
            art.penup()
            art.goto(0, 0)
            art.forward(a * 40 - 20)
            art.left(90)
            art.forward(b * 40 - 20)
            art.right(90)
            art.pendown()
            art.fillcolor("white")
            if b == 0 and a < 7:
                art.fillcolor(color)
            art.begin_fill()
            k = 0
            while k < 4:
                art.forward(40)
                art.left(90)
                k += 1
            art.end_fill()
            b += 1
        a += 1
    art.penup()
    art.goto(0, 0)
    art.fillcolor(color)
    art.stamp()
    art.left(90)


def nacer(num, color):
    t = turtle.Turtle()
    t.penup()
    t.shape("turtle")
    t.color("black", color)
    a_casa(t, num)
    return t


def tortuga(num):
    if num == 1:
        return roja
    if num == 2:
        return azul
    if num == 3:
        return amarilla
    return verde


art = turtle.Turtle()
art.speed(0)
brazo("blue")
brazo("green")
brazo("red")
brazo("yellow")
art.hideturtle()

gente = int(input("Hola! Cuantas tortugas van a competir? (2-4) "))
while gente < 2 or gente > 4:
    gente = int(input("Asi no se puede jugar. Cuantas tortugas van a competir? (2-4) "))
roja = nacer(1, "red")
azul = nacer(2, "blue")
if gente > 2:
    amarilla = nacer(3, "yellow")
if gente > 3:
    verde = nacer(4, "green")

num = 1
listo = False
while not listo:
    while input("Jugador " + str(num) + ", tira el dado con l ") != "l":
        print("Tiene que ser una ele minuscula")
    puntos = random.randint(1, 6)
    print("Sacaste", puntos)
    caminar(tortuga(num), puntos)
    otro = 1
    while otro <= gente:
        if otro != num and tortuga(otro).distance(tortuga(num)) < 10:
            print("Pisaste al jugador", otro)
            a_casa(tortuga(otro), otro)
        otro += 1
    if tortuga(num).pasos == 65:
        listo = True
    elif puntos == 6:
        print("Con seis se repite!")
    elif num == gente:
        num = 1
    else:
        num += 1
print("Tenemos campeon: el jugador", num, "gano la partida")
