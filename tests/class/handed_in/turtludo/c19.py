import turtle
import random

izq = [3, 15, 17, 29, 31, 43, 45, 56, 57]
der = [9, 23, 37, 51]

def preparar(color, x, y, h):
    t = turtle.Turtle()
    t.speed(0)
    t.penup()
    t.goto(x, y)
    t.setheading(h)
    t.shape("square")
    t.shapesize(2)
    huellas = [(x, y)]
    for n in range(1, 64):
        t.forward(40)
        huellas.append((round(t.xcor()), round(t.ycor())))
        if n < 63:
            t.fillcolor(color if n > 56 else "white")
            t.stamp()
        if n in izq:
            t.left(90)
        if n in der:
            t.right(90)
    t.hideturtle()
    return huellas

def ficha(color, donde):
    t = turtle.Turtle("turtle")
    t.penup()
    t.fillcolor(color)
    t.goto(donde)
    return t

def turno(j):
    while input("Jugador N°" + str(j) + ", ingresa la letra l: ") != "l":
        print("Intenta de nuevo")
    dado = random.randint(1, 6)
    print("Has obtenido un", dado)
    signo = 1
    for i in range(dado):
        casilla[j] += signo
        fichas[j].goto(via[j][casilla[j]])
        if casilla[j] == 63:
            signo = -1
    if casilla[j] == 63:
        print("El Jugador N°" + str(j), "ganó la partida")
        raise SystemExit
    for k in fichas:
        if k != j and via[k][casilla[k]] == via[j][casilla[j]]:
            print("Jugador N°" + str(k), "retorna al comienzo")
            casilla[k] = 0
            fichas[k].goto(via[k][0])
    if dado == 6:
        turno(j)

via = {1: preparar("red", -280, 80, 270), 2: preparar("blue", 280, -80, 90),
       3: preparar("yellow", -80, -280, 0), 4: preparar("green", 80, 280, 180)}
casilla = {1: 0, 2: 0, 3: 0, 4: 0}
cantidad = int(input("Ingresa el número de jugadores: "))
while cantidad < 2 or cantidad > 4:
    cantidad = int(input("Número no permitido, ingresa otro: "))
fichas = {1: ficha("red", via[1][0]), 2: ficha("blue", via[2][0])}
if cantidad >= 3:
    fichas[3] = ficha("yellow", via[3][0])
if cantidad == 4:
    fichas[4] = ficha("green", via[4][0])
while True:
    turno(1)
    turno(2)
    if cantidad == 3:
        turno(3)
    elif cantidad == 4:
        turno(4)
