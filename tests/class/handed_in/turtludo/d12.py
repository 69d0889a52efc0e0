import turtle
import random

def xy(color, p):
    if p == 0:
        x = -280; y = 80
        vueltas = color
    elif p > 56:
        x = (p-63)*40; y = 0
        vueltas = color
    else:
        vueltas = color + (p-1)//14
        r = (p-1) % 14
        if r < 3:
            x = -280; y = 40-40*r
        elif r < 9:
            x = -280+40*(r-2); y = -40
        else:
            x = -40; y = -40-40*(r-8)
    while vueltas > 0:
        x, y = -y, x
        vueltas = vueltas-1
    return (x, y)

lado = [None, 0, 2, 1, 3]
tinta = [None, "red", "blue", "yellow", "green"]
sello = turtle.Turtle()
sello.shape("square")
sello.turtlesize(2, 2)
sello.penup()
sello.speed(0)
sello.fillcolor("white")
for p in range(1, 57):
    sello.goto(xy(0, p))
    sello.stamp()
for i in range(1, 5):
    sello.fillcolor(tinta[i])
    for p in range(57, 63):
        sello.goto(xy(lado[i], p))
        sello.stamp()
sello.hideturtle()

input("TURTLUDO v2 - presione ENTER para comenzar")
players = int(input("Cantidad de players: "))
while players < 2 or players > 4:
    players = int(input("Nooo, entre 2 y 4: "))
mono = [None]
va = [0, 0, 0, 0, 0]
for i in range(1, players+1):
    m = turtle.Turtle()
    m.shape("triangle")
    m.fillcolor(tinta[i])
    m.penup()
    m.goto(xy(lado[i], 0))
    mono.append(m)
turno = 1
termino = 0
while termino == 0:
    print("Juega el", turno)
    tecla = input("lanza con l: ")
    while tecla != "l":
        tecla = input("lanza con l: ")
    tiro = int(random.random()*6)+1
    print("sacaste", tiro)
    delta = 1
    for i in range(tiro):
        va[turno] += delta
        mono[turno].goto(xy(lado[turno], va[turno]))
        if va[turno] == 63:
            delta = -1
    for i in range(1, players+1):
        if i != turno and mono[i].pos() == mono[turno].pos():
            va[i] = 0
            mono[i].goto(xy(lado[i], 0))
            print("te comiste al", i)
    if va[turno] == 63:
        termino = 1
    if tiro != 6:
        turno = turno+1
        if turno > players:
            turno = 1
print("GAME OVER, gana el jugador", turno)
