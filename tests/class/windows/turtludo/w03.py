import turtle
import random
import subprocess
import winsound

def limpiar():
    subprocess.call(["cmd", "/c", "cls"])

def rotar(p, n):
    for _ in range(n):
        p = (-p[1], p[0])
    return p

brazo = [(-7, 1), (-7, 0)] + [(x, -1) for x in range(-7, 0)] + [(-1, -y) for y in range(2, 7)]
vuelta = [rotar(c, n) for n in range(4) for c in brazo]
ruta = [(-7, 2)] + vuelta + [(x, 0) for x in range(-6, 1)]

class Ficha:
    def __init__(self, num, color, giro):
        self.num = num
        self.giro = giro
        self.i = 0
        self.t = turtle.Turtle("turtle")
        self.t.color(color)
        self.t.pu()
        self.poner()

    def celda(self):
        return rotar(ruta[self.i], self.giro)

    def poner(self):
        self.t.goto(self.celda()[0] * 40, self.celda()[1] * 40)

turtle.speed(0)
for a in (-60, -20, 20, 60):
    for g in range(2):
        turtle.pu()
        turtle.goto(rotar((-300, a), g))
        turtle.pd()
        turtle.goto(rotar((300, a), g))
for a in range(-300, 301, 40):
    for g in range(2):
        turtle.pu()
        turtle.goto(rotar((a, -60), g))
        turtle.pd()
        turtle.goto(rotar((a, 60), g))
turtle.ht()
limpiar()
r = input("Número de jugadores: ")
while not r.isdigit() or not 2 <= int(r) <= 4:
    r = input("Inválido. Número de jugadores: ")
datos = [(1, "red", 0), (2, "blue", 2), (3, "gold", 1), (4, "green", 3)]
cola = [Ficha(*d) for d in datos[:int(r)]]
while True:
    f = cola[0]
    while input("Jugador " + str(f.num) + " presiona l: ") != "l":
        pass
    limpiar()
    v = random.randint(1, 6)
    print("Salió", v)
    for _ in range(v):
        if f.i < 63:
            f.i += 1
            f.poner()
    for otra in cola[1:]:
        if otra.celda() == f.celda():
            print("Jugador", otra.num, "a su base")
            otra.i = 0
            otra.poner()
    if f.i == 63:
        print("El ganador es el jugador", f.num)
        winsound.PlaySound("SystemExclamation", winsound.SND_ALIAS)
        break
    if v < 6:
        cola.append(cola.pop(0))
