# -*- coding: cp1252 -*-
import turtle, random, os, winsound

os.system("title TurtLudo")
os.system("color 1F")
lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.ht()

def cuadro(x, y, c):
    lapiz.up()
    lapiz.goto(x - 20, y - 20)
    lapiz.down()
    lapiz.fillcolor(c)
    lapiz.begin_fill()
    for k in range(4):
        lapiz.fd(40)
        lapiz.lt(90)
    lapiz.end_fill()

def lugar(j, p):
    giros = [0, 2, 1, 3][j]
    if p == 0:
        x, y = -280, 80
    elif p > 56:
        x, y = (p - 63) * 40, 0
    else:
        giros += (p - 1) / 14
        r = (p - 1) % 14
        if r < 3:
            x, y = -280, 40 - 40 * r
        elif r < 9:
            x, y = -280 + 40 * (r - 2), -40
        else:
            x, y = -40, -40 - 40 * (r - 8)
    while giros > 0:
        x, y = -y, x
        giros -= 1
    return x, y

col = ["red", "blue", "yellow", "green"]
for p in range(1, 57):
    cuadro(lugar(0, p)[0], lugar(0, p)[1], "white")
for j in range(4):
    for p in range(57, 63):
        cuadro(lugar(j, p)[0], lugar(j, p)[1], col[j])
n = raw_input("¿Cuántos jugadores? ")
while n not in ("2", "3", "4"):
    n = raw_input("Sólo de 2 a 4: ")
n = int(n)
fichas = []
for j in range(n):
    f = turtle.Turtle("turtle")
    f.color("black", col[j])
    f.up()
    f.goto(lugar(j, 0))
    fichas.append(f)
pos = [0] * n
j = 0
while True:
    while raw_input("Jugador %d, ingrese l: " % (j + 1)) != "l":
        print "Esa no es la letra"
    d = random.randint(1, 6)
    print "Sacó un", d
    paso = 1
    for k in range(d):
        if pos[j] == 63:
            paso = -1
        pos[j] += paso
        fichas[j].goto(lugar(j, pos[j]))
    if pos[j] == 63:
        break
    for o in range(n):
        if o != j and lugar(o, pos[o]) == lugar(j, pos[j]):
            winsound.Beep(300, 200)
            print "El jugador", o + 1, "vuelve al inicio"
            pos[o] = 0
            fichas[o].goto(lugar(o, 0))
    if d != 6:
        j = (j + 1) % n
print "¡Ganó el jugador", j + 1
os.system("pause")
