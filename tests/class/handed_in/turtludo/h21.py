import turtle
import random
import time

U = 30
pR = 0
pA = 0
pM = 0
pV = 0

def rojoxy(p):
    x = -7
    y = 2
    i = 1
    while i <= p:
        if i <= 3 or 10 <= i <= 15 or 46 <= i <= 51 or i == 57:
            y = y - 1
        elif 18 <= i <= 23 or 30 <= i <= 31 or 38 <= i <= 43:
            y = y + 1
        elif 32 <= i <= 37 or 44 <= i <= 45 or 52 <= i <= 56:
            x = x - 1
        else:
            x = x + 1
        i = i + 1
    return x * U, y * U

def xy(quien, p):
    x, y = rojoxy(p)
    if quien == 2: return -x, -y
    if quien == 3: return -y, x
    if quien == 4: return y, -x
    return x, y

def suelo(quien, p, c):
    lap.goto(xy(quien, p))
    lap.color("black", c)
    lap.stamp()

def armar(quien, c):
    p = 1
    while p < 63:
        if p < 15: suelo(quien, p, "white")
        if p > 56: suelo(quien, p, c)
        p = p + 1
    f = turtle.Turtle("circle")
    f.hideturtle()
    f.penup()
    f.color("black", c)
    f.goto(xy(quien, 0))
    return f

def correr(quien, f, p, d):
    mas = 1
    while d > 0:
        if p == 63: mas = -1
        p = p + mas
        f.goto(xy(quien, p))
        d = d - 1
    return p

lap = turtle.Turtle("square")
lap.hideturtle()
lap.penup()
lap.speed(0)
lap.shapesize(1.5)
fR = armar(1, "red")
fA = armar(2, "blue")
fM = armar(3, "yellow")
fV = armar(4, "green")
input("TURTLUDO 3000 --- ENTER PARA EMPEZAR")
J = int(input("JUGADORES: "))
while J < 2 or J > 4:
    J = int(input("NOOO, ENTRE 2 Y 4: "))
fR.showturtle()
fA.showturtle()
if J > 2: fM.showturtle()
if J > 3: fV.showturtle()
T = 1
G = 0
while G == 0:
    if input("JUGADOR " + str(T) + " TIRA CON L: ").upper() == "L":
        print("RODANDO...")
        time.sleep(0.3)
        D = random.randint(1, 6)
        print("SALE", D)
        if T == 1:
            pR = correr(1, fR, pR, D)
            cae = xy(1, pR)
        if T == 2:
            pA = correr(2, fA, pA, D)
            cae = xy(2, pA)
        if T == 3:
            pM = correr(3, fM, pM, D)
            cae = xy(3, pM)
        if T == 4:
            pV = correr(4, fV, pV, D)
            cae = xy(4, pV)
        if T != 1 and xy(1, pR) == cae:
            pR = 0
            fR.goto(xy(1, 0))
            print("CHAO ROJO")
        if T != 2 and xy(2, pA) == cae:
            pA = 0
            fA.goto(xy(2, 0))
            print("CHAO AZUL")
        if T != 3 and xy(3, pM) == cae:
            pM = 0
            fM.goto(xy(3, 0))
            print("CHAO AMARILLO")
        if T != 4 and xy(4, pV) == cae:
            pV = 0
            fV.goto(xy(4, 0))
            print("CHAO VERDE")
        if cae == (0, 0):
            G = T
        elif D != 6:
            T = T % J + 1
print("EL JUGADOR", G, "ES EL GANADOR")
input("ENTER PARA CERRAR")
