import turtle
import random
import time

pantalla = turtle.Screen()
pantalla.setup(720, 720)
aviso = turtle.Turtle()
aviso.hideturtle()
aviso.penup()
aviso.goto(0, 315)

def decir(texto):
    aviso.clear()
    aviso.write(texto, align="center", font=("Arial", 16, "bold"))

def donde(quien, n):
    v = turtle.Vec2D
    if n == 0:
        p = v(-280, 80)
    elif n >= 53:
        p = v(40*(n-59), 0)
    else:
        cuarto, r = divmod(n-1, 13)
        if r <= 2: p = v(-280, 40-40*r)
        elif r <= 7: p = v(-360+40*r, -40)
        else: p = v(-40, 240-40*r)
        p = p.rotate(90*cuarto)
    p = p.rotate([0, 180, 90, 270][quien])
    return round(p[0]), round(p[1])

def baldosa(p, c):
    albanil.color("gray", c)
    albanil.goto(p)
    albanil.stamp()

paleta = ["red", "blue", "yellow", "green"]
albanil = turtle.Turtle("square")
albanil.shapesize(2, 2, 1)
albanil.penup()
albanil.speed(0)
for n in range(1, 53):
    baldosa(donde(0, n), "white")
for q in range(4):
    for n in range(53, 59):
        baldosa(donde(q, n), paleta[q])
albanil.hideturtle()

resp = pantalla.textinput("TurtLudo", "Número de jugadores")
while resp not in ("2", "3", "4"):
    resp = pantalla.textinput("Error", "Número de jugadores (entre 2 y 4)")
equipo = []
for q in range(int(resp)):
    f = turtle.Turtle("turtle")
    f.color("black", paleta[q])
    f.penup()
    f.goto(donde(q, 0))
    f.casilla = 0
    equipo.append(f)
q = 0
while True:
    f = equipo[q]
    if pantalla.textinput("Jugador " + str(q+1), "Escribe l para tirar") != "l":
        continue
    dado = random.randint(1, 6)
    decir("Jugador " + str(q+1) + " sacó " + str(dado))
    rumbo = 1
    for i in range(dado):
        if f.casilla == 59:
            rumbo = -1
        f.casilla += rumbo
        f.goto(donde(q, f.casilla))
    if f.casilla == 59:
        break
    for e, g in enumerate(equipo):
        if g is not f and g.distance(f) < 2:
            g.casilla = 0
            g.goto(donde(e, 0))
    if dado != 6:
        q = (q+1) % len(equipo)
decir("¡GANADOR: JUGADOR " + str(q+1) + "!")
time.sleep(2)
