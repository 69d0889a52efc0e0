import turtle
from random import choice

# vuelta del ludo en casillas, en las esquinas de adentro se pasa en diagonal
X = [-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,2,3,4,5,6,
     7,7,7,6,5,4,3,2,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6]
Y = [1,0,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,
     -1,0,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1]

class Ficha:
    def __init__(self, num, color, casa, entra, fx, fy):
        self.num = num
        self.casa = casa
        self.entra = entra
        self.fx = fx
        self.fy = fy
        self.n = 0
        self.t = turtle.Turtle()
        self.t.shape("circle")
        self.t.color("black", color)
        self.t.penup()
        self.poner()

    def xy(self):
        if self.n == 0:
            return self.casa
        if self.n <= 52:
            k = (self.entra + self.n - 1) % 52
            return (X[k] * 40, Y[k] * 40)
        falta = 59 - self.n
        return (self.fx * falta * 40, self.fy * falta * 40)

    def poner(self):
        self.t.goto(self.xy())

def caja(x, y, col):
    turtle.penup()
    turtle.goto(x * 40 + 20, y * 40 + 20)
    turtle.pendown()
    turtle.fillcolor(col)
    turtle.begin_fill()
    for _ in range(4):
        turtle.right(90)
        turtle.forward(40)
    turtle.end_fill()

info = [(1, "red", (-280, 80), 0, -1, 0), (2, "blue", (280, -80), 26, 1, 0),
        (3, "yellow", (-80, -280), 13, 0, -1), (4, "green", (80, 280), 39, 0, 1)]
turtle.speed(0)
turtle.hideturtle()
for k in range(52):
    caja(X[k], Y[k], "ivory")
for e in info:
    for k in range(1, 7):
        caja(e[4] * k, e[5] * k, e[1])

print("MODO DE JUEGO")
print(" 2) dos jugadores")
print(" 3) tres jugadores")
print(" 4) cuatro jugadores")
op = input("Opción: ")
while op not in ("2", "3", "4"):
    op = input("Opción inválida, otra vez: ")
cola = [Ficha(*e) for e in info[:int(op)]]
while True:
    f = cola[0]
    if input(f"Jugador {f.num} lance (l): ") not in ("l", "L"):
        continue
    cara = choice([1, 2, 3, 4, 5, 6])
    f.n += cara
    if f.n > 59:
        f.n = 118 - f.n
    f.poner()
    print(f"[ {cara} ]  le faltan {59 - f.n}")
    for g in cola[1:]:
        if g.xy() == f.xy():
            g.n = 0
            g.poner()
            print(f"El {g.num} queda fuera y empieza otra vez")
    if f.n == 59:
        print(f"*** Victoria del jugador {f.num} ***")
        break
    if cara != 6:
        cola.append(cola.pop(0))
