"""TurtLudo con números complejos: multiplicar por 1j gira el tablero un cuarto de vuelta."""
from dataclasses import dataclass
from itertools import accumulate, cycle
from random import randint
import turtle

ESCALA = 50
GIRO = {"red": 1, "blue": -1, "yellow": 1j, "green": -1j}
CUARTO = [-1j] * 2 + [1] * 6 + [-1j] * 6
SALTOS = [-1j] + [s * 1j ** k for k in range(4) for s in CUARTO] + [-1j] + [1] * 6
SENDA = list(accumulate(SALTOS, initial=-7 + 2j))
PUNTA = len(SENDA) - 1


def punto(z):
    return z.real * ESCALA, z.imag * ESCALA


@dataclass(eq=False)
class Pieza:
    numero: int
    giro: complex
    cuerpo: turtle.Turtle
    paso: int = 0

    def z(self):
        return SENDA[self.paso] * self.giro

    def ir(self, paso):
        self.paso = min(paso, 2 * PUNTA - paso)
        self.cuerpo.goto(*punto(self.z()))


def tablero():
    turtle.setup(16 * ESCALA, 16 * ESCALA)
    turtle.tracer(0, 0)
    pluma = turtle.Turtle(visible=False)
    for color, giro in GIRO.items():
        for tramo, relleno in ((SENDA[1:15], "snow"), (SENDA[-6:], color)):
            for z in tramo:
                vertices = [punto(z * giro + (.5 + .5j) * 1j ** k) for k in range(5)]
                pluma.penup()
                pluma.goto(vertices[0])
                pluma.pendown()
                pluma.fillcolor(relleno)
                pluma.begin_fill()
                for v in vertices[1:]:
                    pluma.goto(v)
                pluma.end_fill()
    turtle.update()
    turtle.tracer(1, 10)


def preguntar(mensaje, validas):
    while True:
        r = input(mensaje).strip().lower()
        if r in validas:
            return r
        print("Entrada inválida; se esperaba:", " / ".join(validas))


def tiradas(pieza):
    valor = 6
    while valor == 6:
        preguntar(f"Jugador {pieza.numero} | lanzar [l]: ", ["l"])
        valor = randint(1, 6)
        print("⚀⚁⚂⚃⚄⚅"[valor - 1], "dado:", valor)
        yield valor


def simular(piezas):
    for pieza in cycle(piezas):
        for valor in tiradas(pieza):
            desde = pieza.paso
            for k in range(valor):
                pieza.ir(desde + k + 1)
            if pieza.paso == PUNTA:
                return pieza
            for victima in [p for p in piezas if p is not pieza and p.z() == pieza.z()]:
                print(f"Captura: el jugador {victima.numero} reinicia.")
                victima.ir(0)


tablero()
total = int(preguntar("N° de jugadores: ", ["2", "3", "4"]))
piezas = []
for numero, color in zip(range(1, total + 1), GIRO):
    cuerpo = turtle.Turtle("circle")
    cuerpo.color("gray20", color)
    cuerpo.shapesize(1.5)
    cuerpo.penup()
    piezas.append(Pieza(numero, GIRO[color], cuerpo))
    piezas[-1].ir(0)
print(f"El jugador {simular(piezas).numero} alcanzó la punta de su flecha y gana.")
