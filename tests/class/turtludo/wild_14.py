from turtle import Turtle, Screen, Vec2D
from random import shuffle
from itertools import cycle

pantalla = Screen()
pantalla.setup(width=700, height=700)
EQUIPOS = [("rojo", "red", "turtle", 0), ("azul", "blue", "circle", 180),
           ("amarillo", "gold", "square", 90), ("verde", "green", "triangle", 270)]
pintor = Turtle(visible=False)
pintor.speed(0)

def pintar(color, ang, x, y, lado):
    pintor.penup()
    pintor.goto(Vec2D(x, y).rotate(ang))
    pintor.setheading(ang)
    pintor.pendown()
    pintor.fillcolor(color)
    pintor.begin_fill()
    for _ in "1234":
        pintor.forward(lado)
        pintor.left(90)
    pintor.end_fill()

for _, color, _, ang in EQUIPOS:
    for i in range(6):
        pintar("white", ang, -300 + 40*i, -60, 40)
        pintar(color if i else "white", ang, -300 + 40*i, -20, 40)
        pintar(color if i == 1 else "white", ang, -300 + 40*i, 20, 40)
    pintar(color, ang, -300, 100, 160)
    pintor.penup(); pintor.home(); pintor.begin_fill()
    pintor.goto(Vec2D(-60, 60).rotate(ang)); pintor.goto(Vec2D(-60, -60).rotate(ang)); pintor.end_fill()

rumbo = [270]*3 + [0]*6 + [270]*6 + [0]*2 + [90]*6 + [0]*6 + [90]*2 + [180]*6 + [90]*6 + [180]*2 + [270]*6 + [180]*5 + [270] + [0]*5

class Ficha(Turtle):
    def __init__(self, numero):
        self.nombre, color, forma, self.ang = EQUIPOS[numero - 1]
        super().__init__(shape=forma)
        self.numero = numero
        self.color("black", color)
        self.penup()
        self.a_casa()

    def a_casa(self):
        self.llevo = 0
        self.goto(Vec2D(-280, 80).rotate(self.ang))

    def caminar(self, n):
        while n and self.llevo < 62:
            self.setheading(rumbo[self.llevo] + self.ang)
            self.forward(40)
            self.llevo, n = self.llevo + 1, n - 1
        for _ in range(n):
            self.back(40)
            self.llevo -= 1

texto = "¿Cuántos van a jugar?"
while (r := pantalla.textinput("TurtLudo", texto)) not in ["2", "3", "4"]:
    texto = "Tiene que ser 2, 3 o 4"
fichas = [Ficha(i + 1) for i in range(int(r))]
caras = [1, 2, 3, 4, 5, 6]
for f in cycle(fichas):
    cara = 6
    while cara == 6 and f.llevo != 62:
        while (pantalla.textinput("Turno " + f.nombre, "L para lanzar") or "").lower() != "l":
            pass
        shuffle(caras)
        cara = caras[0]
        print(f.nombre, "obtuvo", cara)
        f.caminar(cara)
        for otra in fichas:
            if otra is not f and abs(otra.position() - f.position()) < 1:
                otra.a_casa()
    if f.llevo == 62:
        print(f"¡¡El jugador {f.numero} ({f.nombre}) llegó a la meta y gana!!")
        break
pantalla.exitonclick()
