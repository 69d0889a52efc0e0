import turtle
import random

TURNS = {3: 90, 9: -90, 15: 90, 17: 90, 23: -90, 29: 90, 31: 90,
         37: -90, 43: 90, 45: 90, 51: -90, 56: 90, 57: 90}

class Ficha:
    def __init__(self, numero, color, base, angulo):
        self.numero = numero
        self.base = base
        self.angulo = angulo
        self.sello = None
        self.t = turtle.Turtle("circle", visible=False)
        self.t.color("black", color)
        self.t.penup()
        self.reiniciar()

    def mostrar(self):
        if self.sello is not None:
            self.t.clearstamp(self.sello)
        self.sello = self.t.stamp()

    def reiniciar(self):
        self.n = 0
        self.t.goto(self.base)
        self.t.setheading(self.angulo)
        self.mostrar()

    def avanzar(self, d):
        sobra = max(0, self.n + d - 63)
        for i in range(d - sobra):
            self.t.forward(40)
            self.n += 1
            self.t.left(TURNS.get(self.n, 0))
            self.mostrar()
        for i in range(sobra):
            self.t.backward(40)
            self.n -= 1
            self.mostrar()

INFO = [(1, "red", (-280, 80), 270), (2, "blue", (280, -80), 90),
        (3, "yellow", (-80, -280), 0), (4, "green", (80, 280), 180)]
turtle.speed(0)
turtle.ht()
for v in range(-300, 301, 40):
    m = 300 if abs(v) <= 60 else 60
    for a, b in (((v, -m), (v, m)), ((-m, v), (m, v))):
        turtle.pu(); turtle.goto(a); turtle.pd(); turtle.goto(b)
turtle.width(9)
for numero, color, base, angulo in INFO:
    turtle.pu(); turtle.home(); turtle.pd()
    turtle.pencolor(color); turtle.seth(angulo - 90); turtle.fd(240)

while input("Listos para jugar? (Si/No): ").lower() not in ("si", "s", "sí"):
    print("Ok, los espero...")
c = input("Jugadores en la mesa: ")
while c not in ("2", "3", "4"):
    c = input("Eso no sirve. Jugadores en la mesa: ")
mesa = [Ficha(*x) for x in INFO[:int(c)]]
tiros = 0
i = 0
while True:
    f = mesa[i % len(mesa)]
    while input(f"Jugador N°{f.numero}, su letra l por favor: ") != "l":
        pass
    d = random.randint(1, 6)
    tiros += 1
    print(f"Tiro {tiros}: el dado dice {d}")
    f.avanzar(d)
    if f.n == 63:
        break
    for g in mesa:
        if g is not f and g.t.distance(f.t) < 20:
            g.reiniciar()
            print(f"N°{f.numero} manda al N°{g.numero} al comienzo")
    if d != 6:
        i += 1
print(f"Luego de {tiros} tiros triunfa el jugador N°{f.numero}")
