# TurtLudo con ventanitas y dado dibujado, no se usa la consola
import turtle
from random import choice

ven = turtle.Screen()
ven.setup(760, 760)
ven.title("TurtLudo")
ven.bgcolor("wheat")
ven.tracer(0)
PUNTOS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 3: [(-1, -1), (0, 0), (1, 1)],
          4: [(-1, -1), (1, 1), (-1, 1), (1, -1)],
          5: [(-1, -1), (1, 1), (-1, 1), (1, -1), (0, 0)],
          6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)]}
color = {1: "red", 2: "blue", 3: "gold", 4: "green"}
casa = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
entrada = {1: 0, 2: 28, 3: 14, 4: 42}

def pincel():
    p = turtle.Turtle()
    p.hideturtle()
    p.penup()
    return p

def caja(p, x, y, r, relleno):
    p.goto(x - r, y - r)
    p.color("black", relleno)
    p.pendown()
    p.begin_fill()
    for esquina in [(x + r, y - r), (x + r, y + r), (x - r, y + r), (x - r, y - r)]:
        p.goto(esquina)
    p.end_fill()
    p.penup()

def avisar(texto):
    cartel.clear()
    cartel.goto(0, 325)
    cartel.write(texto, align="center", font=("Arial", 18, "bold"))

def mostrar_dado(v):
    cubo.clear()
    caja(cubo, 190, 190, 45, "white")
    for a, b in PUNTOS[v]:
        cubo.goto(190 + 24 * a, 190 + 24 * b)
        cubo.dot(14, "black")

tramo = [(-280, 40), (-280, 0)] + [(x, -40) for x in range(-280, 0, 40)] + [(-40, y) for y in range(-80, -280, -40)]
anillo = []
for v in range(4):
    anillo += tramo
    tramo = [(-b, a) for a, b in tramo]
ruta = {}
fondo, cartel, cubo = pincel(), pincel(), pincel()
for x, y in anillo:
    caja(fondo, x, y, 20, "white")
for j in casa:
    r = [casa[j]] + [anillo[(entrada[j] + k) % 56] for k in range(58)]
    px, py = r[-1]
    for k in range(6, -1, -1):
        r.append((px * k // 7, py * k // 7))
        caja(fondo, r[-1][0], r[-1][1], 20, color[j] if k else "gray")
    ruta[j] = r
ven.tracer(1)

total = None
while total not in (2, 3, 4):
    total = ven.numinput("TurtLudo", "¿Cuántos jugadores? (2 a 4)")
total = int(total)
ficha, lugar = {}, {}
for j in range(1, total + 1):
    ficha[j] = turtle.Turtle("turtle")
    ficha[j].penup()
    ficha[j].color("black", color[j])
    ficha[j].goto(casa[j])
    lugar[j] = 0

j = 1
while True:
    if ven.textinput("Turno del jugador %d" % j, "Escribe l para lanzar") not in ("l", "L"):
        continue
    cara = choice([1, 2, 3, 4, 5, 6])
    mostrar_dado(cara)
    avisar("Jugador %d sacó %d" % (j, cara))
    for k in range(lugar[j] + 1, lugar[j] + cara + 1):
        lugar[j] = 65 - abs(65 - k)
        ficha[j].goto(ruta[j][lugar[j]])
    if lugar[j] == 65:
        break
    for o in ficha:
        if o != j and ruta[o][lugar[o]] == ruta[j][lugar[j]]:
            lugar[o] = 0
            ficha[o].goto(casa[o])
    if cara < 6:
        j = j % total + 1
avisar("¡Ganó el jugador %d!" % j)
ven.exitonclick()
