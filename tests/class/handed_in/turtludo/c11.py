import turtle
from random import randint

win = turtle.Screen()
win.setup(700, 720)
win.title("Ludo de tortugas")
g = turtle.Turtle()
g.hideturtle()
g.speed("fastest")

def rect(x1, y1, x2, y2, c):
    g.penup(); g.goto(x1, y1); g.pendown()
    g.fillcolor(c); g.begin_fill()
    g.setx(x2); g.sety(y2); g.setx(x1); g.sety(y1)
    g.end_fill()

rect(-310, -310, 310, 310, "gray")
for i in range(-7, 8):
    for k in range(-7, 8):
        if abs(i) < 2 or abs(k) < 2:
            c = "white"
            if k == 0 and -7 < i < 0: c = "red"
            if k == 0 and 0 < i < 7: c = "blue"
            if i == 0 and -7 < k < 0: c = "yellow"
            if i == 0 and 0 < k < 7: c = "green"
            rect(i*40-20, k*40-20, i*40+20, k*40+20, c)

def unir(puntos):
    x, y = puntos[0]
    todo = [(x*40, y*40)]
    for a, b in puntos[1:]:
        while (x, y) != (a, b):
            x += (a > x) - (a < x)
            y += (b > y) - (b < y)
            todo.append((x*40, y*40))
    return todo

OESTE = [(-1, 1), (-7, 1), (-7, -1)]
SUR = [(-1, -1), (-1, -7), (1, -7)]
ESTE = [(1, -1), (7, -1), (7, 1)]
NORTE = [(1, 1), (1, 7), (-1, 7)]
pistas = [unir([(-7, 2), (-7, -1)] + SUR + ESTE + NORTE + [(-1, 1), (-6, 1), (-6, 0), (0, 0)]),
          unir([(7, -2), (7, 1)] + NORTE + OESTE + SUR + [(1, -1), (6, -1), (6, 0), (0, 0)]),
          unir([(-2, -7), (1, -7)] + ESTE + NORTE + OESTE + [(-1, -1), (-1, -6), (0, -6), (0, 0)]),
          unir([(2, 7), (-1, 7)] + OESTE + SUR + ESTE + [(1, 1), (1, 6), (0, 6), (0, 0)])]

n = None
while n not in (2, 3, 4):
    n = win.numinput("Jugadores", "¿Cuántos juegan? (2-4)")
gente = []
for i in range(int(n)):
    t = turtle.Turtle(shape="turtle")
    t.penup()
    t.color("black", ("red", "blue", "yellow", "green")[i])
    t.goto(pistas[i][0])
    gente.append({"n": i+1, "t": t, "p": 0, "pista": pistas[i]})
g.penup()
g.goto(0, 320)
vez = 0
while True:
    yo = gente[vez % len(gente)]
    if win.textinput("Jugador %d" % yo["n"], "Escribe l para el dado") not in ("l", "L"):
        continue
    d = randint(1, 6)
    print("Jugador", yo["n"], "saca", d)
    ida_y_vuelta = list(range(64)) + [62, 61, 60, 59, 58]
    for p in ida_y_vuelta[yo["p"]+1:yo["p"]+d+1]:
        yo["t"].goto(yo["pista"][p])
    yo["p"] = p
    for otro in gente:
        if otro is not yo and otro["pista"][otro["p"]] == yo["pista"][p]:
            otro["p"] = 0
            otro["t"].goto(otro["pista"][0])
    if p == 63:
        g.write("Ganó el jugador %d" % yo["n"], align="center", font=("Arial", 20, "bold"))
        break
    if d != 6:
        vez += 1
win.exitonclick()
