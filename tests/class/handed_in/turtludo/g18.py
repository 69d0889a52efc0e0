import random
import turtle

CARAS = {1: "uno", 2: "dos", 3: "tres", 4: "cuatro", 5: "cinco", 6: "seis"}
ORDEN = ["rojo", "azul", "amarillo", "verde"]
INGLES = dict(zip(ORDEN, ["red", "blue", "yellow", "green"]))
ABAJO = {"rojo": (0, -40), "azul": (0, 40), "amarillo": (40, 0), "verde": (-40, 0)}
NIDO = {"rojo": (-280, 80), "azul": (280, -80), "amarillo": (-80, -280), "verde": (80, 280)}


def por_recorrer(c):
    """pila con las casillas que faltan, la proxima queda arriba"""
    x, y = NIDO[c]
    dx, dy = ABAJO[c]
    pila = []
    for n in range(1, 64):
        x += dx
        y += dy
        pila.insert(0, (x, y))
        if n in (9, 23, 37, 51):
            dx, dy = dy, -dx
        elif n in (3, 15, 17, 29, 31, 43, 45, 56, 57):
            dx, dy = -dy, dx
    return pila


def losa(x, y, c):
    turtle.penup()
    turtle.goto(x - 20, y - 20)
    turtle.pendown()
    turtle.color("gray20", c)
    turtle.begin_fill()
    for a, b in ((20, -20), (20, 20), (-20, 20), (-20, -20)):
        turtle.goto(x + a, y + b)
    turtle.end_fill()


def sellar(c):
    sello[c].clearstamps()
    sello[c].goto(hecho[c][-1])
    sello[c].stamp()


def reiniciar(c):
    falta[c] = por_recorrer(c)
    hecho[c] = [NIDO[c]]
    sellar(c)


def jugar():
    cantidad = ""
    while cantidad not in ("2", "3", "4"):
        cantidad = input("Número de jugadores, de 2 a 4: ")
    activos = ORDEN[:int(cantidad)]
    for c in activos:
        sello[c] = turtle.Turtle("circle", visible=False)
        sello[c].penup()
        sello[c].color("black", INGLES[c])
        reiniciar(c)
    while True:
        for c in activos:
            d = 6
            while d == 6:
                while input("Ficha " + c + ", oprima l: ") != "l":
                    print("Qué pena, esa tecla no sirve.")
                d = random.choice(list(CARAS))
                print("El dado cayó en", CARAS[d], "(%d)" % d)
                de, a = falta[c], hecho[c]
                for _ in range(d):
                    if not de:
                        de, a = a, de
                    a.append(de.pop())
                    sellar(c)
                if not falta[c]:
                    return activos.index(c) + 1
                for otro in activos:
                    if otro != c and hecho[otro][-1] == hecho[c][-1]:
                        print("A la cárcel la ficha", otro)
                        reiniciar(otro)


sello, falta, hecho = {}, {}, {}
turtle.hideturtle()
turtle.tracer(0)
for c in ORDEN:
    for n, (x, y) in enumerate(por_recorrer(c)[1:21]):
        losa(x, y, INGLES[c] if n < 6 else "white")
turtle.tracer(1)
while True:
    print("\n 1. Jugar\n 2. Instrucciones\n 3. Salir")
    op = input("Opción: ")
    if op == "1":
        print("¡Coronó el jugador %d, es el ganador!" % jugar())
        break
    if op == "2":
        print("Tire con la l, dé la vuelta y suba por su flecha con el número justo.")
    if op == "3":
        break
