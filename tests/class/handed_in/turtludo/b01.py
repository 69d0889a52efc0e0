# Tarea 1 progra
import turtle
import random

lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def cuadrito(x, y, color):
    lapiz.penup()
    lapiz.goto(x - 20, y - 20)
    lapiz.pendown()
    lapiz.fillcolor(color)
    lapiz.begin_fill()
    for i in range(4):
        lapiz.forward(40)
        lapiz.left(90)
    lapiz.end_fill()

def armar(x, y, angulo):
    lista = [(x, y)]
    tramos = [(3, 90), (6, -90), (6, 90), (2, 90), (6, -90), (6, 90), (2, 90),
              (6, -90), (6, 90), (2, 90), (6, -90), (5, 90), (1, 90), (6, 0)]
    for largo, giro in tramos:
        for i in range(largo):
            if angulo == 0: x += 40
            if angulo == 90: y += 40
            if angulo == 180: x -= 40
            if angulo == 270: y -= 40
            lista.append((x, y))
        angulo = (angulo + giro) % 360
    return lista

caminos = [armar(-280, 80, 270), armar(280, -80, 90), armar(-80, -280, 0), armar(80, 280, 180)]
colores = ["red", "blue", "yellow", "green"]
for c in caminos[0][1:57]:
    cuadrito(c[0], c[1], "white")
for j in range(4):
    for c in caminos[j][57:63]:
        cuadrito(c[0], c[1], colores[j])

n = int(input("Cuantos juegan? "))
while n < 2 or n > 4:
    n = int(input("Nop, de 2 a 4. Cuantos juegan? "))
fichas = []
for j in range(n):
    f = turtle.Turtle("turtle")
    f.color("black", colores[j])
    f.penup()
    f.goto(caminos[j][0])
    fichas.append(f)
pos = [0] * n
j = 0
while 63 not in pos:
    while input("J" + str(j + 1) + " >> (l) ") != "l":
        print("con la ele")
    d = random.randint(1, 6)
    print("dado:", d)
    s = 1
    for i in range(d):
        if pos[j] == 63:
            s = -1
        pos[j] += s
        fichas[j].goto(caminos[j][pos[j]])
    for k in range(n):
        if k != j and caminos[k][pos[k]] == caminos[j][pos[j]]:
            print("J" + str(k + 1), "pa la casa")
            pos[k] = 0
            fichas[k].goto(caminos[k][0])
    if d != 6:
        j = (j + 1) % n
print("Gana el jugador", pos.index(63) + 1)
