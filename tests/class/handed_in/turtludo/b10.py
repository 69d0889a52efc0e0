from turtle import Turtle, Screen
import random

pantalla = Screen()
pantalla.setup(700, 700)

def tablero():
    b = Turtle()
    b.speed(0)
    b.ht()
    for color, ang in (("blue", 0), ("green", 90), ("red", 180), ("yellow", 270)):
        for k in range(1, 8):
            for lado in (-1, 0, 1):
                b.up(); b.home(); b.seth(ang)
                b.fd(40 * k - 20); b.lt(90); b.fd(40 * lado - 20); b.rt(90); b.down()
                b.fillcolor(color if lado == 0 and k < 7 else "white")
                b.begin_fill()
                for _ in range(4):
                    b.fd(40); b.lt(90)
                b.end_fill()

def siguiente(x, y):
    if x == -7 and y > -1: return x, y - 1
    if x == 7 and y < 1: return x, y + 1
    if y == -7 and x < 1: return x + 1, y
    if y == 7 and x > -1: return x - 1, y
    if x == -1 and y != 1: return x, y - 1
    if x == 1 and y != -1: return x, y + 1
    if y == -1: return x + 1, y
    return x - 1, y

def nuevo(color, x, y, ux, uy):
    t = Turtle("circle")
    t.color("black", color)
    t.up()
    t.goto(x * 40, y * 40)
    ruta = [(x, y)]
    for _ in range(56):
        ruta.append(siguiente(*ruta[-1]))
    for k in range(6, -1, -1):
        ruta.append((ux * k, uy * k))
    return {"t": t, "ruta": ruta, "i": 0}

def ir(j, i):
    j["i"] = i
    j["t"].goto(j["ruta"][i][0] * 40, j["ruta"][i][1] * 40)

tablero()
datos = [("red", -7, 2, -1, 0), ("blue", 7, -2, 1, 0), ("yellow", -2, -7, 0, -1), ("green", 2, 7, 0, 1)]
n = int(input("N° de jugadores -> "))
while n > 4 or n < 1:
    n = int(input("Solo de 2 a 4 -> "))
js = [nuevo(*d) for d in datos[:n]]
t = 0
while True:
    j = js[t]
    if input("[P%d] l -> " % (t + 1)) != "l":
        continue
    d = random.randint(1, 6)
    print("[P%d] dado = %d" % (t + 1, d))
    for i in range(j["i"] + 1, j["i"] + d + 1):
        ir(j, i if i <= 63 else 126 - i)
    for o in js:
        if o is not j and o["ruta"][o["i"]] == j["ruta"][j["i"]]:
            ir(o, 0)
            print("captura!")
    if j["i"] == 63:
        print("Fin. Vencedor: jugador", t + 1)
        break
    t = t if d == 6 else (t + 1) % n
pantalla.exitonclick()
