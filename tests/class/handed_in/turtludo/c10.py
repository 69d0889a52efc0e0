import turtle
import random

MAPA = "aaaddddddaaaaaaddwwwwwwddddddwwiiiiiiwwwwwwiiaaaaaaiiiiiadddddd"
ANG = {"d": 0, "w": 90, "i": 180, "a": 270}
datos = [["red", (-280, 80), 0], ["blue", (280, -80), 180],
         ["yellow", (-80, -280), 90], ["green", (80, 280), 270]]

def dibujo():
    s = turtle.Turtle("square")
    s.speed(0)
    s.up()
    s.turtlesize(2, 2, 1)
    for c, inicio, extra in datos:
        s.goto(inicio)
        for k in range(62):
            s.seth(ANG[MAPA[k]] + extra)
            s.fd(40)
            s.fillcolor(c if k >= 56 else "ivory")
            s.stamp()
    s.ht()

def mover(i, cuanto):
    t = piezas[i]
    sobra = max(0, llevo[i] + cuanto - len(MAPA))
    for k in range(cuanto - sobra):
        t.seth(ANG[MAPA[llevo[i]]] + datos[i][2])
        t.fd(40)
        llevo[i] += 1
    for k in range(sobra):
        t.bk(40)
        llevo[i] -= 1

def choque(i):
    for k in range(len(piezas)):
        if k != i and piezas[k].distance(piezas[i]) < 1:
            piezas[k].goto(datos[k][1])
            llevo[k] = 0
            print("Pisaste al player", k+1, "jaja")

dibujo()
players = int(input("Cantidad de players: "))
while players > 4 or players < 1:
    print("Se juega de a 2, 3 o 4")
    players = int(input("Cantidad de players: "))
piezas = []
llevo = []
for i in range(players):
    t = turtle.Turtle("turtle")
    t.up()
    t.fillcolor(datos[i][0])
    t.goto(datos[i][1])
    piezas.append(t)
    llevo.append(0)
i = 0
while max(llevo) < len(MAPA):
    tecla = input("Player " + str(i+1) + " tira el dado con l: ")
    if tecla == "l":
        cara = int(random.random()*6) + 1
        print("Sacaste", cara, ":D")
        mover(i, cara)
        choque(i)
        if cara != 6:
            i = (i+1) % players
print("GG, gana el player", llevo.index(len(MAPA)) + 1)
turtle.mainloop()
