import turtle
import random


class Ficha:
    def __init__(self, numero, color, camino):
        self.numero = numero
        self.camino = camino
        self.i = 0
        self.t = turtle.Turtle("circle")
        self.t.color("black", color)
        self.t.penup()
        self.a_la_base()

    def a_la_base(self):
        self.i = 0
        self.t.goto(self.camino[0])

    def casilla(self):
        return self.camino[self.i]

    def en_meta(self):
        return self.i == len(self.camino) - 1

    def mover(self, pasos):
        sentido = 1
        for _ in range(pasos):
            if self.en_meta():
                sentido = -1
            self.i += sentido
            self.t.goto(self.casilla())


def unir(vertices):
    puntos = [vertices[0]]
    for vx, vy in vertices[1:]:
        while puntos[-1] != (vx, vy):
            x, y = puntos[-1]
            puntos.append((x + 40 * ((vx > x) - (vx < x)), y + 40 * ((vy > y) - (vy < y))))
    return puntos


def pintar(puntos, color):
    turtle.fillcolor(color)
    for x, y in puntos:
        turtle.penup()
        turtle.goto(x, y - 20)
        turtle.pendown()
        turtle.begin_fill()
        for lado in (20, 40, 40, 40):
            turtle.forward(lado)
            turtle.left(90)
        turtle.forward(20)
        turtle.end_fill()


V = [(-280, 80), (-280, -40), (-40, -40), (-40, -280), (40, -280), (40, -40), (280, -40), (280, 40),
     (40, 40), (40, 280), (-40, 280), (-40, 40), (-280, 40), (-280, 0), (0, 0)]
equipos = [("red", unir(V)), ("blue", unir([(-x, -y) for x, y in V])),
           ("yellow", unir([(-y, x) for x, y in V])), ("green", unir([(y, -x) for x, y in V]))]
turtle.hideturtle()
turtle.delay(0)
turtle.speed(0)
pintar(equipos[0][1][1:57], "white")
for color, camino in equipos:
    pintar(camino[:1] + camino[59:65], color)
turtle.delay(10)

cantidad = input("¿Cuántos jugadores participan? ")
while not cantidad.isnumeric() or int(cantidad) < 2 or int(cantidad) > 4:
    cantidad = input("Se admiten de 2 a 4. ¿Cuántos jugadores participan? ")
fila = [Ficha(k + 1, *equipos[k]) for k in range(int(cantidad))]

jugando = True
while jugando:
    ficha = fila[0]
    while input(f"[Jugador {ficha.numero}] Lanza el dado (l): ") != "l":
        print("Comando desconocido")
    dado = random.randint(1, 6)
    print(f"Sale un {dado}")
    ficha.mover(dado)
    for rival in fila[1:]:
        if rival.casilla() == ficha.casilla():
            print(f"El jugador {rival.numero} debe empezar otra vez")
            rival.a_la_base()
    if ficha.en_meta():
        jugando = False
    if dado != 6:
        fila.append(fila.pop(0))

print(f"Fin de la partida: ganó el jugador {fila[0].numero}")
