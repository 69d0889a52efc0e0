# TurtLudo
# Achicamos las casillas a 30 para que el tablero quepa en la pantalla del notebook.
import turtle as tt
import random as rd

L = 30
COLOR = {1: "red", 2: "blue", 3: "gold", 4: "green"}
SALIDA = {1: (-7, 2), 2: (7, -2), 3: (-2, -7), 4: (2, 7)}
PUERTA = {1: (-7, 0), 2: (7, 0), 3: (0, -7), 4: (0, 7)}
ESQUINAS = [(-7, 1), (-7, -1), (-1, -1), (-1, -7), (1, -7), (1, -1), (7, -1),
            (7, 1), (1, 1), (1, 7), (-1, 7), (-1, 1), (-7, 1)]

def signo(a):
    return (a > 0) - (a < 0)

def tramo(a, b):
    puntos = []
    while a != b:
        a = (a[0] + signo(b[0] - a[0]), a[1] + signo(b[1] - a[1]))
        puntos.append(a)
    return puntos

anillo = []
for i in range(12):
    anillo += tramo(ESQUINAS[i], ESQUINAS[i + 1])

def recorrido(j):
    p = anillo.index(PUERTA[j])
    vuelta = [anillo[(p + k) % 56] for k in range(-1, 57)]
    return [SALIDA[j]] + vuelta + tramo(PUERTA[j], (0, 0))

sello = tt.Turtle()
sello.hideturtle()
sello.penup()
sello.speed(0)
sello.shape("square")
sello.shapesize(L / 20)
for c in anillo:
    sello.color("black", "white")
    sello.goto(c[0] * L, c[1] * L)
    sello.stamp()
for j in COLOR:
    sello.color("black", COLOR[j])
    for c in recorrido(j)[-7:-1]:
        sello.goto(c[0] * L, c[1] * L)
        sello.stamp()
sello.shape("circle")
sello.shapesize(0.9)

marca = {}
paso = {}

def poner(j, p):
    paso[j] = p
    if j in marca:
        sello.clearstamp(marca[j])
    c = recorrido(j)[p]
    sello.color("black", COLOR[j])
    sello.goto(c[0] * L, c[1] * L)
    marca[j] = sello.stamp()

total = 0
while total not in (2, 3, 4):
    texto = input("¿Cuántas personas participan? ")
    total = int(texto) if texto.isdigit() else 0
    if total not in (2, 3, 4):
        print("Tienen que ser mínimo 2 y máximo 4.")
for j in range(1, total + 1):
    poner(j, 0)

meta = len(recorrido(1)) - 1
j = 0
while meta not in paso.values():
    j = j % total + 1
    cara = 6
    while cara == 6 and paso[j] != meta:
        while input("[J%d] l = lanzar > " % j) not in ("l", "L"):
            pass
        cara = rd.choice([1, 2, 3, 4, 5, 6])
        print("[J%d] el dado marca %d" % (j, cara))
        poner(j, meta - abs(meta - paso[j] - cara))
        for otro in range(1, total + 1):
            if otro != j and recorrido(otro)[paso[otro]] == recorrido(j)[paso[j]]:
                print("¡Choque! J%d regresa a su base" % otro)
                poner(otro, 0)
print("Fin de la partida. Venció el jugador número %d" % j)
tt.exitonclick()
