# Todo pasa en la ventana, no hay que mirar la consola
import turtle
import random

pantalla = turtle.Screen()
pantalla.setup(760, 760)
pantalla.title("Gran Premio TurtLudo")
pantalla.tracer(0)

equipos = [
    {"n": 1, "tono": "red", "frente": (1, 0)},
    {"n": 2, "tono": "blue", "frente": (-1, 0)},
    {"n": 3, "tono": "yellow", "frente": (0, 1)},
    {"n": 4, "tono": "green", "frente": (0, -1)},
]

# 52 casillas: las esquinas de adentro son parte de las puntas de flecha
pista = []
tramo = [(-7, 1), (-7, 0)] + [(x, -1) for x in range(-7, -1)] + [(-1, y) for y in range(-2, -7, -1)]
for lado in range(4):
    pista += tramo
    tramo = [(-b, a) for a, b in tramo]
modelo = [(-7, 2)] + pista + pista[:2] + [(x, 0) for x in range(-6, 0)]
LLEGADA = len(modelo) - 1


def real(e, a, b):
    c, s = e["frente"]
    return 40 * (a * c - b * s), 40 * (a * s + b * c)


def figura(puntos, tono):
    pintor.penup()
    pintor.goto(puntos[-1])
    pintor.pendown()
    pintor.fillcolor(tono)
    pintor.begin_fill()
    for p in puntos:
        pintor.goto(p)
    pintor.end_fill()


def anunciar(texto):
    cartel.clear()
    cartel.write(texto, align="center", font=("Arial", 15, "bold"))


def ubicar(e, km):
    e["km"] = km
    e["auto"].goto(real(e, *modelo[km]))


pintor = turtle.Turtle()
pintor.hideturtle()
for e in equipos:
    for a, b in pista[:13] + modelo[55:60]:
        bordes = [real(e, a + i, b + k) for i, k in ((-.5, -.5), (.5, -.5), (.5, .5), (-.5, .5))]
        figura(bordes, e["tono"] if b == 0 and a > -7 else "white")
    figura([real(e, -1.5, 1.5), real(e, -1.5, -1.5), (0, 0)], e["tono"])
cartel = turtle.Turtle()
cartel.hideturtle()
cartel.penup()
cartel.goto(0, 325)
pantalla.tracer(1)

cuantos = None
while cuantos not in (2, 3, 4):
    cuantos = pantalla.numinput("Inscripción", "¿Cuántos jugadores corren?", 2, minval=2, maxval=4)
equipos = equipos[:int(cuantos)]
for e in equipos:
    e["auto"] = turtle.Turtle("square")
    e["auto"].color("black", e["tono"])
    e["auto"].penup()
    ubicar(e, 0)

campeon = None
while campeon is None:
    e = equipos[0]
    if pantalla.textinput("Jugador " + str(e["n"]), "Escribe l para acelerar") not in ("l", "L"):
        continue
    dado = int(random.random() * 6) + 1
    aviso = "Jugador " + str(e["n"]) + " saca " + str(dado)
    anunciar(aviso)
    for km in range(e["km"] + 1, e["km"] + dado + 1):
        ubicar(e, min(km, 2 * LLEGADA - km))
    for rival in equipos[1:]:
        if rival["auto"].distance(e["auto"]) < 10:
            ubicar(rival, 0)
            anunciar(aviso + " y manda a pits al " + str(rival["n"]))
    if e["km"] == LLEGADA:
        campeon = e["n"]
    elif dado != 6:
        equipos = equipos[1:] + [e]

anunciar("¡Bandera a cuadros! Gana el jugador " + str(campeon))
pantalla.exitonclick()
