import turtle
import random

# cada jugador: [tortuga, casilla del borde (-1 = base), pasos dados]
entrada = [0, 28, 14, 42]
partida = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
tinta = ["red", "blue", "yellow", "green"]
hacia = [0, 180, 90, 270]
borde = []

def tablero():
    z = turtle.Turtle()
    z.speed(0)
    z.up()
    z.shape("square")
    z.turtlesize(2)
    z.color("black", "light gray")
    z.goto(-280, 40)
    z.seth(270)
    while len(borde) < 56:
        z.stamp()
        borde.append((round(z.xcor()), round(z.ycor())))
        z.fd(40)
        if len(borde) % 14 in (0, 2):
            z.lt(90)
        elif len(borde) % 14 == 8:
            z.rt(90)
    for c in range(4):
        z.goto(0, 0)
        z.seth(hacia[c])
        z.fillcolor(tinta[c])
        z.shape("classic")
        z.stamp()
        z.shape("square")
        for i in range(6):
            z.bk(40)
            z.stamp()
    z.ht()

def mueve(c, dado):
    yo = jug[c]
    atras = False
    while dado > 0:
        if yo[2] == 63:
            atras = True
        if atras:
            yo[0].bk(40)
            yo[2] -= 1
        elif yo[2] < 56:
            yo[1] = (entrada[c] + yo[2]) % 56
            yo[0].goto(borde[yo[1]])
            yo[2] += 1
        elif yo[2] == 56:
            yo[1] = -1
            yo[0].seth(hacia[c] - 90)
            yo[0].fd(40)
            yo[0].lt(90)
            yo[2] += 1
        else:
            yo[0].fd(40)
            yo[2] += 1
        dado -= 1
    for o in range(len(jug)):
        if o != c and yo[1] != -1 and jug[o][1] == yo[1]:
            jug[o][0].goto(partida[o])
            jug[o][1] = -1
            jug[o][2] = 0
            print("jugador", o + 1, "al inicio")

n = int(input("jugadores? "))
while not 2 <= n <= 4:
    n = int(input("solo 2 a 4, jugadores? "))
tablero()
jug = []
for c in range(n):
    w = turtle.Turtle()
    w.shape("turtle")
    w.up()
    w.color("black", tinta[c])
    w.goto(partida[c])
    jug.append([w, -1, 0])

c = 0
while True:
    if input("jugador " + str(c + 1) + " lanza (l) ") == "l":
        dado = random.randint(1, 6)
        print("salio", dado)
        mueve(c, dado)
        if jug[c][2] == 63:
            break
        if dado != 6:
            c = (c + 1) % n
print("gano jugador", c + 1)
turtle.done()
