from turtle import *
import random

title("TURTLUDO")
speed(0)
ht()

borde = [(-280, 40), (-280, 0)]
for x in range(-280, -40, 40): borde.append((x, -40))
for y in range(-40, -280, -40): borde.append((-40, y))
borde += [(-40, -280), (0, -280)]
for y in range(-280, -40, 40): borde.append((40, y))
for x in range(40, 280, 40): borde.append((x, -40))
borde += [(280, -40), (280, 0)]
for x in range(280, 40, -40): borde.append((x, 40))
for y in range(40, 280, 40): borde.append((40, y))
borde += [(40, 280), (0, 280)]
for y in range(280, 40, -40): borde.append((-40, y))
for x in range(-40, -280, -40): borde.append((x, 40))

rojo = [(-280, 80)] + borde + borde[0:2] + [(x, 0) for x in range(-240, 0, 40)]
azul = [(280, -80)] + borde[28:] + borde[:30] + [(x, 0) for x in range(240, 0, -40)]
amarillo = [(-80, -280)] + borde[14:] + borde[:16] + [(0, y) for y in range(-240, 0, 40)]
verde = [(80, 280)] + borde[42:] + borde[:44] + [(0, y) for y in range(240, 0, -40)]
caminos = [rojo, azul, amarillo, verde]
colores = ["red", "blue", "yellow", "green"]
nombres = ["ROJO", "AZUL", "AMARILLO", "VERDE"]

def casilla(p, c):
    pu(); goto(p[0] - 20, p[1] + 20); pd()
    fillcolor(c)
    begin_fill()
    for i in range(4):
        fd(40); rt(90)
    end_fill()

for p in borde:
    casilla(p, "white")
for k in range(4):
    for p in caminos[k][-6:]:
        casilla(p, colores[k])

print("*********** TURTLUDO ***********")
cant = input("Cuantos van a jugar? ")
while cant != "2" and cant != "3" and cant != "4":
    cant = input("Error!! solo 2, 3 o 4. Cuantos van a jugar? ")
cant = int(cant)

fichas = []
avance = []
for k in range(cant):
    t = Turtle("circle")
    t.pu()
    t.color("black", colores[k])
    t.goto(caminos[k][0])
    fichas.append(t)
    avance.append(0)

def tirar():
    return str(random.randint(1, 6))

k = 0
while True:
    print()
    print("Le toca al", nombres[k])
    while input("Apreta l: ") != "l":
        print("esa no es la l")
    dado = tirar()
    print("Te salio " + dado)
    nuevo = avance[k] + int(dado)
    if nuevo > 64:
        print("Te pasaste, retrocedes")
        nuevo = 128 - nuevo
    avance[k] = nuevo
    fichas[k].goto(caminos[k][nuevo])
    for o in range(cant):
        if o != k and caminos[o][avance[o]] == caminos[k][nuevo]:
            print(nombres[k], "se comio al", nombres[o])
            avance[o] = 0
            fichas[o].goto(caminos[o][0])
    if nuevo == 64:
        print("FELICIDADES JUGADOR " + str(k + 1) + ", GANASTE!!!")
        break
    if dado == 6:
        print("Tiras de nuevo")
    else:
        k = k + 1
        if k == cant:
            k = 0
