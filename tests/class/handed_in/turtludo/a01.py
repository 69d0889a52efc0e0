# Tarea 1 - TurtLudo
import turtle
import random

COLORES = ["red", "blue", "yellow", "green"]
NOMBRES = ["Rojo", "Azul", "Amarillo", "Verde"]
GIROS = [0, 2, 1, 3]
META = 63


def girar(punto, veces):
    x, y = punto
    for i in range(veces):
        x, y = -y, x
    return (x, y)


def armar_camino(veces):
    cuarto = [(-280, 40), (-280, 0)]
    for x in range(-280, 0, 40):
        cuarto.append((x, -40))
    for y in range(-80, -280, -40):
        cuarto.append((-40, y))
    camino = [(-280, 80)]
    for k in range(4):
        for p in cuarto:
            camino.append(girar(p, k))
    for x in range(-240, 40, 40):
        camino.append((x, 0))
    return [girar(p, veces) for p in camino]


def poligono(puntos, color):
    lapiz.penup()
    lapiz.goto(puntos[-1])
    lapiz.pendown()
    lapiz.fillcolor(color)
    lapiz.begin_fill()
    for p in puntos:
        lapiz.goto(p)
    lapiz.end_fill()


def casilla(p, color):
    x, y = p
    poligono([(x - 20, y - 20), (x + 20, y - 20), (x + 20, y + 20), (x - 20, y + 20)], color)


caminos = [armar_camino(g) for g in GIROS]
turtle.setup(700, 700)
turtle.tracer(0)
lapiz = turtle.Turtle()
lapiz.hideturtle()
for p in caminos[0][1:57]:
    casilla(p, "white")
for j in range(4):
    casilla(caminos[j][0], COLORES[j])
    for p in caminos[j][57:META]:
        casilla(p, COLORES[j])
    poligono([girar(p, GIROS[j]) for p in [(-20, 20), (-20, -20), (0, 0)]], COLORES[j])
turtle.update()
turtle.tracer(1)

n = input("Cantidad de jugadores (2-4): ")
while n not in ("2", "3", "4"):
    print("Cantidad no valida.")
    n = input("Cantidad de jugadores (2-4): ")
n = int(n)

fichas = []
for j in range(n):
    f = turtle.Turtle("turtle")
    f.color("black", COLORES[j])
    f.penup()
    f.goto(caminos[j][0])
    fichas.append(f)
avance = [0] * n

turno = 0
while True:
    print("\nTurno del jugador", turno + 1, "(" + NOMBRES[turno] + ")")
    while input("Ingrese l para lanzar: ") != "l":
        print("Esa no es la letra l")
    dado = random.randint(1, 6)
    print("Dado:", dado)
    sentido = 1
    for i in range(dado):
        if avance[turno] == META:
            sentido = -1
        avance[turno] += sentido
        fichas[turno].goto(caminos[turno][avance[turno]])
    if avance[turno] == META:
        break
    for j in range(n):
        if j != turno and caminos[j][avance[j]] == caminos[turno][avance[turno]]:
            print("El jugador", j + 1, "vuelve a su base")
            avance[j] = 0
            fichas[j].goto(caminos[j][0])
    if dado != 6:
        turno = (turno + 1) % n

print("Gana el jugador", turno + 1)
