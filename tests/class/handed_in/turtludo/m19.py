import turtle
import random

TAM = 40
PALETA = ["red", "blue", "yellow", "green"]
SALIDAS = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
DIRECCION = [270, 90, 0, 180]
TRAMOS = [3, 6, 6, 2, 6, 6, 2, 6, 6, 2, 6, 6, 1, 7]
CURVAS = [90, -90, 90, 90, -90, 90, 90, -90, 90, 90, -90, 90, 90, 0]

guia = turtle.Turtle()
guia.hideturtle()
guia.speed(0)
guia.penup()


def explorar(j):
    # una tortuga invisible hace el viaje y vamos anotando por donde pasa
    guia.goto(SALIDAS[j])
    guia.setheading(DIRECCION[j])
    lista = [SALIDAS[j]]
    for k in range(len(TRAMOS)):
        for _ in range(TRAMOS[k]):
            guia.forward(TAM)
            lista.append((round(guia.xcor()), round(guia.ycor())))
        guia.left(CURVAS[k])
    return lista


def celda(centro, color):
    guia.goto(centro[0] - TAM / 2, centro[1] - TAM / 2)
    guia.setheading(0)
    guia.pendown()
    guia.fillcolor(color)
    guia.begin_fill()
    for _ in range(4):
        guia.forward(TAM)
        guia.left(90)
    guia.end_fill()
    guia.penup()


def dibujar_ficha(j, lugar):
    lapiz = lapices[j]
    lapiz.clear()
    lapiz.penup()
    lapiz.goto(lugar[0], lugar[1] - 13)
    lapiz.pendown()
    lapiz.begin_fill()
    lapiz.circle(13)
    lapiz.end_fill()


def partida():
    n = input("Cantidad de jugadores: ")
    while n not in ["2", "3", "4"]:
        n = input("Debe ser 2, 3 o 4. Cantidad de jugadores: ")
    n = int(n)
    apodos = []
    indice = [0] * n
    for lapiz in lapices:
        lapiz.clear()
    for j in range(n):
        apodos.append(input(f"Nombre del jugador {j + 1}: ") or PALETA[j])
        dibujar_ficha(j, rutas[j][0])
    j = 0
    while True:
        while input(f"{apodos[j]} (jugador {j + 1}), lanza con l: ").lower() != "l":
            print("Esa tecla no lanza.")
        dado = random.randint(1, 6)
        print(f"{apodos[j]} obtuvo {dado}")
        ultimo = len(rutas[j]) - 1
        paso = 1
        for _ in range(dado):
            if indice[j] == ultimo:
                paso = -1
            indice[j] += paso
            dibujar_ficha(j, rutas[j][indice[j]])
        for k in range(n):
            if k != j and rutas[k][indice[k]] == rutas[j][indice[j]]:
                print(f"{apodos[k]} pierde todo su avance")
                indice[k] = 0
                dibujar_ficha(k, rutas[k][0])
        if indice[j] == ultimo:
            print(f"Ganó el jugador {j + 1}, ¡bien {apodos[j]}!")
            return
        if dado != 6:
            j = (j + 1) % n


turtle.tracer(0)
rutas = [explorar(j) for j in range(4)]
for c in rutas[0][1:57]:
    celda(c, "white")
lapices = []
for j in range(4):
    for c in rutas[j][59:65]:
        celda(c, PALETA[j])
    nuevo = turtle.Turtle()
    nuevo.hideturtle()
    nuevo.speed(0)
    nuevo.color("black", PALETA[j])
    lapices.append(nuevo)
turtle.tracer(1)

while True:
    print("MENÚ:  1. Nueva partida   2. Salir")
    eleccion = input("Elige: ")
    if eleccion == "1":
        partida()
    elif eleccion == "2":
        break
