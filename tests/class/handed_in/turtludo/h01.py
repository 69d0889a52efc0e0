# Tarea 1 - ludo con tortugas
import turtle
import random

# R = recto, I = gira a la izquierda y avanza, D = gira a la derecha y avanza
BRAZO = "RRIRRRRRDRRRRR"
RUTA = "R" + BRAZO + ("I" + BRAZO[1:]) * 2 + "I" + BRAZO[1:13] + "I" + "IRRRRR"
COLOR = ("red", "blue", "gold", "green")
CASA = ((-280, 80), (280, -80), (-80, -280), (80, 280))
MIRA = (270, 90, 0, 180)

turtle.setup(680, 680)
turtle.tracer(0)
sello = turtle.Turtle()
sello.hideturtle()
sello.penup()
sello.shape("square")
sello.shapesize(2, 2)
f = -7
while f <= 7:
    c = -7
    while c <= 7:
        if abs(f) <= 1 or abs(c) <= 1:
            tono = "white"
            if f == 0 and -7 < c < 0: tono = "salmon"
            if f == 0 and 0 < c < 7: tono = "sky blue"
            if c == 0 and -7 < f < 0: tono = "khaki"
            if c == 0 and 0 < f < 7: tono = "pale green"
            if c == 0 and f == 0: tono = "gray"
            sello.color("black", tono)
            sello.goto(c * 40, f * 40)
            sello.stamp()
        c += 1
    f += 1
turtle.tracer(1)

def a_casa(k):
    T[k].goto(CASA[k])
    T[k].setheading(MIRA[k])
    hechos[k] = 0

def adelante(k):
    letra = RUTA[hechos[k]]
    if letra == "I":
        T[k].left(90)
    if letra == "D":
        T[k].right(90)
    T[k].forward(40)
    hechos[k] += 1

cuantos = ""
while cuantos not in ("2", "3", "4"):
    cuantos = input("Tortugas en carrera [2/3/4] -> ").strip()
cuantos = int(cuantos)
T = []
hechos = [0] * cuantos
for k in range(cuantos):
    T.append(turtle.Turtle("turtle"))
    T[k].penup()
    T[k].color("black", COLOR[k])
    a_casa(k)

k = 0
while True:
    while input("J%d, tu letra l -> " % (k + 1)).lower() != "l":
        print("esa no es")
    d = random.randint(1, 6)
    print("   [ %d ]" % d)
    cabe = min(d, len(RUTA) - hechos[k])
    for _ in range(cabe):
        adelante(k)
    for _ in range(d - cabe):
        T[k].backward(40)
        hechos[k] -= 1
    if hechos[k] == len(RUTA):
        break
    for o in range(cuantos):
        if o != k and T[o].distance(T[k]) < 5:
            print("   ñam! J%d a su casa" % (o + 1))
            a_casa(o)
    if d < 6:
        k = (k + 1) % cuantos
print("La carrera es del jugador", k + 1)
