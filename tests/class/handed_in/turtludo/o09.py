# Tarea 1 - nos guiamos por el ludo de carton que hay en la casa
import turtle
from random import randint

ESQUINAS = [(-280, 80), (-280, 40), (-40, 40), (-40, 280), (40, 280), (40, 40),
            (280, 40), (280, -40), (40, -40), (40, -280), (-40, -280),
            (-40, -40), (-280, -40), (-280, 0), (0, 0)]


def signo(n):
    return (n > 0) - (n < 0)


def camino_rojo():
    x, y = ESQUINAS[0]
    camino = [(x, y)]
    for ex, ey in ESQUINAS:
        while (x, y) != (ex, ey):
            x += 40 * signo(ex - x)
            y += 40 * signo(ey - y)
            camino.append((x, y))
    return camino


def casilla(t, x, y, color):
    t.penup()
    t.goto(x - 20, y - 20)
    t.pendown()
    t.color("black", color)
    t.begin_fill()
    for lado in range(4):
        t.forward(40)
        t.left(90)
    t.end_fill()


def mover(jug, dado):
    ultimo = len(jug["camino"]) - 1
    for p in range(jug["pos"] + 1, jug["pos"] + dado + 1):
        jug["pos"] = p if p <= ultimo else 2 * ultimo - p
        jug["ficha"].goto(jug["camino"][jug["pos"]])


def lugar(jug):
    return jug["camino"][jug["pos"]]


r = camino_rojo()
todos = [{"n": 1, "color": "red", "camino": r},
         {"n": 2, "color": "blue", "camino": [(-x, -y) for x, y in r]},
         {"n": 3, "color": "yellow", "camino": [(-y, x) for x, y in r]},
         {"n": 4, "color": "green", "camino": [(y, -x) for x, y in r]}]

turtle.tracer(0)
pintor = turtle.Turtle()
pintor.hideturtle()
for x, y in r[1:]:
    casilla(pintor, x, y, "white")
for jug in todos:
    for x, y in jug["camino"][-7:-1]:
        casilla(pintor, x, y, jug["color"])
turtle.tracer(1)

cuantos = input("Número de participantes: ")
while cuantos not in ("2", "3", "4"):
    cuantos = input("Deben ser entre 2 y 4. Número de participantes: ")
activos = todos[:int(cuantos)]
for jug in activos:
    jug["pos"] = 0
    jug["ficha"] = turtle.Turtle("circle")
    jug["ficha"].color("black", jug["color"])
    jug["ficha"].penup()
    jug["ficha"].goto(lugar(jug))

i = 0
while True:
    jug = activos[i]
    while input("Jugador {}: ingresa l > ".format(jug["n"])) != "l":
        pass
    dado = randint(1, 6)
    print("Resultado del dado: {}".format(dado))
    mover(jug, dado)
    for rival in activos:
        if rival is not jug and lugar(rival) == lugar(jug):
            rival["pos"] = 0
            rival["ficha"].goto(lugar(rival))
            print("El jugador {} pierde su avance".format(rival["n"]))
    if lugar(jug) == (0, 0):
        break
    if dado == 6:
        print("Tiro extra")
    else:
        i = (i + 1) % len(activos)
print("Fin del juego, triunfa el jugador {}".format(jug["n"]))
turtle.mainloop()
