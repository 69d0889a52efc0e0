import turtle
import random

pantalla = turtle.Screen()
pantalla.title("TurtLudo")
pantalla.setup(760, 760)
pantalla.bgcolor("wheat")

X = [-7, -7, -7, -6, -5, -4, -3, -2, -1, -1, -1, -1, -1, -1, -1, 0, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6]
Y = [1, 0, -1, -1, -1, -1, -1, -1, -1, -2, -3, -4, -5, -6, -7, -7, -7, -6, -5, -4, -3, -2, -1, -1, -1, -1, -1, -1]
X = X + [-v for v in X]
Y = Y + [-v for v in Y]

equipos = [
    {"n": 1, "c": "red", "casa": (-280, 80), "parte": 0, "eje": (-40, 0)},
    {"n": 2, "c": "blue", "casa": (280, -80), "parte": 28, "eje": (40, 0)},
    {"n": 3, "c": "yellow", "casa": (-80, -280), "parte": 14, "eje": (0, -40)},
    {"n": 4, "c": "green", "casa": (80, 280), "parte": 42, "eje": (0, 40)}]

def punto(e, p):
    if p == 0:
        return e["casa"]
    if p <= 58:
        i = (e["parte"] + p - 1) % 56
        return (X[i] * 40, Y[i] * 40)
    return (e["eje"][0] * (65 - p), e["eje"][1] * (65 - p))

def baldosa(p, c):
    g.goto(p[0] + 20, p[1] - 20)
    g.color("black", c)
    g.down()
    g.begin_fill()
    for a in (90, 180, 270, 0):
        g.seth(a)
        g.fd(40)
    g.end_fill()
    g.up()

def cartel(txt):
    letrero.clear()
    letrero.write(txt, align="center", font=("Arial", 16, "bold"))

g = turtle.Turtle()
g.ht()
g.up()
g.speed(0)
for i in range(56):
    baldosa((X[i] * 40, Y[i] * 40), "white")
for e in equipos:
    for p in range(59, 65):
        baldosa(punto(e, p), e["c"])
letrero = turtle.Turtle()
letrero.ht()
letrero.up()
letrero.goto(0, 325)

cuantos = None
while cuantos not in (2, 3, 4):
    cuantos = pantalla.numinput("TurtLudo", "Numero de jugadores (2 a 4)")
equipos = equipos[:int(cuantos)]
for e in equipos:
    e["p"] = 0
    e["t"] = turtle.Turtle("circle")
    e["t"].up()
    e["t"].color("black", e["c"])
    e["t"].goto(e["casa"])

campeon = 0
while campeon == 0:
    for e in equipos:
        dado = 6
        while dado == 6 and campeon == 0:
            while pantalla.textinput("Jugador %d" % e["n"], "Pon l para lanzar") not in ("l", "L"):
                cartel("Tiene que ser la letra l")
            dado = random.randint(1, 6)
            cartel("Jugador %d saca %d" % (e["n"], dado))
            ida = min(dado, 65 - e["p"])
            for s in [1] * ida + [-1] * (dado - ida):
                e["p"] += s
                e["t"].goto(punto(e, e["p"]))
            for r in equipos:
                if r is not e and punto(r, r["p"]) == punto(e, e["p"]):
                    r["p"] = 0
                    r["t"].goto(r["casa"])
            if e["p"] == 65:
                campeon = e["n"]
cartel("GANO EL JUGADOR %d" % campeon)
pantalla.exitonclick()
