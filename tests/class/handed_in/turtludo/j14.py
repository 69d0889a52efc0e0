# TurtLudo: todo se juega desde la ventana
import turtle
import random

win = turtle.Screen()
win.setup(760, 760)
win.tracer(False)

pincel = turtle.Turtle()
pincel.hideturtle()
cartel = turtle.Turtle()
cartel.hideturtle()
cartel.penup()
cartel.goto(0, 325)


def avisar(texto):
    cartel.clear()
    cartel.write(texto, align="center", font=("Arial", 16, "bold"))
    print(texto)


def baldosa(x, y, color):
    pincel.penup()
    pincel.goto(x + 20, y - 20)
    pincel.setheading(45)
    pincel.pendown()
    pincel.fillcolor(color)
    pincel.begin_fill()
    pincel.circle(28.28, steps=4)
    pincel.end_fill()


def punto(jugador, n):
    # el tablero son cuatro cuartos iguales de 14 casillas
    cuarto = jugador["cuarto"]
    if n == 0:
        x, y = -280, 80
    elif n > 58:
        x, y = -280 + 40 * (n - 58), 0
    else:
        cuarto += (n - 1) // 14
        r = (n - 1) % 14
        if r < 3:
            x, y = -280, 40 - 40 * r
        elif r < 9:
            x, y = -280 + 40 * (r - 2), -40
        else:
            x, y = -40, -40 - 40 * (r - 8)
    while cuarto > 0:
        x, y = -y, x
        cuarto -= 1
    return x, y


todos = [{"num": 1, "color": "red", "cuarto": 0, "n": 0},
         {"num": 2, "color": "blue", "cuarto": 2, "n": 0},
         {"num": 3, "color": "gold", "cuarto": 1, "n": 0},
         {"num": 4, "color": "green", "cuarto": 3, "n": 0}]
for ju in todos:
    for n in range(1, 15):
        baldosa(*punto(ju, n), "white")
    for n in (0, 59, 60, 61, 62, 63, 64):
        baldosa(*punto(ju, n), ju["color"])
win.tracer(True)

cuantos = win.textinput("TurtLudo", "¿Cuántos jugadores? (2, 3 o 4)")
while cuantos not in ("2", "3", "4"):
    cuantos = win.textinput("TurtLudo", "Valor incorrecto. ¿Cuántos jugadores?")
mesa = todos[:int(cuantos)]
for ju in mesa:
    ju["ficha"] = turtle.Turtle("circle")
    ju["ficha"].color("black", ju["color"])
    ju["ficha"].penup()
    ju["ficha"].goto(punto(ju, 0))

i = 0
jugando = True
while jugando:
    ju = mesa[i % len(mesa)]
    if win.textinput("Jugador " + str(ju["num"]), "Escribe l para lanzar el dado") == "l":
        dado = random.randint(1, 6)
        avisar("Jugador " + str(ju["num"]) + " sacó " + str(dado))
        direccion = 1
        for _ in range(dado):
            ju["n"] += direccion
            ju["ficha"].goto(punto(ju, ju["n"]))
            if ju["n"] == 64:
                direccion = -1
        for rival in mesa:
            if rival is not ju and punto(rival, rival["n"]) == punto(ju, ju["n"]):
                rival["n"] = 0
                rival["ficha"].goto(punto(rival, 0))
                avisar("El jugador " + str(rival["num"]) + " parte de nuevo")
        if ju["n"] == 64:
            avisar("¡Ganó el jugador " + str(ju["num"]) + "!")
            jugando = False
        elif dado < 6:
            i += 1
win.exitonclick()
