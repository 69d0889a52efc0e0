# Gran Premio TurtLudo: todo con ventanitas, nada por consola
import random
import turtle
from collections import deque

C = 44
pantalla = turtle.Screen()
pantalla.setup(760, 760)
pantalla.bgcolor("black")
pantalla.tracer(0)

MARCAS = "S3 E6 S6 E2 N6 E6 N2 O6 N6 O2 S6 O6 S1 E7"
BRUJULA = "ENOS"
VECTOR = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class Piloto:
    def __init__(self, dorsal, color, x, y, giro):
        self.dorsal, self.color, self.km = dorsal, color, 0
        self.circuito = [(x * C, y * C)]
        for marca in MARCAS.split():
            dx, dy = VECTOR[(BRUJULA.index(marca[0]) + giro) % 4]
            for _ in range(int(marca[1])):
                x, y = x + dx, y + dy
                self.circuito.append((x * C, y * C))
        self.t = turtle.Turtle(visible=False)
        self.t.penup()

    def donde(self):
        return self.circuito[self.km]

    def aparecer(self):
        x, y = self.donde()
        self.t.clear()
        self.t.goto(x, y)
        self.t.dot(32, "white")
        self.t.dot(28, self.color)
        self.t.goto(x, y - 9)
        self.t.write(self.dorsal, align="center", font=("Courier", 13, "bold"))
        pantalla.update()


parrilla = [Piloto(1, "red", -7, 2, 0), Piloto(2, "blue", 7, -2, 2),
            Piloto(3, "yellow", -2, -7, 1), Piloto(4, "green", 2, 7, 3)]
obrero = turtle.Turtle("square", visible=False)
obrero.penup()
obrero.shapesize(C / 20)
for p in parrilla:
    for km in range(1, 65):
        obrero.color(p.color if km > 58 else "white", "gray20")
        obrero.goto(p.circuito[km])
        obrero.stamp()
pantalla.update()

n = None
while n not in (2, 3, 4):
    n = pantalla.numinput("Inscripción", "¿Cuántos pilotos corren? (2 a 4)")
fila = deque(parrilla[:int(n)])
for p in fila:
    p.aparecer()

radio = "¡Semáforo apagado!"
while True:
    p = fila[0]
    orden = pantalla.textinput(f"Piloto {p.dorsal}", radio + "\nAcelera con la letra l")
    if orden is None or orden.lower() != "l":
        continue
    cambio = random.randint(1, 6)
    radio = f"El piloto {p.dorsal} mete un {cambio}."
    marcha = 1
    for _ in range(cambio):
        if p.km == 65:
            marcha = -1
            radio += " Se pasa de largo y pone reversa."
        p.km += marcha
        p.aparecer()
    for q in fila:
        if q is not p and q.donde() == p.donde():
            q.km = 0
            q.aparecer()
            radio += f" ¡Toque! El {q.dorsal} se va a pits."
    if p.km == 65:
        break
    if cambio < 6:
        fila.rotate(-1)

obrero.goto(0, 340)
obrero.color("white")
obrero.write(f"{radio} Bandera a cuadros: vence el jugador {p.dorsal}", align="center", font=("Courier", 11, "bold"))
pantalla.update()
pantalla.exitonclick()
