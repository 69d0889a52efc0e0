import turtle
import random

# ---- funciones ----
def equis(c):
    if c <= 2:
        return -280
    if c <= 8:
        return -280 + 40*(c-2)
    if c <= 14:
        return -40
    if c <= 16:
        return -40 + 40*(c-14)
    if c <= 22:
        return 40
    if c <= 28:
        return 40 + 40*(c-22)
    if c <= 30:
        return 280
    if c <= 36:
        return 280 - 40*(c-30)
    if c <= 42:
        return 40
    if c <= 44:
        return 40 - 40*(c-42)
    if c <= 50:
        return -40
    if c <= 55:
        return -40 - 40*(c-50)

def igriega(c):
    if c <= 2:
        return 40 - 40*c
    if c <= 8:
        return -40
    if c <= 14:
        return -40 - 40*(c-8)
    if c <= 16:
        return -280
    if c <= 22:
        return -280 + 40*(c-16)
    if c <= 28:
        return -40
    if c <= 30:
        return -40 + 40*(c-28)
    if c <= 36:
        return 40
    if c <= 42:
        return 40 + 40*(c-36)
    if c <= 44:
        return 280
    if c <= 50:
        return 280 - 40*(c-44)
    if c <= 55:
        return 40

def cuadradito(x, y, color):
    tab.penup()
    tab.goto(x + 20, y + 20)
    tab.pendown()
    tab.fillcolor(color)
    tab.begin_fill()
    lados = 0
    while lados != 4:
        tab.right(90)
        tab.forward(40)
        lados = lados + 1
    tab.end_fill()

def ubicar1(av):
    if av == 0:
        jugador1.goto(-280, 80)
    elif av <= 58:
        casilla = (av - 1 + 0) % 56
        jugador1.goto(equis(casilla), igriega(casilla))
    else:
        resto = (65 - av) * 40
        jugador1.goto(-resto, 0)

def ubicar2(av):
    if av == 0:
        jugador2.goto(280, -80)
    elif av <= 58:
        casilla = (av - 1 + 28) % 56
        jugador2.goto(equis(casilla), igriega(casilla))
    else:
        resto = (65 - av) * 40
        jugador2.goto(resto, 0)

def ubicar3(av):
    if av == 0:
        jugador3.goto(-80, -280)
    elif av <= 58:
        casilla = (av - 1 + 42) % 56
        jugador3.goto(equis(casilla), igriega(casilla))
    else:
        resto = (65 - av) * 40
        jugador3.goto(0, -resto)

def ubicar4(av):
    if av == 0:
        jugador4.goto(80, 280)
    elif av <= 58:
        casilla = (av - 1 + 14) % 56
        jugador4.goto(equis(casilla), igriega(casilla))
    else:
        resto = (65 - av) * 40
        jugador4.goto(0, resto)

# ---- tablero ----
tab = turtle.Turtle()
tab.speed(0)
c = 0
while c < 56:
    cuadradito(equis(c), igriega(c), "white")
    c = c + 1
c = 40
while c < 280:
    cuadradito(-c, 0, "red")
    cuadradito(c, 0, "blue")
    cuadradito(0, -c, "yellow")
    cuadradito(0, c, "green")
    c = c + 40
tab.hideturtle()

# ---- programa ----
cantidad = int(input("Digite la cantidad de jugadores (2-4): "))
while cantidad <= 1 or cantidad >= 5:
    cantidad = int(input("Dato erroneo. Digite la cantidad de jugadores (2-4): "))
avance1 = 0
if cantidad > 0:
    jugador1 = turtle.Turtle()
    jugador1.shape("square")
    jugador1.color("black", "red")
    jugador1.penup()
    ubicar1(0)
avance2 = 0
if cantidad > 1:
    jugador2 = turtle.Turtle()
    jugador2.shape("square")
    jugador2.color("black", "blue")
    jugador2.penup()
    ubicar2(0)
avance3 = 0
if cantidad > 2:
    jugador3 = turtle.Turtle()
    jugador3.shape("square")
    jugador3.color("black", "yellow")
    jugador3.penup()
    ubicar3(0)
avance4 = 0
if cantidad > 3:
    jugador4 = turtle.Turtle()
    jugador4.shape("square")
    jugador4.color("black", "green")
    jugador4.penup()
    ubicar4(0)

bandera = True
quien = 1
while bandera:
    print("TURNO JUGADOR", quien)
    lanzamiento = input("Digite l: ")
    if lanzamiento != "l":
        print("No digito l")
    elif quien == 1:
        dado = random.randint(1, 6)
        print("Su dado es:", dado)
        avance1 = avance1 + dado
        if avance1 > 65:
            ubicar1(65)
            exceso = avance1 - 65
            avance1 = 65 - exceso
        ubicar1(avance1)
        if avance2 > 0 and jugador2.position() == jugador1.position():
            avance2 = 0
            ubicar2(0)
            print("Jugador 2 comienza desde el inicio")
        if avance3 > 0 and jugador3.position() == jugador1.position():
            avance3 = 0
            ubicar3(0)
            print("Jugador 3 comienza desde el inicio")
        if avance4 > 0 and jugador4.position() == jugador1.position():
            avance4 = 0
            ubicar4(0)
            print("Jugador 4 comienza desde el inicio")
        if avance1 == 65:
            print("JUGADOR 1 GANA")
            bandera = False
        if dado < 6:
            quien = 1 % cantidad + 1
    elif quien == 2:
        dado = random.randint(1, 6)
        print("Su dado es:", dado)
        avance2 = avance2 + dado
        if avance2 > 65:
            ubicar2(65)
            exceso = avance2 - 65
            avance2 = 65 - exceso
        ubicar2(avance2)
        if avance1 > 0 and jugador1.position() == jugador2.position():
            avance1 = 0
            ubicar1(0)
            print("Jugador 1 comienza desde el inicio")
        if avance3 > 0 and jugador3.position() == jugador2.position():
            avance3 = 0
            ubicar3(0)
            print("Jugador 3 comienza desde el inicio")
        if avance4 > 0 and jugador4.position() == jugador2.position():
            avance4 = 0
            ubicar4(0)
            print("Jugador 4 comienza desde el inicio")
        if avance2 == 65:
            print("JUGADOR 2 GANA")
            bandera = False
        if dado < 6:
            quien = 2 % cantidad + 1
    elif quien == 3:
        dado = random.randint(1, 6)
        print("Su dado es:", dado)
        avance3 = avance3 + dado
        if avance3 > 65:
            ubicar3(65)
            exceso = avance3 - 65
            avance3 = 65 - exceso
        ubicar3(avance3)
        if avance1 > 0 and jugador1.position() == jugador3.position():
            avance1 = 0
            ubicar1(0)
            print("Jugador 1 comienza desde el inicio")
        if avance2 > 0 and jugador2.position() == jugador3.position():
            avance2 = 0
            ubicar2(0)
            print("Jugador 2 comienza desde el inicio")
        if avance4 > 0 and jugador4.position() == jugador3.position():
            avance4 = 0
            ubicar4(0)
            print("Jugador 4 comienza desde el inicio")
        if avance3 == 65:
            print("JUGADOR 3 GANA")
            bandera = False
        if dado < 6:
            quien = 3 % cantidad + 1
    elif quien == 4:
        dado = random.randint(1, 6)
        print("Su dado es:", dado)
        avance4 = avance4 + dado
        if avance4 > 65:
            ubicar4(65)
            exceso = avance4 - 65
            avance4 = 65 - exceso
        ubicar4(avance4)
        if avance1 > 0 and jugador1.position() == jugador4.position():
            avance1 = 0
            ubicar1(0)
            print("Jugador 1 comienza desde el inicio")
        if avance2 > 0 and jugador2.position() == jugador4.position():
            avance2 = 0
            ubicar2(0)
            print("Jugador 2 comienza desde el inicio")
        if avance3 > 0 and jugador3.position() == jugador4.position():
            avance3 = 0
            ubicar3(0)
            print("Jugador 3 comienza desde el inicio")
        if avance4 == 65:
            print("JUGADOR 4 GANA")
            bandera = False
        if dado < 6:
            quien = 4 % cantidad + 1
