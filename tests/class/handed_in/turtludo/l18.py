# TurtLudo con menu. El camino se guarda en un diccionario "casilla -> la que sigue"
# y las fichas son puntos que se borran y se vuelven a pintar.
import turtle
import random

U = 44
sigue = {(-7, 2): (-7, 1), (7, -2): (7, -1), (-2, -7): (-1, -7), (2, 7): (1, 7)}
for k in range(1, 7):
    sigue[(-k - 1, -1)] = (-k, -1)
    sigue[(-1, -k)] = (-1, -k - 1)
    sigue[(1, -k - 1)] = (1, -k)
    sigue[(k, -1)] = (k + 1, -1)
    sigue[(k + 1, 1)] = (k, 1)
    sigue[(1, k)] = (1, k + 1)
    sigue[(-1, k + 1)] = (-1, k)
    sigue[(-k, 1)] = (-k - 1, 1)
for k in (0, 1):
    sigue[(-7, k)] = (-7, k - 1)
    sigue[(7, -k)] = (7, 1 - k)
    sigue[(-k, -7)] = (1 - k, -7)
    sigue[(k, 7)] = (k - 1, 7)
datos = [("red", (-7, 2), (1, 0)), ("blue", (7, -2), (-1, 0)), ("yellow", (-2, -7), (0, 1)), ("green", (2, 7), (0, -1))]

def tablero():
    b = turtle.Turtle(visible=False)
    for x, y in sigue:
        b.penup()
        b.goto((x - .5) * U, (y - .5) * U)
        b.pendown()
        for lado in range(4):
            b.forward(U)
            b.left(90)
    b.width(5)
    for color, base, (dx, dy) in datos:
        b.penup()
        b.goto(-7 * U * dx, -7 * U * dy)
        b.pencolor(color)
        b.pendown()
        b.goto(0, 0)
    turtle.update()

def repintar(jugadores):
    capa.clear()
    for j in jugadores:
        x, y = j["huella"][-1]
        capa.goto(x * U, y * U)
        capa.dot(30, j["color"])
    turtle.update()

def partida():
    n = input("Número de jugadores: ")
    while n not in ["2", "3", "4"]:
        print("Tienen que ser 2, 3 o 4")
        n = input("Número de jugadores: ")
    jugadores = [{"color": c, "huella": [b], "flecha": f} for c, b, f in datos[:int(n)]]
    repintar(jugadores)
    t = 0
    while True:
        yo = jugadores[t]
        op = input("Jugador " + str(t + 1) + " -> (l)anzar, (m)arcador: ")
        if op == "m":
            for j in jugadores:
                print(j["color"], "lleva", len(j["huella"]) - 1)
        if op != "l":
            continue
        dado = random.randint(1, 6)
        print("Tiraste un", dado)
        h = yo["huella"]
        rebote = False
        for p in range(dado):
            rebote = rebote or h[-1] == (0, 0)
            if rebote:
                h.pop()
            elif len(h) > 58:
                h.append((h[-1][0] + yo["flecha"][0], h[-1][1] + yo["flecha"][1]))
            else:
                h.append(sigue[h[-1]])
            repintar(jugadores)
        for j in jugadores:
            if j is not yo and j["huella"][-1] == h[-1]:
                del j["huella"][1:]
                print("¡Ficha comida!")
                repintar(jugadores)
        if h[-1] == (0, 0):
            return t + 1
        if dado != 6:
            t = (t + 1) % len(jugadores)

turtle.tracer(0, 0)
capa = turtle.Turtle(visible=False)
capa.penup()
tablero()
while True:
    print("1) Jugar")
    print("2) Reglas")
    print("3) Salir")
    opcion = input("Opción: ")
    if opcion == "1":
        print("*** Ganó el jugador", partida(), "***")
        break
    elif opcion == "2":
        print("Da la vuelta y llega justo al centro. El seis repite. Si caen sobre ti, partes de nuevo.")
    elif opcion == "3":
        break
