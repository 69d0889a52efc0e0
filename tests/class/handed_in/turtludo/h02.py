from turtle import *
from random import randint

def cuadro(x, y, c):
    up()
    goto(x - 20, y - 20)
    down()
    fillcolor(c)
    begin_fill()
    for lado in range(4):
        fd(40)
        lt(90)
    end_fill()

def tramo(x1, y1, x2, y2):
    lista = [(x1, y1)]
    while (x1, y1) != (x2, y2):
        if x1 < x2: x1 += 40
        elif x1 > x2: x1 -= 40
        elif y1 < y2: y1 += 40
        else: y1 -= 40
        lista.append((x1, y1))
    return lista

rojo = [(-280, 80)] + tramo(-280, 40, -280, 0) + tramo(-280, -40, -40, -40)
rojo += tramo(-40, -40, -40, -280) + [(0, -280)] + tramo(40, -280, 40, -40)
rojo += tramo(40, -40, 280, -40) + [(280, 0)] + tramo(280, 40, 40, 40)
rojo += tramo(40, 40, 40, 280) + [(0, 280)] + tramo(-40, 280, -40, 40)
rojo += tramo(-40, 40, -240, 40) + tramo(-240, 0, 0, 0)
azul = [(-x, -y) for x, y in rojo]
amarillo = [(-y, x) for x, y in rojo]
verde = [(y, -x) for x, y in rojo]
caminos = [rojo, azul, amarillo, verde]
pinturas = ["red", "blue", "yellow", "green"]
nombres = ["ROJO", "AZUL", "AMARILLO", "VERDE"]
final = len(rojo) - 1

tracer(False)
ht()
for x, y in rojo[1:]:
    cuadro(x, y, "white")
cuadro(-240, 40, "white")
for i in range(4):
    for x, y in caminos[i][-7:-1] + caminos[i][:1]:
        cuadro(x, y, pinturas[i])
tracer(True)

print("~~~~~~~~ T U R T L U D O ~~~~~~~~")
n = int(input("Cuantas personas juegan hoy? "))
while n > 4 or n < 2:
    n = int(input("Imposible, de 2 a 4. Cuantas? "))
fichas = []
donde = []
for i in range(n):
    t = Turtle("circle")
    t.up()
    t.color("black", pinturas[i])
    t.goto(caminos[i][0])
    fichas.append(t)
    donde.append(0)

j = 0
while final not in donde:
    if input("Le toca al " + nombres[j] + " (l): ") != "l":
        continue
    dado = randint(1, 6)
    print("El dado dice", dado)
    s = 1
    for i in range(dado):
        if donde[j] == final:
            s = -1
        donde[j] += s
        fichas[j].goto(caminos[j][donde[j]])
    for i in range(n):
        if i != j and caminos[i][donde[i]] == caminos[j][donde[j]]:
            print(nombres[i], "fue comido")
            donde[i] = 0
            fichas[i].goto(caminos[i][0])
    if dado != 6:
        j = (j + 1) % n
print("Felicitaciones jugador", donde.index(final) + 1, "ganaste")
done()
