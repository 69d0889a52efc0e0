from turtle import *
from random import randrange
import ctypes

ctypes.windll.kernel32.SetConsoleTitleW("Tarea 1 - TurtLudo")
TRAMOS = [(0,-1,3),(1,0,6),(0,-1,6),(1,0,2),(0,1,6),(1,0,6),(0,1,2),
          (-1,0,6),(0,1,6),(-1,0,2),(0,-1,6),(-1,0,5),(0,-1,1),(1,0,6)]
rojo = [(-280, 80)]
for dx, dy, veces in TRAMOS:
    for i in range(veces):
        rojo.append((rojo[-1][0] + 40*dx, rojo[-1][1] + 40*dy))
azul = [(-x, -y) for x, y in rojo]
amarillo = [(-y, x) for x, y in rojo]
verde = [(y, -x) for x, y in rojo]
caminos = [rojo, azul, amarillo, verde]
colores = ["red", "blue", "yellow", "green"]
META = len(rojo) - 1

def tablero():
    setup(700, 700)
    bgcolor("SystemButtonFace")
    tracer(0)
    penup()
    shape("square")
    shapesize(2)
    color("black", "white")
    for c in rojo[1:]:
        goto(c)
        stamp()
    for i in range(4):
        fillcolor(colores[i])
        for c in caminos[i][57:63]:
            goto(c)
            stamp()
    hideturtle()
    tracer(1)

tablero()
cant = 0
while cant < 2 or cant > 4:
    try:
        cant = int(input("Cantidad de jugadores (2-4): "))
    except ValueError:
        print("Escriba un numero")
piezas = []
for i in range(cant):
    p = Turtle("circle")
    p.penup()
    p.color("black", colores[i])
    p.goto(caminos[i][0])
    piezas.append(p)
avance = [0, 0, 0, 0]
turno = 0
while META not in avance:
    if input(f"Turno del jugador {turno+1} (l para lanzar): ").lower() != "l":
        continue
    dado = randrange(1, 7)
    print("Dado:", dado)
    for k in range(avance[turno] + 1, avance[turno] + dado + 1):
        avance[turno] = k if k <= META else 2*META - k
        piezas[turno].goto(caminos[turno][avance[turno]])
    for i in range(cant):
        if i != turno and caminos[i][avance[i]] == caminos[turno][avance[turno]]:
            print("Comiste al jugador", i + 1)
            avance[i] = 0
            piezas[i].goto(caminos[i][0])
    if dado != 6:
        turno = (turno + 1) % cant
ctypes.windll.user32.MessageBoxW(0, f"Gana el jugador {avance.index(META)+1}", "TurtLudo", 64)
