import turtle
import random

# recorrido del rojo, los otros se obtienen rotando
ROJO = [(-280, 80), (-280, 40), (-280, 0)]
ROJO += [(x, -40) for x in range(-280, -39, 40)]
ROJO += [(-40, y) for y in range(-80, -281, -40)]
ROJO += [(0, -280)]
ROJO += [(40, y) for y in range(-280, -39, 40)]
ROJO += [(x, -40) for x in range(80, 281, 40)]
ROJO += [(280, 0)]
ROJO += [(x, 40) for x in range(280, 39, -40)]
ROJO += [(40, y) for y in range(80, 281, 40)]
ROJO += [(0, 280)]
ROJO += [(-40, y) for y in range(280, 39, -40)]
ROJO += [(x, 40) for x in range(-80, -241, -40)]
ROJO += [(x, 0) for x in range(-240, -39, 40)]

DATOS = [("rojo", "red", "turtle", ROJO),
         ("azul", "blue", "circle", [(-x, -y) for x, y in ROJO]),
         ("amarillo", "yellow", "square", [(-y, x) for x, y in ROJO]),
         ("verde", "green", "triangle", [(y, -x) for x, y in ROJO])]


class Ficha:
    def __init__(self, numero):
        self.numero = numero
        self.nombre, color, forma, self.ruta = DATOS[numero - 1]
        self.paso = 0
        self.t = turtle.Turtle()
        self.t.shape(forma)
        self.t.color("black", color)
        self.t.penup()
        self.a_casa()

    def a_casa(self):
        self.paso = 0
        self.t.goto(self.ruta[0])

    def avanzar(self, cuanto):
        sentido = 1
        for i in range(cuanto):
            if self.paso == 62:
                sentido = -1
            self.paso += sentido
            self.t.goto(self.ruta[self.paso])

    def donde(self):
        return self.ruta[self.paso]


def cuadro(lapiz, x, y, relleno):
    lapiz.penup()
    lapiz.goto(x - 20, y - 20)
    lapiz.pendown()
    lapiz.fillcolor(relleno)
    lapiz.begin_fill()
    for i in range(4):
        lapiz.forward(40)
        lapiz.left(90)
    lapiz.end_fill()


def tablero():
    turtle.tracer(0)
    lapiz = turtle.Turtle()
    lapiz.hideturtle()
    for x, y in ROJO[1:57]:
        cuadro(lapiz, x, y, "white")
    for nombre, color, forma, ruta in DATOS:
        for x, y in ruta[:1] + ruta[57:]:
            cuadro(lapiz, x, y, color)
    turtle.update()
    turtle.tracer(1)


cantidad = input("Número de jugadores: ")
while cantidad not in ("2", "3", "4"):
    cantidad = input("Solo 2, 3 o 4. Número de jugadores: ")

turtle.setup(620, 620)
turtle.title("TurtLudo")
tablero()
fichas = [Ficha(i + 1) for i in range(int(cantidad))]
turno = 0
while True:
    f = fichas[turno]
    if input("Turno del " + f.nombre + " [L]: ").lower() != "l":
        continue
    dado = random.randint(1, 6)
    print("Salió", dado)
    f.avanzar(dado)
    for g in fichas:
        if g is not f and g.donde() == f.donde():
            print("Adiós,", g.nombre)
            g.a_casa()
    if f.paso == 62:
        print("¡El ganador es el jugador", f.numero, "de color", f.nombre + "!")
        break
    if dado != 6:
        turno = (turno + 1) % len(fichas)
turtle.done()
