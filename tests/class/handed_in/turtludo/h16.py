import turtle
import random

# cada ficha guarda lo que le queda por pisar y va sacando de a una
def pendientes(sx, sy, cruzado):
    L = [(-7, 1), (-7, 0)]
    L += [(i, -1) for i in range(-7, -1)] + [(-1, -i) for i in range(2, 8)] + [(0, -7)]
    L += [(1, i) for i in range(-7, -1)] + [(i, -1) for i in range(2, 8)] + [(7, 0)]
    L += [(i, 1) for i in range(7, 1, -1)] + [(1, i) for i in range(2, 8)] + [(0, 7)]
    L += [(-1, i) for i in range(7, 1, -1)] + [(-i, 1) for i in range(2, 8)]
    L += [(i, 0) for i in range(-7, 1)]
    if cruzado:
        L = [(b, a) for a, b in L]
    return [(a * sx * 40, b * sy * 40) for a, b in L]

DATOS = [["rojo", "red", (-280, 80), (1, 1, False)],
         ["azul", "blue", (280, -80), (-1, -1, False)],
         ["amarillo", "yellow", (-80, -280), (-1, 1, True)],
         ["verde", "green", (80, 280), (1, -1, True)]]

z = turtle.Turtle()
z.speed(0)
z.hideturtle()
def marco(p, relleno):
    z.penup()
    z.setx(p[0] - 20)
    z.sety(p[1] - 20)
    z.pendown()
    z.color("black", relleno)
    z.begin_fill()
    z.fd(40); z.lt(90); z.fd(40); z.lt(90); z.fd(40); z.lt(90); z.fd(40); z.lt(90)
    z.end_fill()

for dato in DATOS:
    L = pendientes(*dato[3])
    for p in L[:13]:
        marco(p, "white")
    for p in L[-7:-1]:
        marco(p, dato[1])

ok = "no"
while ok != "si":
    N = input("jugadores (2 3 4)? ")
    if N in ["2", "3", "4"]:
        ok = "si"
N = int(N)
cola = []
bicho = []
for dato in DATOS[:N]:
    b = turtle.Turtle()
    b.shape("turtle")
    b.color("black", dato[1])
    b.penup()
    b.speed(0)
    b.goto(dato[2])
    bicho.append(b)
    cola.append(pendientes(*dato[3]))

u = 0
while True:
    if input(DATOS[u][0] + ": l? ") == "l":
        k = random.randint(1, 6)
        print(DATOS[u][0], "+", k)
        if k == len(cola[u]):
            bicho[u].goto(0, 0)
            print("gana jugador", u + 1)
            break
        if k < len(cola[u]):
            bicho[u].goto(cola[u][k - 1])
            cola[u] = cola[u][k:]
        else:
            de_mas = k - len(cola[u])
            L = pendientes(*DATOS[u][3])
            bicho[u].goto(0, 0)
            bicho[u].goto(L[-de_mas - 1])
            cola[u] = L[-de_mas:]
            print("rebota", de_mas)
        for w in range(N):
            if w != u and bicho[w].pos() == bicho[u].pos():
                print(DATOS[w][0], "al inicio")
                bicho[w].goto(DATOS[w][2])
                cola[w] = pendientes(*DATOS[w][3])
        if k != 6:
            u = (u + 1) % N
