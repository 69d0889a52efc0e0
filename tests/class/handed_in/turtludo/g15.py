import turtle
import random

NOMBRES = ("Rojo", "Azul", "Amarillo", "Verde")
RGB = ("red", "blue", "yellow", "green")

def tramo(a, b):
    n = max(abs(b[0] - a[0]), abs(b[1] - a[1]))
    return [(40 * (a[0] + (b[0] - a[0]) * i // n), 40 * (a[1] + (b[1] - a[1]) * i // n)) for i in range(n)]

borde = (tramo((-7, 1), (-7, -1)) + tramo((-7, -1), (-1, -1)) + tramo((-1, -1), (-1, -7))
         + tramo((-1, -7), (1, -7)) + tramo((1, -7), (1, -1)) + tramo((1, -1), (7, -1)))
borde += [(-x, -y) for (x, y) in borde]
pista = [
    [(-280, 80)] + borde + tramo((-6, 0), (1, 0)),
    [(280, -80)] + borde[28:] + borde[:28] + tramo((6, 0), (-1, 0)),
    [(-80, -280)] + borde[14:] + borde[:14] + tramo((0, -6), (0, 1)),
    [(80, 280)] + borde[42:] + borde[:42] + tramo((0, 6), (0, -1)),
]

def tablero():
    m = turtle.Turtle("square", visible=False)
    m.speed(0)
    m.penup()
    m.turtlesize(2)
    m.color("black", "white")
    for c in borde:
        m.goto(c)
        m.stamp()
    for i in range(4):
        m.color("black", ("pink", "lightblue", "lightyellow", "palegreen")[i])
        for c in pista[i][57:63]:
            m.goto(c)
            m.stamp()

def pedir_jugadores():
    n = int(input("¿Entre cuántos jugadores armamos la partida? "))
    if n < 2 or n > 4:
        print("Uy, tienen que ser 2, 3 o 4. Probá de nuevo.")
        pedir_jugadores()
    return n

def ubicar(i, n):
    sitio[i] = n
    peon[i].goto(pista[i % 4][n])

tablero()
cuantos = pedir_jugadores()
peon = []
sitio = [0] * cuantos
for i in range(cuantos):
    peon.append(turtle.Turtle("turtle"))
    peon[i].penup()
    peon[i].color(RGB[i % 4])
    ubicar(i, 0)

i = 0
while True:
    if input("Dale jugador {} ({}), poné l: ".format(i + 1, NOMBRES[i % 4])) != "l":
        continue
    tiro = random.randint(1, 6)
    print("Sacaste un {}".format(tiro))
    origen = sitio[i]
    for k in range(origen + 1, origen + tiro + 1):
        ubicar(i, k if k < 64 else 126 - k)
    for otro in range(cuantos):
        if otro != i and pista[otro % 4][sitio[otro]] == pista[i % 4][sitio[i]]:
            print("Te morfaste al {}, arranca de nuevo".format(NOMBRES[otro % 4]))
            ubicar(otro, 1)
    if sitio[i] == 63:
        print("¡Ganó el jugador {}!".format(i + 1))
        break
    if tiro != 6:
        i = (i + 1) % cuantos
turtle.bye()
