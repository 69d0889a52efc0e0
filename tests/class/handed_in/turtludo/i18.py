import turtle as T
import random

U = 36  # lado de cada cuadricula

class Ficha:
    def __init__(self, numero, color, x, y, mira):
        self.numero = numero
        self.color = color
        self.huellas = []
        guia = T.Turtle()
        guia.hideturtle()
        guia.speed(0)
        guia.penup()
        guia.goto(x * U, y * U)
        guia.setheading(mira)
        self.huellas.append((x * U, y * U))
        tramos = [(3, 90)] + [(6, -90), (6, 90), (2, 90)] * 3 + [(6, -90), (6, 90), (1, 90), (7, 0)]
        for largo, giro in tramos:
            for i in range(largo):
                guia.forward(U)
                self.huellas.append((round(guia.xcor()), round(guia.ycor())))
            guia.left(giro)

    def aparecer(self):
        self.dibujo = T.Turtle()
        self.dibujo.shape("circle")
        self.dibujo.color("black", self.color)
        self.dibujo.penup()
        self.reiniciar()

    def reiniciar(self):
        self.n = 0
        self.dibujo.goto(self.huellas[0])

    def mover(self, dado):
        pendientes = self.huellas[self.n + 1:] + self.huellas[-2:-8:-1]
        for punto in pendientes[:dado]:
            self.dibujo.goto(punto)
        self.n += dado
        if self.n > 65:
            self.n = 130 - self.n

    def casilla(self):
        return self.huellas[self.n]


todas = [Ficha(1, "red", -7, 2, 270), Ficha(2, "blue", 7, -2, 90),
         Ficha(3, "yellow", -2, -7, 0), Ficha(4, "green", 2, 7, 180)]

T.speed(0)
T.hideturtle()
for f in todas:
    for i in [*range(1, 15), *range(59, 65)]:
        T.penup()
        T.goto(f.huellas[i][0] - U / 2, f.huellas[i][1] - U / 2)
        T.pendown()
        T.fillcolor("white" if i < 59 else f.color)
        T.begin_fill()
        for lado in "abcd":
            T.forward(U)
            T.left(90)
        T.end_fill()

print("~~~ TurtLudo ~~~")
participantes = int(input("Participantes (min 2, max 4): "))
while participantes > 4 or participantes <= 1:
    participantes = int(input("Dato erroneo. Participantes (min 2, max 4): "))
en_juego = todas[:participantes]
for f in en_juego:
    f.aparecer()

turno = 1
hay_ganador = False
while not hay_ganador:
    f = en_juego[turno - 1]
    print("Ahora va el jugador", f.numero)
    if input("l para lanzar el dado: ") != "l":
        continue
    dado = random.randint(1, 6)
    print("Numero obtenido:", dado)
    f.mover(dado)
    for g in en_juego:
        if g != f and g.casilla() == f.casilla():
            g.reiniciar()
            print("Jugador", g.numero, "devuelto al comienzo")
    if f.casilla() == (0, 0):
        hay_ganador = True
    elif dado != 6:
        if turno == 1:
            turno = 2
        elif turno == 2 and participantes > 2:
            turno = 3
        elif turno == 3 and participantes > 4:
            turno = 4
        else:
            turno = 1
print("Victoria del jugador", f.numero)
T.done()
