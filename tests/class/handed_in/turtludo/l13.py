#tarea 1 turtludo
import turtle
import random
import time

g = turtle.Turtle()
g.speed(0)
def cuadro():
    g.pendown()
    g.begin_fill()
    g.fd(40)
    g.rt(90)
    g.fd(40)
    g.rt(90)
    g.fd(40)
    g.rt(90)
    g.fd(40)
    g.rt(90)
    g.end_fill()
    g.penup()
    g.fd(40)
g.penup()
g.goto(-300, 60)
g.seth(0)
g.fillcolor("white")
veces = 0
while veces < 15:
    cuadro()
    veces = veces + 1
g.goto(-300, 20)
g.seth(0)
g.fillcolor("white")
veces = 0
while veces < 15:
    cuadro()
    veces = veces + 1
g.goto(-300, -20)
g.seth(0)
g.fillcolor("white")
veces = 0
while veces < 15:
    cuadro()
    veces = veces + 1
g.goto(-60, -300)
g.seth(90)
g.fillcolor("white")
veces = 0
while veces < 15:
    cuadro()
    veces = veces + 1
g.goto(-20, -300)
g.seth(90)
g.fillcolor("white")
veces = 0
while veces < 15:
    cuadro()
    veces = veces + 1
g.goto(20, -300)
g.seth(90)
g.fillcolor("white")
veces = 0
while veces < 15:
    cuadro()
    veces = veces + 1
g.goto(-260, 20)
g.seth(0)
g.fillcolor("red")
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
g.goto(260, -20)
g.seth(180)
g.fillcolor("blue")
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
g.goto(-20, -260)
g.seth(90)
g.fillcolor("yellow")
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
g.goto(20, 260)
g.seth(270)
g.fillcolor("green")
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
cuadro()
g.hideturtle()

def donde(ficha, x, y):
    return ficha.distance(x, y) < 3

def esquinas(ficha):
    if donde(ficha, -280, 40):
        ficha.seth(270)
    if donde(ficha, -280, -40):
        ficha.seth(0)
    if donde(ficha, -40, -40):
        ficha.seth(270)
    if donde(ficha, -40, -280):
        ficha.seth(0)
    if donde(ficha, 40, -280):
        ficha.seth(90)
    if donde(ficha, 40, -40):
        ficha.seth(0)
    if donde(ficha, 280, -40):
        ficha.seth(90)
    if donde(ficha, 280, 40):
        ficha.seth(180)
    if donde(ficha, 40, 40):
        ficha.seth(90)
    if donde(ficha, 40, 280):
        ficha.seth(180)
    if donde(ficha, -40, 280):
        ficha.seth(270)
    if donde(ficha, -40, 40):
        ficha.seth(180)

def inicio_rojo():
    j_rojo.goto(-280, 80)
    j_rojo.seth(270)

def mover_rojo(dado, visitas):
    # visitas = veces que ha pisado la entrada de su flecha, a la segunda entra
    while dado > 0:
        j_rojo.fd(40)
        dado = dado - 1
        esquinas(j_rojo)
        if donde(j_rojo, -280, 0):
            visitas = visitas + 1
            if visitas == 2:
                j_rojo.seth(0)
        if donde(j_rojo, 0, 0) and dado > 0:
            print("Te pasaste por", dado)
            j_rojo.bk(dado * 40)
            dado = 0
    return visitas

def inicio_azul():
    j_azul.goto(280, -80)
    j_azul.seth(90)

def mover_azul(dado, visitas):
    # visitas = veces que ha pisado la entrada de su flecha, a la segunda entra
    while dado > 0:
        j_azul.fd(40)
        dado = dado - 1
        esquinas(j_azul)
        if donde(j_azul, 280, 0):
            visitas = visitas + 1
            if visitas == 2:
                j_azul.seth(180)
        if donde(j_azul, 0, 0) and dado > 0:
            print("Te pasaste por", dado)
            j_azul.bk(dado * 40)
            dado = 0
    return visitas

def inicio_amarillo():
    j_amarillo.goto(-80, -280)
    j_amarillo.seth(0)

def mover_amarillo(dado, visitas):
    # visitas = veces que ha pisado la entrada de su flecha, a la segunda entra
    while dado > 0:
        j_amarillo.fd(40)
        dado = dado - 1
        esquinas(j_amarillo)
        if donde(j_amarillo, 0, -280):
            visitas = visitas + 1
            if visitas == 2:
                j_amarillo.seth(90)
        if donde(j_amarillo, 0, 0) and dado > 0:
            print("Te pasaste por", dado)
            j_amarillo.bk(dado * 40)
            dado = 0
    return visitas

def inicio_verde():
    j_verde.goto(80, 280)
    j_verde.seth(180)

def mover_verde(dado, visitas):
    # visitas = veces que ha pisado la entrada de su flecha, a la segunda entra
    while dado > 0:
        j_verde.fd(40)
        dado = dado - 1
        esquinas(j_verde)
        if donde(j_verde, 0, 280):
            visitas = visitas + 1
            if visitas == 2:
                j_verde.seth(270)
        if donde(j_verde, 0, 0) and dado > 0:
            print("Te pasaste por", dado)
            j_verde.bk(dado * 40)
            dado = 0
    return visitas

def dado_de(nombre):
    print("-----------------------------")
    print("Es el turno del", nombre)
    e = input("Para lanzar ingrese la letra l: ")
    while e.lower() != "l":
        e = input("Para lanzar ingrese la letra l: ")
    print("lanzando...")
    time.sleep(0.2)
    n = random.randint(1, 6)
    print("Ha salido el numero", n)
    return n

valido = False
while valido == False:
    nj = int(input("Indique cuantos jugadores participaran: "))
    if nj == 2 or nj == 3 or nj == 4:
        valido = True
    else:
        print("Lo sentimos, TurtLudo se juega de 2 a 4")
j_rojo = turtle.Turtle()
j_rojo.penup()
j_rojo.shape("turtle")
j_rojo.color("black", "red")
inicio_rojo()
v_rojo = 0
if nj < 1:
    j_rojo.hideturtle()
j_azul = turtle.Turtle()
j_azul.penup()
j_azul.shape("turtle")
j_azul.color("black", "blue")
inicio_azul()
v_azul = 0
if nj < 2:
    j_azul.hideturtle()
j_amarillo = turtle.Turtle()
j_amarillo.penup()
j_amarillo.shape("turtle")
j_amarillo.color("black", "yellow")
inicio_amarillo()
v_amarillo = 0
if nj < 3:
    j_amarillo.hideturtle()
j_verde = turtle.Turtle()
j_verde.penup()
j_verde.shape("turtle")
j_verde.color("black", "green")
inicio_verde()
v_verde = 0
if nj < 4:
    j_verde.hideturtle()
campeon = 0
while campeon == 0:
    repite = nj >= 1
    while repite and campeon == 0:
        n = dado_de("jugador 1")
        v_rojo = mover_rojo(n, v_rojo)
        if donde(j_azul, j_rojo.xcor(), j_rojo.ycor()):
            inicio_azul()
            v_azul = 0
            print("La ficha de color azul fue comida")
        if donde(j_amarillo, j_rojo.xcor(), j_rojo.ycor()):
            inicio_amarillo()
            v_amarillo = 0
            print("La ficha de color amarillo fue comida")
        if donde(j_verde, j_rojo.xcor(), j_rojo.ycor()):
            inicio_verde()
            v_verde = 0
            print("La ficha de color verde fue comida")
        if donde(j_rojo, 0, 0):
            campeon = 1
        if n != 6:
            repite = False
    repite = nj >= 2
    while repite and campeon == 0:
        n = dado_de("jugador 2")
        v_azul = mover_azul(n, v_azul)
        if donde(j_rojo, j_azul.xcor(), j_azul.ycor()):
            inicio_rojo()
            v_rojo = 0
            print("La ficha de color rojo fue comida")
        if donde(j_amarillo, j_azul.xcor(), j_azul.ycor()):
            inicio_amarillo()
            v_amarillo = 0
            print("La ficha de color amarillo fue comida")
        if donde(j_verde, j_azul.xcor(), j_azul.ycor()):
            inicio_verde()
            v_verde = 0
            print("La ficha de color verde fue comida")
        if donde(j_azul, 0, 0):
            campeon = 2
        if n != 6:
            repite = False
    repite = nj >= 3
    while repite and campeon == 0:
        n = dado_de("jugador 3")
        v_amarillo = mover_amarillo(n, v_amarillo)
        if donde(j_rojo, j_amarillo.xcor(), j_amarillo.ycor()):
            inicio_rojo()
            v_rojo = 0
            print("La ficha de color rojo fue comida")
        if donde(j_azul, j_amarillo.xcor(), j_amarillo.ycor()):
            inicio_azul()
            v_azul = 0
            print("La ficha de color azul fue comida")
        if donde(j_verde, j_amarillo.xcor(), j_amarillo.ycor()):
            inicio_verde()
            v_verde = 0
            print("La ficha de color verde fue comida")
        if donde(j_amarillo, 0, 0):
            campeon = 3
        if n != 6:
            repite = False
    repite = nj >= 4
    while repite and campeon == 0:
        n = dado_de("jugador 4")
        v_verde = mover_verde(n, v_verde)
        if donde(j_rojo, j_verde.xcor(), j_verde.ycor()):
            inicio_rojo()
            v_rojo = 0
            print("La ficha de color rojo fue comida")
        if donde(j_azul, j_verde.xcor(), j_verde.ycor()):
            inicio_azul()
            v_azul = 0
            print("La ficha de color azul fue comida")
        if donde(j_amarillo, j_verde.xcor(), j_verde.ycor()):
            inicio_amarillo()
            v_amarillo = 0
            print("La ficha de color amarillo fue comida")
        if donde(j_verde, 0, 0):
            campeon = 4
        if n != 6:
            repite = False
print("Termino la partida, el jugador numero", campeon, "ha ganado")
turtle.mainloop()
