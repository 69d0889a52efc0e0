import turtle
import random

lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def casilla(x, y, color):
    lapiz.penup()
    lapiz.goto(x - 20, y - 20)
    lapiz.pendown()
    lapiz.fillcolor(color)
    lapiz.begin_fill()
    for i in range(4):
        lapiz.forward(40)
        lapiz.left(90)
    lapiz.end_fill()

def girar(lista):
    nueva = []
    for x, y in lista:
        nueva.append((-y, x))
    return nueva

brazo = [(-280, 40), (-280, 0)]
for x in range(-280, 0, 40):
    brazo.append((x, -40))
for y in range(-80, -280, -40):
    brazo.append((-40, y))

rojo = [(-280, 80)]
for i in range(4):
    rojo = rojo + brazo
    brazo = girar(brazo)
for x in range(-240, 40, 40):
    rojo.append((x, 0))
amarillo = girar(rojo)
azul = girar(amarillo)
verde = girar(azul)
caminos = [rojo, azul, amarillo, verde]
colores = ["red", "blue", "yellow", "green"]

for c in rojo[1:57]:
    casilla(c[0], c[1], "white")
for i in range(4):
    for c in caminos[i][57:63]:
        casilla(c[0], c[1], colores[i])

n = input("Cuantos van a jugar? ")
while n != "2" and n != "3" and n != "4":
    n = input("Nop. Tienen que ser 2, 3 o 4: ")
n = int(n)

fichas = []
for i in range(n):
    f = turtle.Turtle("turtle")
    f.color("black", colores[i])
    f.penup()
    f.goto(caminos[i][0])
    fichas.append(f)

va = [0, 0, 0, 0]
t = 0
while 63 not in va:
    while input("J" + str(t + 1) + " (l = lanzar) > ") != "l":
        print("esa no es la l")
    d = random.randint(1, 6)
    print("  salio", d)
    sentido = 1
    for k in range(d):
        if va[t] == 63:
            sentido = -1
        va[t] += sentido
        fichas[t].goto(caminos[t][va[t]])
    for o in range(n):
        if o != t and caminos[o][va[o]] == caminos[t][va[t]]:
            print("  J" + str(o + 1), "pa la casa")
            va[o] = 0
            fichas[o].goto(caminos[o][0])
    if d != 6:
        t = (t + 1) % n
print("GANA EL JUGADOR", va.index(63) + 1)
