import turtle
import random
import os

L = 30  # casillas mas chicas para que quepa en el notebook
COL = ["red", "blue", "yellow", "green"]
NOM = ["Rojo", "Azul", "Amarillo", "Verde"]

X = [-7]*3 + [-6, -5, -4, -3, -2] + [-1]*7 + [0] + [1]*7 + [2, 3, 4, 5, 6]
Y = [1, 0] + [-1]*7 + [-2, -3, -4, -5, -6] + [-7]*3 + [-6, -5, -4, -3, -2] + [-1]*6
X = X + [-a for a in X]
Y = Y + [-a for a in Y]
SALE = [0, 28, 14, 42]
BASE = [(-7, 2), (7, -2), (-2, -7), (2, 7)]
EJE = [(-1, 0), (1, 0), (0, -1), (0, 1)]
META = 65  # vuelta entera hasta la boca de la flecha y despues adentro

def coord(j, p):
    if p == 0:
        return BASE[j][0] * L, BASE[j][1] * L
    if p <= 58:
        i = (SALE[j] + p - 1) % 56
        return X[i] * L, Y[i] * L
    return EJE[j][0] * (META - p) * L, EJE[j][1] * (META - p) * L

def caja(x, y, c):
    d.penup()
    d.setpos(x - L / 2, y - L / 2)
    d.pendown()
    d.fillcolor(c)
    d.begin_fill()
    for i in range(4):
        d.forward(L)
        d.left(90)
    d.end_fill()

def partida():
    n = input("Indique el total de jugadores: ")
    while n != "2" and n != "3" and n != "4":
        n = input("Tienen que ser entre dos y cuatro jugadores: ")
    n = int(n)
    pos = [0] * n
    for j in range(4):
        F[j].hideturtle()
    for j in range(n):
        F[j].goto(coord(j, 0))
        F[j].showturtle()
    j = 0
    while True:
        if input("\nTurno de " + NOM[j] + " - tecla L: ").upper() != "L":
            continue
        dado = random.randint(1, 6)
        print(NOM[j], "saca", dado, "o" * dado)
        ida = min(dado, META - pos[j])
        for s in [1] * ida + [-1] * (dado - ida):
            pos[j] += s
            F[j].goto(coord(j, pos[j]))
        if pos[j] == META:
            return j
        for k in range(n):
            if k != j and coord(k, pos[k]) == coord(j, pos[j]):
                pos[k] = 0
                F[k].goto(coord(k, 0))
                print(NOM[k], "pierde todo lo avanzado")
        print("Faltan:", ", ".join(NOM[k] + " " + str(META - pos[k]) for k in range(n)))
        if dado != 6:
            j = (j + 1) % n

d = turtle.Turtle()
d.hideturtle()
d.speed("fastest")
for i in range(56):
    caja(X[i] * L, Y[i] * L, "white")
F = []
for j in range(4):
    for p in range(59, META):
        caja(*coord(j, p), COL[j])
    f = turtle.Turtle("turtle", visible=False)
    f.penup()
    f.color("black", COL[j])
    F.append(f)

otra = "si"
while otra.lower() in ("si", "sí", "s"):
    os.system("cls")
    print("*" * 12, "TURTLUDO", "*" * 12)
    print("El ganador es el jugador", partida() + 1)
    otra = input("¿Revancha? (Si/No): ")
