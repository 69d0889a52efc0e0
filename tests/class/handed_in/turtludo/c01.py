import turtle
import random

lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def cuadrito(x, y, c):
    lapiz.penup()
    lapiz.goto(x-20, y-20)
    lapiz.pendown()
    lapiz.color("black", c)
    lapiz.begin_fill()
    for i in range(4):
        lapiz.forward(40)
        lapiz.left(90)
    lapiz.end_fill()

for a in range(-280, 281, 40):
    for b in (-40, 0, 40):
        cuadrito(a, b, "white")
        cuadrito(b, a, "white")
for a in range(40, 241, 40):
    cuadrito(-a, 0, "red")
    cuadrito(a, 0, "blue")
    cuadrito(0, -a, "yellow")
    cuadrito(0, a, "green")

def nueva(c, x, y, mira):
    t = turtle.Turtle()
    t.shape("turtle")
    t.color("black", c)
    t.penup()
    t.goto(x, y)
    t.setheading(mira)
    return t

def doblar(p):
    if p in (3, 15, 17, 29, 31, 43, 45, 56, 57):
        return 90
    if p in (9, 23, 37, 51):
        return -90
    return 0

casas = [("red", -280, 80, 270), ("blue", 280, -80, 90), ("yellow", -80, -280, 0), ("green", 80, 280, 180)]
n = int(input("Cuantos van a jugar? "))
while n < 2 or n > 4:
    n = int(input("Nooo, de 2 a 4: "))
fichas = [nueva(*casas[i]) for i in range(n)]
pasos = [0]*n
j = 0
while True:
    while input("Jugador " + str(j+1) + " aprieta l: ") != "l":
        print("esa no es la l")
    d = random.randint(1, 6)
    print("te salio un", d)
    f = fichas[j]
    falta = d
    while falta > 0 and pasos[j] < 63:
        f.forward(40)
        pasos[j] += 1
        f.left(doblar(pasos[j]))
        falta -= 1
    if falta > 0:
        print("te pasaste por", falta)
        f.backward(40*falta)
        pasos[j] -= falta
    if pasos[j] == 63:
        break
    for k in range(n):
        if k != j and f.distance(fichas[k]) < 5:
            print("chao jugador", k+1)
            fichas[k].goto(casas[k][1], casas[k][2])
            fichas[k].setheading(casas[k][3])
            pasos[k] = 0
    if d != 6:
        j = (j+1) % n
print("GANO EL JUGADOR", j+1, "!!!")
turtle.done()
