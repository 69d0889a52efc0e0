import turtle
import random

# La vuelta tiene 52 casillas. Cada color entra por una distinta y termina
# en el triangulo de su color, que es la punta de su flecha.
T = 40
COLOR = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
BASE = {1: (-7, 2), 2: (7, -2), 3: (-2, -7), 4: (2, 7)}
ENTRADA = {1: 0, 2: 26, 3: 13, 4: 39}
LADO = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
META = 60

VUELTA = []
trozo = [(-7, 1), (-7, 0), (-7, -1), (-6, -1), (-5, -1), (-4, -1), (-3, -1), (-2, -1),
         (-1, -2), (-1, -3), (-1, -4), (-1, -5), (-1, -6)]
for i in range(4):
    VUELTA += trozo
    trozo = [(-b, a) for a, b in trozo]


def coordenada(j, pasos):
    if pasos == 0:
        a, b = BASE[j]
    elif pasos <= 54:
        a, b = VUELTA[(ENTRADA[j] + pasos - 1) % 52]
    else:
        a, b = LADO[j][0] * (61 - pasos), LADO[j][1] * (61 - pasos)
    return a * T, b * T


def tablero():
    turtle.tracer(0)
    turtle.hideturtle()
    for j in COLOR:
        for p in list(range(1, 14)) + list(range(55, 60)):
            x, y = coordenada(j, p)
            turtle.penup()
            turtle.goto(x - T / 2, y - T / 2)
            turtle.pendown()
            turtle.fillcolor(COLOR[j] if p > 54 else "white")
            turtle.begin_fill()
            for i in range(4):
                turtle.forward(T)
                turtle.left(90)
            turtle.end_fill()
        a, b = LADO[j]
        turtle.penup()
        turtle.goto(0, 0)
        turtle.begin_fill()
        turtle.goto(60 * (a + b), 60 * (b + a))
        turtle.goto(60 * (a - b), 60 * (b - a))
        turtle.goto(0, 0)
        turtle.end_fill()
    turtle.tracer(1)


def jugar():
    n = ""
    while n not in ["2", "3", "4"]:
        n = input("Indique cuántos jugadores hay (2, 3 o 4): ").strip()
    n = int(n)
    pasos, ficha = {}, {}
    for j in range(1, n + 1):
        pasos[j] = 0
        ficha[j] = turtle.Turtle(shape="turtle")
        ficha[j].color("black", COLOR[j])
        ficha[j].penup()
        ficha[j].goto(coordenada(j, 0))
    j = 1
    while True:
        if input("\nJugador " + str(j) + ", lance (l): ").strip() not in ("l", "L"):
            continue
        dado = random.randint(1, 6)
        print("Número obtenido:", dado)
        ida = min(dado, META - pasos[j])
        for cambio in [1] * ida + [-1] * (dado - ida):
            pasos[j] += cambio
            ficha[j].goto(coordenada(j, pasos[j]))
        for r in pasos:
            if r != j and coordenada(r, pasos[r]) == coordenada(j, pasos[j]):
                pasos[r] = 0
                ficha[r].goto(coordenada(r, 0))
                print("Ficha del jugador", r, "capturada")
        if pasos[j] == META:
            print("La partida la gana el jugador", j)
            return
        if dado != 6:
            j = j % n + 1


tablero()
while True:
    print("1) Jugar\n2) Ayuda\n3) Salir")
    opcion = input("Opción: ")
    if opcion == "1":
        jugar()
        break
    elif opcion == "2":
        print("Da la vuelta a la cruz y sube por tu flecha. Con un seis tiras otra vez.")
    elif opcion == "3":
        break
