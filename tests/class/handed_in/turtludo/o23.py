from turtle import Turtle, Screen
import random

pant = Screen()
pant.tracer(0)
m = Turtle()
m.hideturtle()

def brazo(color):
    f = 0
    while f < 7:
        c = 0
        while c < 3:
            m.penup()
            m.forward(20 + 40 * f)
            m.left(90)
            m.forward(-60 + 40 * c)
            m.pendown()
            if c == 1 and f < 6:
                m.fillcolor(color)
            else:
                m.fillcolor("white")
            m.begin_fill()
            for i in range(4):
                m.forward(40)
                m.right(90)
            m.end_fill()
            m.penup()
            m.right(90)
            m.goto(0, 0)
            c = c + 1
        f = f + 1
    m.left(90)

brazo("blue")
brazo("green")
brazo("red")
brazo("yellow")
pant.tracer(1)

def reiniciar(j):
    recorrido[j] = 0
    ficha[j].goto(salida[j])
    ficha[j].setheading(mirando[j])

def mover(j, d):
    for i in range(d):
        if recorrido[j] == 65:
            ficha[j].back(40 * (d - i))
            recorrido[j] = 65 - (d - i)
            return
        ficha[j].forward(40)
        recorrido[j] = recorrido[j] + 1
        r = recorrido[j]
        if r == 3:
            ficha[j].left(90)
        elif r == 9:
            ficha[j].right(90)
        elif r == 15 or r == 17:
            ficha[j].left(90)
        elif r == 23:
            ficha[j].right(90)
        elif r == 29 or r == 31:
            ficha[j].left(90)
        elif r == 37:
            ficha[j].right(90)
        elif r == 43 or r == 45:
            ficha[j].left(90)
        elif r == 51:
            ficha[j].right(90)
        elif r == 57 or r == 58:
            ficha[j].left(90)

salida = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
mirando = {1: 270, 2: 90, 3: 0, 4: 180}
pintura = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
ficha = {}
recorrido = {}

total = input("Total de jugadores -> ")
while total != "2" and total != "3" and total != "4":
    total = input("Mal. Total de jugadores -> ")
total = int(total)
for j in range(1, total + 1):
    ficha[j] = Turtle()
    ficha[j].shape("turtle")
    ficha[j].color("black", pintura[j])
    ficha[j].penup()
    reiniciar(j)

va = 1
ganador = 0
while ganador == 0:
    print("Va el jugador", va)
    while input("l -> ") != "l":
        print("solo l")
    d = random.randint(1, 6)
    print("Tu número es", d)
    mover(va, d)
    for j in ficha:
        if j != va and ficha[j].distance(ficha[va]) < 20:
            print("Jugador", j, "eliminado, parte de nuevo")
            reiniciar(j)
    if recorrido[va] == 65:
        ganador = va
    if d != 6:
        if va == 1:
            va = 2
        elif va == 2 and total == 2:
            va = 1
        elif va == 2:
            va = 3
        elif va == 3:
            va = 1
        elif va == 4:
            va = 1
print("El ganador fue el jugador " + ganador)
pant.exitonclick()
