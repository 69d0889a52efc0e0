from turtle import *
from random import randint

title("TurtLudo 2015")
tracer(0)
ht()
pu()
shape("square")
shapesize(2)
COL = ["red", "blue", "gold", "green"]
GIRO = [0, 2, 1, 3]

def rotar(x, y, j):
    for i in range(GIRO[j]):
        x, y = -y, x
    return (x, y)

receta = "S3 E6 S6 E2 N6 E6 N2 O6 N6 O2 S6 O5 S1 E6"
ruta = [(-280, 80)]
for trozo in receta.split():
    dx, dy = {"N": (0, 40), "S": (0, -40), "E": (40, 0), "O": (-40, 0)}[trozo[0]]
    for i in range(int(trozo[1])):
        ruta.append((ruta[-1][0]+dx, ruta[-1][1]+dy))
for j in range(4):
    for p in range(63):
        if p == 0 or p > 56:
            color("black", COL[j])
        else:
            color("black", "white")
        goto(rotar(ruta[p][0], ruta[p][1], j))
        stamp()
tracer(1)

def poner(j):
    x, y = ruta[donde[j]]
    tortugas[j].goto(rotar(x, y, j))

def jugada(j):
    r = ""
    while r.lower() != "l":
        r = input("[J%d] lanzar (l) > " % (j+1))
    dado = randint(1, 6)
    print("[J%d] dado = %d" % (j+1, dado))
    s = 1
    for i in range(dado):
        if donde[j] == 63:
            s = -1
        donde[j] += s
        poner(j)
    for o in range(cant):
        if o != j and tortugas[o].pos() == tortugas[j].pos():
            donde[o] = 0
            poner(o)
            print("   J%d fue comido" % (o+1))
    return dado

cant = ""
while cant not in ("2", "3", "4"):
    cant = input("N de jugadores (2-4) > ")
cant = int(cant)
donde = [0, 0, 0, 0]
tortugas = []
for j in range(cant):
    tortugas.append(Turtle("circle"))
    tortugas[j].pu()
    tortugas[j].color("black", COL[j])
    poner(j)
while 63 not in donde:
    for j in range(cant):
        if jugada(j) == 6 and donde[j] != 63:
            print("   seis, va de nuevo")
            jugada(j)
        if donde[j] == 63:
            print("Fin. Ganador: jugador", j+1)
            break
