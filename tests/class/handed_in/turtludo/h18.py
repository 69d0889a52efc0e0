# TurtLudo con marcador dibujado al lado
import turtle
import random

turtle.setup(900, 660)
ETIQ = ["Rojo", "Azul", "Amarillo", "Verde"]
TINT = ["red", "blue", "yellow", "green"]
sig = {}
contorno = [(-280, 40), (-280, -40), (-40, -40), (-40, -280), (40, -280), (40, -40),
            (280, -40), (280, 40), (40, 40), (40, 280), (-40, 280), (-40, 40), (-280, 40)]
for (a, b), (c, d) in zip(contorno, contorno[1:]):
    m = (abs(c - a) + abs(d - b)) // 40
    for s in range(m):
        sig[(a + (c - a) // m * s, b + (d - b) // m * s)] = (a + (c - a) // m * (s + 1), b + (d - b) // m * (s + 1))
BASE = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
PUERTA = [(-240, 40), (240, -40), (-40, -240), (40, 240)]
DIR = [(40, 0), (-40, 0), (0, 40), (0, -40)]
for b, e in zip(BASE, [(-280, 40), (280, -40), (-40, -280), (40, 280)]):
    sig[b] = e

def proxima(j, c):
    if c == PUERTA[j]:
        return (-6 * DIR[j][0], -6 * DIR[j][1])
    if c in sig:
        return sig[c]
    return (c[0] + DIR[j][0], c[1] + DIR[j][1])

def marcador(msg):
    tiza.clear()
    tiza.goto(320, 200)
    tiza.write(msg, font=("Arial", 11, "bold"))
    for j in range(len(aqui)):
        tiza.goto(320, 160 - 25 * j)
        tiza.write(ETIQ[j] + ": " + str(tiros[j]) + " tiros")

turtle.tracer(0)
tiza = turtle.Turtle(visible=False)
tiza.penup()
g = turtle.Turtle("square", visible=False)
g.penup()
g.shapesize(2, 2)
g.fillcolor("white")
for c in sig:
    g.goto(c)
    g.stamp()
for j in range(4):
    g.fillcolor(TINT[j])
    for s in range(1, 7):
        g.goto(-s * DIR[j][0], -s * DIR[j][1])
        g.stamp()
turtle.tracer(1)

while True:
    e = input("Jugadores en la mesa: ")
    if e.isdecimal() and int(e) in range(2, 5):
        break
    print("Se admite 2, 3 ó 4")
aqui = BASE[:int(e)]
tiros = [0] * len(aqui)
fs = []
for j in range(len(aqui)):
    fs.append(turtle.Turtle("arrow"))
    fs[j].penup()
    fs[j].color("black", TINT[j])
    fs[j].goto(aqui[j])

j = 0
while (0, 0) not in aqui:
    if input(ETIQ[j] + " ¿lanzas? (l) ").lower() != "l":
        continue
    v = int(random.random() * 6) + 1
    tiros[j] += 1
    marcador(ETIQ[j] + " sacó " + str(v))
    reversa = False
    for s in range(v):
        if aqui[j] == (0, 0):
            reversa = True
        if reversa:
            aqui[j] = (aqui[j][0] - DIR[j][0], aqui[j][1] - DIR[j][1])
        else:
            aqui[j] = proxima(j, aqui[j])
        fs[j].goto(aqui[j])
    for o in range(len(aqui)):
        if o != j and aqui[o] == aqui[j]:
            aqui[o] = BASE[o]
            fs[o].goto(BASE[o])
    if v != 6:
        j = (j + 1) % len(aqui)
fin = "Ganó el jugador " + str(aqui.index((0, 0)) + 1)
marcador(fin)
print(fin)
turtle.done()
