# TAREA 1 - TURTLUDO
# hicimos las casillas de 30 porque no cabia en la pantalla del notebook
import turtle
import random

L = 30
turtle.speed(0)
turtle.hideturtle()

def casilla(col, fil, pintura):
    turtle.penup()
    turtle.goto(col*L - L/2, fil*L - L/2)
    turtle.pendown()
    turtle.fillcolor(pintura)
    turtle.begin_fill()
    turtle.setheading(0)
    turtle.forward(L)
    turtle.setheading(90)
    turtle.forward(L)
    turtle.setheading(180)
    turtle.forward(L)
    turtle.setheading(270)
    turtle.forward(L)
    turtle.end_fill()

c = -7
while c <= 7:
    f = -7
    while f <= 7:
        if f == 0 and c < 0 and c > -7:
            casilla(c, f, "red")
        elif f == 0 and c > 0 and c < 7:
            casilla(c, f, "blue")
        elif c == 0 and f < 0 and f > -7:
            casilla(c, f, "yellow")
        elif c == 0 and f > 0 and f < 7:
            casilla(c, f, "green")
        elif abs(c) <= 1 or abs(f) <= 1:
            casilla(c, f, "white")
        f = f + 1
    c = c + 1

def ir_rojo(n):
    if n == 0:
        rojo.goto(-7*L, 2*L)
    elif n == 1:
        rojo.goto(-7*L, 1*L)
    elif n == 2:
        rojo.goto(-7*L, 0*L)
    elif n == 3:
        rojo.goto(-7*L, -1*L)
    elif n == 4:
        rojo.goto(-6*L, -1*L)
    elif n == 5:
        rojo.goto(-5*L, -1*L)
    elif n == 6:
        rojo.goto(-4*L, -1*L)
    elif n == 7:
        rojo.goto(-3*L, -1*L)
    elif n == 8:
        rojo.goto(-2*L, -1*L)
    elif n == 9:
        rojo.goto(-1*L, -1*L)
    elif n == 10:
        rojo.goto(-1*L, -2*L)
    elif n == 11:
        rojo.goto(-1*L, -3*L)
    elif n == 12:
        rojo.goto(-1*L, -4*L)
    elif n == 13:
        rojo.goto(-1*L, -5*L)
    elif n == 14:
        rojo.goto(-1*L, -6*L)
    elif n == 15:
        rojo.goto(-1*L, -7*L)
    elif n == 16:
        rojo.goto(0*L, -7*L)
    elif n == 17:
        rojo.goto(1*L, -7*L)
    elif n == 18:
        rojo.goto(1*L, -6*L)
    elif n == 19:
        rojo.goto(1*L, -5*L)
    elif n == 20:
        rojo.goto(1*L, -4*L)
    elif n == 21:
        rojo.goto(1*L, -3*L)
    elif n == 22:
        rojo.goto(1*L, -2*L)
    elif n == 23:
        rojo.goto(1*L, -1*L)
    elif n == 24:
        rojo.goto(2*L, -1*L)
    elif n == 25:
        rojo.goto(3*L, -1*L)
    elif n == 26:
        rojo.goto(4*L, -1*L)
    elif n == 27:
        rojo.goto(5*L, -1*L)
    elif n == 28:
        rojo.goto(6*L, -1*L)
    elif n == 29:
        rojo.goto(7*L, -1*L)
    elif n == 30:
        rojo.goto(7*L, 0*L)
    elif n == 31:
        rojo.goto(7*L, 1*L)
    elif n == 32:
        rojo.goto(6*L, 1*L)
    elif n == 33:
        rojo.goto(5*L, 1*L)
    elif n == 34:
        rojo.goto(4*L, 1*L)
    elif n == 35:
        rojo.goto(3*L, 1*L)
    elif n == 36:
        rojo.goto(2*L, 1*L)
    elif n == 37:
        rojo.goto(1*L, 1*L)
    elif n == 38:
        rojo.goto(1*L, 2*L)
    elif n == 39:
        rojo.goto(1*L, 3*L)
    elif n == 40:
        rojo.goto(1*L, 4*L)
    elif n == 41:
        rojo.goto(1*L, 5*L)
    elif n == 42:
        rojo.goto(1*L, 6*L)
    elif n == 43:
        rojo.goto(1*L, 7*L)
    elif n == 44:
        rojo.goto(0*L, 7*L)
    elif n == 45:
        rojo.goto(-1*L, 7*L)
    elif n == 46:
        rojo.goto(-1*L, 6*L)
    elif n == 47:
        rojo.goto(-1*L, 5*L)
    elif n == 48:
        rojo.goto(-1*L, 4*L)
    elif n == 49:
        rojo.goto(-1*L, 3*L)
    elif n == 50:
        rojo.goto(-1*L, 2*L)
    elif n == 51:
        rojo.goto(-1*L, 1*L)
    elif n == 52:
        rojo.goto(-2*L, 1*L)
    elif n == 53:
        rojo.goto(-3*L, 1*L)
    elif n == 54:
        rojo.goto(-4*L, 1*L)
    elif n == 55:
        rojo.goto(-5*L, 1*L)
    elif n == 56:
        rojo.goto(-6*L, 1*L)
    elif n == 57:
        rojo.goto(-7*L, 1*L)
    elif n == 58:
        rojo.goto(-7*L, 0*L)
    elif n == 59:
        rojo.goto(-6*L, 0*L)
    elif n == 60:
        rojo.goto(-5*L, 0*L)
    elif n == 61:
        rojo.goto(-4*L, 0*L)
    elif n == 62:
        rojo.goto(-3*L, 0*L)
    elif n == 63:
        rojo.goto(-2*L, 0*L)
    elif n == 64:
        rojo.goto(-1*L, 0*L)
    elif n == 65:
        rojo.goto(0*L, 0*L)

def ir_azul(n):
    if n == 0:
        azul.goto(7*L, -2*L)
    elif n == 1:
        azul.goto(7*L, -1*L)
    elif n == 2:
        azul.goto(7*L, 0*L)
    elif n == 3:
        azul.goto(7*L, 1*L)
    elif n == 4:
        azul.goto(6*L, 1*L)
    elif n == 5:
        azul.goto(5*L, 1*L)
    elif n == 6:
        azul.goto(4*L, 1*L)
    elif n == 7:
        azul.goto(3*L, 1*L)
    elif n == 8:
        azul.goto(2*L, 1*L)
    elif n == 9:
        azul.goto(1*L, 1*L)
    elif n == 10:
        azul.goto(1*L, 2*L)
    elif n == 11:
        azul.goto(1*L, 3*L)
    elif n == 12:
        azul.goto(1*L, 4*L)
    elif n == 13:
        azul.goto(1*L, 5*L)
    elif n == 14:
        azul.goto(1*L, 6*L)
    elif n == 15:
        azul.goto(1*L, 7*L)
    elif n == 16:
        azul.goto(0*L, 7*L)
    elif n == 17:
        azul.goto(-1*L, 7*L)
    elif n == 18:
        azul.goto(-1*L, 6*L)
    elif n == 19:
        azul.goto(-1*L, 5*L)
    elif n == 20:
        azul.goto(-1*L, 4*L)
    elif n == 21:
        azul.goto(-1*L, 3*L)
    elif n == 22:
        azul.goto(-1*L, 2*L)
    elif n == 23:
        azul.goto(-1*L, 1*L)
    elif n == 24:
        azul.goto(-2*L, 1*L)
    elif n == 25:
        azul.goto(-3*L, 1*L)
    elif n == 26:
        azul.goto(-4*L, 1*L)
    elif n == 27:
        azul.goto(-5*L, 1*L)
    elif n == 28:
        azul.goto(-6*L, 1*L)
    elif n == 29:
        azul.goto(-7*L, 1*L)
    elif n == 30:
        azul.goto(-7*L, 0*L)
    elif n == 31:
        azul.goto(-7*L, -1*L)
    elif n == 32:
        azul.goto(-6*L, -1*L)
    elif n == 33:
        azul.goto(-5*L, -1*L)
    elif n == 34:
        azul.goto(-4*L, -1*L)
    elif n == 35:
        azul.goto(-3*L, -1*L)
    elif n == 36:
        azul.goto(-2*L, -1*L)
    elif n == 37:
        azul.goto(-1*L, -1*L)
    elif n == 38:
        azul.goto(-1*L, -2*L)
    elif n == 39:
        azul.goto(-1*L, -3*L)
    elif n == 40:
        azul.goto(-1*L, -4*L)
    elif n == 41:
        azul.goto(-1*L, -5*L)
    elif n == 42:
        azul.goto(-1*L, -6*L)
    elif n == 43:
        azul.goto(-1*L, -7*L)
    elif n == 44:
        azul.goto(0*L, -7*L)
    elif n == 45:
        azul.goto(1*L, -7*L)
    elif n == 46:
        azul.goto(1*L, -6*L)
    elif n == 47:
        azul.goto(1*L, -5*L)
    elif n == 48:
        azul.goto(1*L, -4*L)
    elif n == 49:
        azul.goto(1*L, -3*L)
    elif n == 50:
        azul.goto(1*L, -2*L)
    elif n == 51:
        azul.goto(1*L, -1*L)
    elif n == 52:
        azul.goto(2*L, -1*L)
    elif n == 53:
        azul.goto(3*L, -1*L)
    elif n == 54:
        azul.goto(4*L, -1*L)
    elif n == 55:
        azul.goto(5*L, -1*L)
    elif n == 56:
        azul.goto(6*L, -1*L)
    elif n == 57:
        azul.goto(7*L, -1*L)
    elif n == 58:
        azul.goto(7*L, 0*L)
    elif n == 59:
        azul.goto(6*L, 0*L)
    elif n == 60:
        azul.goto(5*L, 0*L)
    elif n == 61:
        azul.goto(4*L, 0*L)
    elif n == 62:
        azul.goto(3*L, 0*L)
    elif n == 63:
        azul.goto(2*L, 0*L)
    elif n == 64:
        azul.goto(1*L, 0*L)
    elif n == 65:
        azul.goto(0*L, 0*L)

def ir_amarillo(n):
    if n == 0:
        amarillo.goto(-2*L, -7*L)
    elif n == 1:
        amarillo.goto(-1*L, -7*L)
    elif n == 2:
        amarillo.goto(0*L, -7*L)
    elif n == 3:
        amarillo.goto(1*L, -7*L)
    elif n == 4:
        amarillo.goto(1*L, -6*L)
    elif n == 5:
        amarillo.goto(1*L, -5*L)
    elif n == 6:
        amarillo.goto(1*L, -4*L)
    elif n == 7:
        amarillo.goto(1*L, -3*L)
    elif n == 8:
        amarillo.goto(1*L, -2*L)
    elif n == 9:
        amarillo.goto(1*L, -1*L)
    elif n == 10:
        amarillo.goto(2*L, -1*L)
    elif n == 11:
        amarillo.goto(3*L, -1*L)
    elif n == 12:
        amarillo.goto(4*L, -1*L)
    elif n == 13:
        amarillo.goto(5*L, -1*L)
    elif n == 14:
        amarillo.goto(6*L, -1*L)
    elif n == 15:
        amarillo.goto(7*L, -1*L)
    elif n == 16:
        amarillo.goto(7*L, 0*L)
    elif n == 17:
        amarillo.goto(7*L, 1*L)
    elif n == 18:
        amarillo.goto(6*L, 1*L)
    elif n == 19:
        amarillo.goto(5*L, 1*L)
    elif n == 20:
        amarillo.goto(4*L, 1*L)
    elif n == 21:
        amarillo.goto(3*L, 1*L)
    elif n == 22:
        amarillo.goto(2*L, 1*L)
    elif n == 23:
        amarillo.goto(1*L, 1*L)
    elif n == 24:
        amarillo.goto(1*L, 2*L)
    elif n == 25:
        amarillo.goto(1*L, 3*L)
    elif n == 26:
        amarillo.goto(1*L, 4*L)
    elif n == 27:
        amarillo.goto(1*L, 5*L)
    elif n == 28:
        amarillo.goto(1*L, 6*L)
    elif n == 29:
        amarillo.goto(1*L, 7*L)
    elif n == 30:
        amarillo.goto(0*L, 7*L)
    elif n == 31:
        amarillo.goto(-1*L, 7*L)
    elif n == 32:
        amarillo.goto(-1*L, 6*L)
    elif n == 33:
        amarillo.goto(-1*L, 5*L)
    elif n == 34:
        amarillo.goto(-1*L, 4*L)
    elif n == 35:
        amarillo.goto(-1*L, 3*L)
    elif n == 36:
        amarillo.goto(-1*L, 2*L)
    elif n == 37:
        amarillo.goto(-1*L, 1*L)
    elif n == 38:
        amarillo.goto(-2*L, 1*L)
    elif n == 39:
        amarillo.goto(-3*L, 1*L)
    elif n == 40:
        amarillo.goto(-4*L, 1*L)
    elif n == 41:
        amarillo.goto(-5*L, 1*L)
    elif n == 42:
        amarillo.goto(-6*L, 1*L)
    elif n == 43:
        amarillo.goto(-7*L, 1*L)
    elif n == 44:
        amarillo.goto(-7*L, 0*L)
    elif n == 45:
        amarillo.goto(-7*L, -1*L)
    elif n == 46:
        amarillo.goto(-6*L, -1*L)
    elif n == 47:
        amarillo.goto(-5*L, -1*L)
    elif n == 48:
        amarillo.goto(-4*L, -1*L)
    elif n == 49:
        amarillo.goto(-3*L, -1*L)
    elif n == 50:
        amarillo.goto(-2*L, -1*L)
    elif n == 51:
        amarillo.goto(-1*L, -1*L)
    elif n == 52:
        amarillo.goto(-1*L, -2*L)
    elif n == 53:
        amarillo.goto(-1*L, -3*L)
    elif n == 54:
        amarillo.goto(-1*L, -4*L)
    elif n == 55:
        amarillo.goto(-1*L, -5*L)
    elif n == 56:
        amarillo.goto(-1*L, -6*L)
    elif n == 57:
        amarillo.goto(-1*L, -7*L)
    elif n == 58:
        amarillo.goto(0*L, -7*L)
    elif n == 59:
        amarillo.goto(0*L, -6*L)
    elif n == 60:
        amarillo.goto(0*L, -5*L)
    elif n == 61:
        amarillo.goto(0*L, -4*L)
    elif n == 62:
        amarillo.goto(0*L, -3*L)
    elif n == 63:
        amarillo.goto(0*L, -2*L)
    elif n == 64:
        amarillo.goto(0*L, -1*L)
    elif n == 65:
        amarillo.goto(0*L, 0*L)

def ir_verde(n):
    if n == 0:
        verde.goto(2*L, 7*L)
    elif n == 1:
        verde.goto(1*L, 7*L)
    elif n == 2:
        verde.goto(0*L, 7*L)
    elif n == 3:
        verde.goto(-1*L, 7*L)
    elif n == 4:
        verde.goto(-1*L, 6*L)
    elif n == 5:
        verde.goto(-1*L, 5*L)
    elif n == 6:
        verde.goto(-1*L, 4*L)
    elif n == 7:
        verde.goto(-1*L, 3*L)
    elif n == 8:
        verde.goto(-1*L, 2*L)
    elif n == 9:
        verde.goto(-1*L, 1*L)
    elif n == 10:
        verde.goto(-2*L, 1*L)
    elif n == 11:
        verde.goto(-3*L, 1*L)
    elif n == 12:
        verde.goto(-4*L, 1*L)
    elif n == 13:
        verde.goto(-5*L, 1*L)
    elif n == 14:
        verde.goto(-6*L, 1*L)
    elif n == 15:
        verde.goto(-7*L, 1*L)
    elif n == 16:
        verde.goto(-7*L, 0*L)
    elif n == 17:
        verde.goto(-7*L, -1*L)
    elif n == 18:
        verde.goto(-6*L, -1*L)
    elif n == 19:
        verde.goto(-5*L, -1*L)
    elif n == 20:
        verde.goto(-4*L, -1*L)
    elif n == 21:
        verde.goto(-3*L, -1*L)
    elif n == 22:
        verde.goto(-2*L, -1*L)
    elif n == 23:
        verde.goto(-1*L, -1*L)
    elif n == 24:
        verde.goto(-1*L, -2*L)
    elif n == 25:
        verde.goto(-1*L, -3*L)
    elif n == 26:
        verde.goto(-1*L, -4*L)
    elif n == 27:
        verde.goto(-1*L, -5*L)
    elif n == 28:
        verde.goto(-1*L, -6*L)
    elif n == 29:
        verde.goto(-1*L, -7*L)
    elif n == 30:
        verde.goto(0*L, -7*L)
    elif n == 31:
        verde.goto(1*L, -7*L)
    elif n == 32:
        verde.goto(1*L, -6*L)
    elif n == 33:
        verde.goto(1*L, -5*L)
    elif n == 34:
        verde.goto(1*L, -4*L)
    elif n == 35:
        verde.goto(1*L, -3*L)
    elif n == 36:
        verde.goto(1*L, -2*L)
    elif n == 37:
        verde.goto(1*L, -1*L)
    elif n == 38:
        verde.goto(2*L, -1*L)
    elif n == 39:
        verde.goto(3*L, -1*L)
    elif n == 40:
        verde.goto(4*L, -1*L)
    elif n == 41:
        verde.goto(5*L, -1*L)
    elif n == 42:
        verde.goto(6*L, -1*L)
    elif n == 43:
        verde.goto(7*L, -1*L)
    elif n == 44:
        verde.goto(7*L, 0*L)
    elif n == 45:
        verde.goto(7*L, 1*L)
    elif n == 46:
        verde.goto(6*L, 1*L)
    elif n == 47:
        verde.goto(5*L, 1*L)
    elif n == 48:
        verde.goto(4*L, 1*L)
    elif n == 49:
        verde.goto(3*L, 1*L)
    elif n == 50:
        verde.goto(2*L, 1*L)
    elif n == 51:
        verde.goto(1*L, 1*L)
    elif n == 52:
        verde.goto(1*L, 2*L)
    elif n == 53:
        verde.goto(1*L, 3*L)
    elif n == 54:
        verde.goto(1*L, 4*L)
    elif n == 55:
        verde.goto(1*L, 5*L)
    elif n == 56:
        verde.goto(1*L, 6*L)
    elif n == 57:
        verde.goto(1*L, 7*L)
    elif n == 58:
        verde.goto(0*L, 7*L)
    elif n == 59:
        verde.goto(0*L, 6*L)
    elif n == 60:
        verde.goto(0*L, 5*L)
    elif n == 61:
        verde.goto(0*L, 4*L)
    elif n == 62:
        verde.goto(0*L, 3*L)
    elif n == 63:
        verde.goto(0*L, 2*L)
    elif n == 64:
        verde.goto(0*L, 1*L)
    elif n == 65:
        verde.goto(0*L, 0*L)

jugadores = input("Escriba el numero de jugadores: ")
while jugadores != "2" and jugadores != "3" and jugadores != "4":
    print("Minimo 2 y maximo 4!!")
    jugadores = input("Escriba el numero de jugadores: ")
jugadores = int(jugadores)

rojo = turtle.Turtle()
rojo.penup()
rojo.shape("circle")
rojo.color("black", "red")
total_rojo = 0
ir_rojo(0)
azul = turtle.Turtle()
azul.penup()
azul.shape("circle")
azul.color("black", "blue")
total_azul = 0
ir_azul(0)
amarillo = turtle.Turtle()
amarillo.penup()
amarillo.shape("circle")
amarillo.color("black", "yellow")
total_amarillo = 0
ir_amarillo(0)
verde = turtle.Turtle()
verde.penup()
verde.shape("circle")
verde.color("black", "green")
total_verde = 0
ir_verde(0)
if jugadores == 2:
    amarillo.hideturtle()
    verde.hideturtle()
if jugadores == 3:
    verde.hideturtle()

toca = 1
termino = 0
while termino == 0:
    print("")
    print("Juega el jugador", toca)
    op = input("Lanzar dado (l): ")
    if op == "l":
        numero = random.randint(1, 6)
        print("Obtuviste", numero)
        if toca == 1:
            z = 0
            while z < numero:
                z = z + 1
                if total_rojo + z <= 65:
                    ir_rojo(total_rojo + z)
                else:
                    ir_rojo(130 - total_rojo - z)
            total_rojo = total_rojo + numero
            if total_rojo > 65:
                total_rojo = 65 - (total_rojo - 65)
            if rojo.pos() == azul.pos():
                total_azul = 0
                ir_azul(0)
                print("Mandaste al azul al principio")
            if rojo.pos() == amarillo.pos():
                total_amarillo = 0
                ir_amarillo(0)
                print("Mandaste al amarillo al principio")
            if rojo.pos() == verde.pos():
                total_verde = 0
                ir_verde(0)
                print("Mandaste al verde al principio")
            if total_rojo == 65:
                print("El jugador 1 (rojo) es el ganador")
                termino = 1
        if toca == 2:
            z = 0
            while z < numero:
                z = z + 1
                if total_azul + z <= 65:
                    ir_azul(total_azul + z)
                else:
                    ir_azul(130 - total_azul - z)
            total_azul = total_azul + numero
            if total_azul > 65:
                total_azul = 65 - (total_azul - 65)
            if azul.pos() == rojo.pos():
                total_rojo = 0
                ir_rojo(0)
                print("Mandaste al rojo al principio")
            if azul.pos() == amarillo.pos():
                total_amarillo = 0
                ir_amarillo(0)
                print("Mandaste al amarillo al principio")
            if azul.pos() == verde.pos():
                total_verde = 0
                ir_verde(0)
                print("Mandaste al verde al principio")
            if total_azul == 65:
                print("El jugador 2 (azul) es el ganador")
                termino = 1
        if toca == 3:
            z = 0
            while z < numero:
                z = z + 1
                if total_amarillo + z <= 65:
                    ir_amarillo(total_amarillo + z)
                else:
                    ir_amarillo(130 - total_amarillo - z)
            total_amarillo = total_amarillo + numero
            if total_amarillo > 65:
                total_amarillo = 65 - (total_amarillo - 65)
            if amarillo.pos() == rojo.pos():
                total_rojo = 0
                ir_rojo(0)
                print("Mandaste al rojo al principio")
            if amarillo.pos() == azul.pos():
                total_azul = 0
                ir_azul(0)
                print("Mandaste al azul al principio")
            if amarillo.pos() == verde.pos():
                total_verde = 0
                ir_verde(0)
                print("Mandaste al verde al principio")
            if total_amarillo == 65:
                print("El jugador 3 (amarillo) es el ganador")
                termino = 1
        if toca == 4:
            z = 0
            while z < numero:
                z = z + 1
                if total_verde + z <= 65:
                    ir_verde(total_verde + z)
                else:
                    ir_verde(130 - total_verde - z)
            total_verde = total_verde + numero
            if total_verde > 65:
                total_verde = 65 - (total_verde - 65)
            if verde.pos() == rojo.pos():
                total_rojo = 0
                ir_rojo(0)
                print("Mandaste al rojo al principio")
            if verde.pos() == azul.pos():
                total_azul = 0
                ir_azul(0)
                print("Mandaste al azul al principio")
            if verde.pos() == amarillo.pos():
                total_amarillo = 0
                ir_amarillo(0)
                print("Mandaste al amarillo al principio")
            if total_verde == 65:
                print("El jugador 4 (verde) es el ganador")
                termino = 1
        if numero != 6:
            if toca == jugadores:
                toca = 1
            else:
                toca = toca + 1
