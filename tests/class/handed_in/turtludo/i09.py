# TurtLudo: todo se juega dentro de la ventana
import random
import turtle

pantalla = turtle.Screen()
pantalla.title("TurtLudo")
pantalla.setup(760, 760)

DATOS = [
    # color, nombre, hacia el centro, hacia su base
    ("red", "rojo", (1, 0), (0, 1)),
    ("blue", "azul", (-1, 0), (0, -1)),
    ("yellow", "amarillo", (0, 1), (-1, 0)),
    ("green", "verde", (0, -1), (1, 0)),
]
TRAMOS = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2),
          (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 6), (0, -1, 1), (1, 0, 6)]


def armar_ruta(u, v):
    a, b = -280, 80
    locales = [(a, b)]
    for da, db, veces in TRAMOS:
        for _ in range(veces):
            a += 40 * da
            b += 40 * db
            locales.append((a, b))
    return [(a * u[0] + b * v[0], a * u[1] + b * v[1]) for a, b in locales]


def nueva_tortuga():
    t = turtle.Turtle()
    t.hideturtle()
    t.penup()
    return t


def pintar_tablero():
    pantalla.tracer(False)
    t = nueva_tortuga()
    for color, _, u, v in DATOS:
        ruta = armar_ruta(u, v)
        for x, y in ruta[1:15] + ruta[59:]:
            t.goto(x - 20, y - 20)
            t.fillcolor(color if (x, y) in ruta[59:] else "white")
            t.pendown()
            t.begin_fill()
            for angulo in (0, 90, 180, 270):
                t.setheading(angulo)
                t.forward(40)
            t.end_fill()
            t.penup()
    pantalla.tracer(True)


def avisar(texto):
    cartel.clear()
    cartel.write(texto, align="center", font=("Arial", 16, "bold"))


pintar_tablero()
cartel = nueva_tortuga()
cartel.goto(0, 325)

cuantos = pantalla.numinput("TurtLudo", "¿Cuántos jugadores? (2 a 4)")
while cuantos not in (2, 3, 4):
    avisar("Esa cantidad no sirve")
    cuantos = pantalla.numinput("TurtLudo", "¿Cuántos jugadores? (2 a 4)")

mesa = []
for color, nombre, u, v in DATOS[:int(cuantos)]:
    j = {"n": len(mesa) + 1, "nombre": nombre, "ruta": armar_ruta(u, v), "i": 0, "t": nueva_tortuga()}
    j["t"].shape("turtle")
    j["t"].color("black", color)
    j["t"].goto(j["ruta"][0])
    j["t"].showturtle()
    mesa.append(j)

j = mesa[0]
while True:
    r = pantalla.textinput("Turno del jugador {}".format(j["n"]), "Escribe l para lanzar el dado")
    if r is None or r.lower() != "l":
        continue
    dado = random.randint(1, 6)
    avisar("El {} sacó {}".format(j["nombre"], dado))
    con_rebote = list(range(65)) + list(range(63, 50, -1))
    for i in con_rebote[j["i"] + 1:j["i"] + dado + 1]:
        j["t"].setheading(j["t"].towards(j["ruta"][i]))
        j["t"].goto(j["ruta"][i])
    j["i"] = i
    if i == 64:
        break
    for k in mesa:
        if k is not j and k["ruta"][k["i"]] == j["ruta"][i]:
            k["i"] = 0
            k["t"].goto(k["ruta"][0])
    if dado != 6:
        j = mesa[j["n"] % len(mesa)]

avisar("¡Gana el jugador {}!".format(j["n"]))
pantalla.exitonclick()
