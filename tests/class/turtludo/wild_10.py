import turtle
import random
import math

wn = turtle.Screen()
wn.bgcolor("light gray")
wn.tracer(0)
info = [["red", "rojo", "turtle", 0], ["blue", "azul", "circle", 180], ["yellow", "amarillo", "square", 90], ["green", "verde", "triangle", 270]]
tramos = [[270,3],[0,6],[270,6],[0,2],[90,6],[0,6],[90,2],[180,6],[90,6],[180,2],[270,6],[180,5],[270,1],[0,5]]
pen = turtle.Turtle()
pen.hideturtle()

def rot(x, y, g):
    a = math.radians(g)
    return round(x*math.cos(a) - y*math.sin(a)), round(x*math.sin(a) + y*math.cos(a))

def relleno(c, g, *pts):
    pen.penup(); pen.goto(rot(*pts[-1], g)); pen.pendown(); pen.fillcolor(c); pen.begin_fill()
    for x, y in pts: pen.goto(rot(x, y, g))
    pen.end_fill(); pen.penup()

rutas = []
for c, _, _, g in info:
    for x in range(-300, -60, 40):
        for y in (-60, -20, 20):
            pintada = (y == -20 and x > -300) or (x, y) == (-260, 20)
            relleno(c if pintada else "white", g, (x, y), (x+40, y), (x+40, y+40), (x, y+40))
    relleno(c, g, (-60, 60), (0, 0), (-60, -60))
    relleno(c, g, (-300, 100), (-140, 100), (-140, 260), (-300, 260))
    pen.goto(rot(-280, 80, g))
    r = [rot(-280, 80, g)]
    for ang, k in tramos:
        pen.seth(ang + g)
        for i in range(k):
            pen.forward(40)
            r.append((round(pen.xcor()), round(pen.ycor())))
    rutas.append(r)
wn.update()

total = 0
while total not in (2, 3, 4):
    total = wn.numinput("Jugadores", "De 2 a 4:")
total = int(total)
fichas = []
for i in range(total):
    fichas.append(turtle.Turtle(info[i][2]))
    fichas[i].penup(); fichas[i].fillcolor(info[i][0]); fichas[i].goto(rutas[i][0])
wn.update()
donde = [0, 0, 0, 0]
turno = dado = faltan = 0
signo = 1
libre = True

def tirar():
    global dado, faltan, signo, libre
    if libre:
        libre = False
        dado = faltan = random.randint(1, 6)
        signo = 1
        animar()

def animar():
    global faltan, signo, turno, libre
    if faltan > 0:
        if donde[turno] == 62: signo = -1
        donde[turno] += signo
        faltan -= 1
        fichas[turno].goto(rutas[turno][donde[turno]])
        wn.update()
        wn.ontimer(animar, 200)
        return
    for i in range(total):
        if i != turno and rutas[i][donde[i]] == rutas[turno][donde[turno]]:
            donde[i] = 0
            fichas[i].goto(rutas[i][0])
    wn.update()
    print("@recreo", turno + 1, dado, donde[turno])
    if donde[turno] == 62:
        pen.goto(-120, 0)
        pen.write(f"Gana el jugador {turno+1} ({info[turno][1]})", font=("Courier", 16, "normal"))
        print("@recreo winner", turno + 1)
        return
    if dado != 6: turno = (turno + 1) % total
    wn.title(f"Turno del jugador {turno+1} - tecla l")
    libre = True

wn.title("Turno del jugador 1 - tecla l")
wn.listen()
wn.onkeypress(tirar, "l")
wn.mainloop()
