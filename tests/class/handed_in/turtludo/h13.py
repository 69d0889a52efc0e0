import turtle
from random import randint

def brazo(color):
    for k in range(1, 8):
        for lado in (-1, 0, 1):
            p = eje[0] * (40 * k) + eje[1] * (40 * lado)
            d.goto(p)
            d.color("black", color if lado == 0 and k < 7 else "white")
            if k > 1 or lado <= 0:
                d.stamp()

def punto(j, n):
    v = turtle.Vec2D(-280, 80)
    m = turtle.Vec2D(0, -40)
    for i in range(n):
        if i in (3, 15, 17, 29, 31, 43, 45, 56, 57):
            m = m.rotate(90)
        if i in (9, 23, 37, 51):
            m = m.rotate(-90)
        v = v + m
    v = v.rotate(angulos[j])
    return round(v[0]), round(v[1])

def preguntar():
    n = int(input("Número de competidores: "))
    if n < 2:
        print("Muy pocos, intente otra vez")
        preguntar()
    if n > 4:
        print("Demasiados, intente otra vez")
        preguntar()
    return n

angulos = [0, 180, 90, 270]
colores = ["red", "blue", "yellow", "green"]
d = turtle.Turtle("square")
d.speed(0)
d.up()
d.shapesize(2, 2, 1)
for j in range(4):
    eje = [turtle.Vec2D(-1, 0).rotate(angulos[j]), turtle.Vec2D(0, 1).rotate(angulos[j])]
    brazo(colores[j])
d.hideturtle()

tortugas = []
for c in colores[:preguntar()]:
    nueva = turtle.Turtle("turtle")
    nueva.up()
    nueva.color("black", c)
    nueva.goto(punto(len(tortugas), 0))
    tortugas.append(nueva)
cuenta = [0 for t in tortugas]
print("Comienza la competencia con", len(tortugas))

actual = 0
sigue = True
while sigue:
    orden = input("Competidor " + str(actual + 1) + ", digite l para su dado: ")
    if orden == "l" or orden == "L":
        valor = randint(1, 6)
        print("Valor del dado:", valor)
        sobra = cuenta[actual] + valor - 63
        for i in range(valor):
            if i < valor - sobra:
                cuenta[actual] += 1
            else:
                cuenta[actual] -= 1
            tortugas[actual].goto(punto(actual, cuenta[actual]))
        for j in range(len(tortugas)):
            if j != actual and punto(j, cuenta[j]) == punto(actual, cuenta[actual]):
                cuenta[j] = 0
                tortugas[j].goto(punto(j, 0))
                print("Competidor", j + 1, "capturado")
        if cuenta[actual] == 63:
            print("Ha ganado el competidor", actual + 1)
            sigue = False
        elif valor != 6:
            actual = (actual + 1) % len(tortugas)
