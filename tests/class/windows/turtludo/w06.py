# -*- coding: cp1252 -*-
from turtle import *
from random import *
import time, os

def armar(x, y, ang):
    guia = Turtle()
    guia.ht()
    guia.speed(0)
    guia.pu()
    guia.goto(x, y)
    guia.seth(ang)
    lista = [(x, y)]
    for largo, giro in zip([3,6,6,2,6,6,2,6,6,2,6,5,1,6], "IDIIDIIDIIDIII"):
        while largo > 0:
            guia.fd(40)
            lista.append((int(round(guia.xcor())), int(round(guia.ycor()))))
            largo = largo - 1
        if giro == "I":
            guia.lt(90)
        else:
            guia.rt(90)
    return lista

inicio = time.clock()
R = [armar(-280,80,270), armar(280,-80,90), armar(-80,-280,0), armar(80,280,180)]
speed(0)
for x, y in R[0][1:57]:
    pu()
    goto(x + 20, y + 20)
    pd()
    goto(x - 20, y + 20)
    goto(x - 20, y - 20)
    goto(x + 20, y - 20)
    goto(x + 20, y + 20)
ht()
os.system("CLS")
jug = input("Nº de jugadores: ")
while jug < 2 or jug > 4:
    print "Número no válido"
    jug = input("Nº de jugadores: ")
T = []
P = []
while len(T) < jug:
    t = Turtle("turtle")
    t.color(["red", "blue", "yellow", "green"][len(T)])
    t.pu()
    t.goto(R[len(T)][0])
    T.append(t)
    P.append(0)
a = -1
while max(P) != 63:
    a = (a + 1) % jug
    print "--- Jugador", a + 1, "---"
    while raw_input("Lanzar (l): ") != "l":
        print "Debe ser l"
    cara = randint(1, 6)
    print "El dado marcó", cara
    sentido = 1
    while cara > 0:
        P[a] += sentido
        T[a].goto(R[a][P[a]])
        if P[a] == 63:
            sentido = -1
        cara -= 1
    for b in range(jug):
        if b != a and R[b][P[b]] == R[a][P[a]]:
            P[b] = 0
            T[b].goto(R[b][0])
    if cara == 6:
        print "Tira de nuevo"
        a -= 1
print "Ganó el jugador", a + 1
print "Duración:", int(time.clock() - inicio), "segundos"
