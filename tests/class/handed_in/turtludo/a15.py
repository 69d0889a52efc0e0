from turtle import Turtle, Screen, Vec2D
import random

LADO = 36
s = Screen()
s.title("Tarea 1")


class Ficha(Turtle):
    def __init__(self, tinte, giro):
        Turtle.__init__(self, shape="turtle")
        self.color("black", tinte)
        self.penup()
        self.giro = giro
        self.reiniciar()

    def reiniciar(self):
        self.n = 0
        self.goto(Vec2D(-7 * LADO, 2 * LADO).rotate(self.giro))
        self.setheading(270 + self.giro)

    def adelante(self):
        self.forward(LADO)
        self.n += 1
        if self.n in (9, 23, 37, 51):
            self.right(90)
        elif self.n in (3, 15, 17, 29, 31, 43, 45, 56, 57):
            self.left(90)

    def correr(self, puntos):
        sobra = max(0, self.n + puntos - 63)
        for i in range(puntos - sobra):
            self.adelante()
        for i in range(sobra):
            self.back(LADO)
            self.n -= 1


def brazo(p, tinte, giro):
    p.penup()
    for col in range(-7, 0):
        for fil in (1, 0, -1):
            p.goto(Vec2D(col * LADO, fil * LADO).rotate(giro))
            p.shape("square")
            p.color("black", tinte if fil == 0 and col > -7 else "ivory")
            p.stamp()
    p.goto(Vec2D(-LADO / 2, 0).rotate(giro))
    p.setheading(giro)
    p.shape("arrow")
    p.color("black", tinte)
    p.stamp()


bandos = [("red", 0), ("blue", 180), ("yellow", 90), ("green", 270)]
p = Turtle()
p.hideturtle()
p.speed(0)
p.shapesize(LADO / 20)
for tinte, giro in bandos:
    brazo(p, tinte, giro)

print("Bienvenido al TurtLudo")
print("J1 rojo / J2 azul / J3 amarillo / J4 verde")
nj = int(input("Nro. de jugadores: "))
while nj <= 1 or nj >= 5:
    print("Nro. inválido, probá de nuevo")
    nj = int(input("Nro. de jugadores: "))
fichas = [Ficha(tinte, giro) for tinte, giro in bandos[:nj]]

toca = 1
terminado = False
while not terminado:
    mia = fichas[toca - 1]
    x = input(f"Jugador {toca}, tirá el dado con la l: ")
    while x != "l" and x != "L":
        x = input("Tenés que poner l: ")
    puntos = random.randint(1, 6)
    print("Sacaste", puntos)
    mia.correr(puntos)
    for idx, ajena in enumerate(fichas):
        if ajena is not mia and ajena.distance(mia) < LADO / 2:
            ajena.reiniciar()
            print("Mandaste al jugador", idx + 1, "a la largada")
    if mia.n == 63:
        terminado = True
    if puntos != 6:
        toca = toca % nj + 1

print("=========================")
print(f"  Ganó el jugador {toca}")
print("=========================")
