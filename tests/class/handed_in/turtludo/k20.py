# Cada ficha va dejando una estela de su color. Si la comen, la estela se borra.
# Para rebotar guardamos las casillas pisadas y las vamos sacando.
import turtle
from random import SystemRandom

azar = SystemRandom()
U = 44   # lado de la casilla


def en_cruz(x, y):
    return max(abs(x), abs(y)) <= 7 and min(abs(x), abs(y)) <= 1


def proxima(huellas):
    x, y = huellas[-1]
    vecinas = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    if len(huellas) > 58:
        return min(vecinas, key=lambda v: abs(v[0]) + abs(v[1]))
    for a, b in vecinas:
        orilla = en_cruz(a, b) and (a * b != 0 or abs(a + b) == 7)
        if orilla and x * b - y * a > 0:    # producto cruz positivo = antihorario
            return a, b


def soltar(t, casilla):
    t.penup()
    t.goto(casilla[0] * U, casilla[1] * U)
    t.clear()
    t.pendown()


g = turtle.Turtle()
g.ht()
turtle.tracer(False)
for x in range(-7, 8):
    for y in range(-7, 8):
        if en_cruz(x, y):
            g.pu()
            g.goto((x - .5) * U, (y - .5) * U)
            g.pd()
            g.fillcolor("white")
            if x * y == 0 and 0 < abs(x + y) < 7:
                g.fillcolor("red" if x < 0 else "blue" if x > 0 else "yellow" if y < 0 else "green")
            g.begin_fill()
            for lado in "1234":
                g.fd(U)
                g.lt(90)
            g.end_fill()
turtle.tracer(True)

total = None
while total not in ("2", "3", "4"):
    total = input("Tortugas en carrera (de 2 a 4 jugadores): ")

corredores = []
for color, base in (("red", (-7, 2)), ("blue", (7, -2)), ("yellow", (-2, -7)), ("green", (2, 7)))[:int(total)]:
    t = turtle.Turtle("turtle")
    t.color(color)
    t.width(3)
    soltar(t, base)
    corredores.append((t, [base]))

cambios = 0
while True:
    numero = cambios % len(corredores) + 1
    t, huellas = corredores[numero - 1]
    if input(f"Tortuga {numero}, ¿lanzas? (l) ").strip().lower() != "l":
        continue
    puntos = azar.randint(1, 6)
    print("El dado marca", puntos)
    volviendo = False
    for _ in range(puntos):
        volviendo = volviendo or huellas[-1] == (0, 0)
        if volviendo:
            huellas.pop()
        else:
            huellas.append(proxima(huellas))
        t.goto(huellas[-1][0] * U, huellas[-1][1] * U)
    for t2, huellas2 in corredores:
        if t2 is not t and huellas2[-1] == huellas[-1]:
            print("¡Choque! La que estaba ahí vuelve a su base.")
            del huellas2[1:]
            soltar(t2, huellas2[0])
    if huellas[-1] == (0, 0):
        print(f"El jugador {numero} llegó a la meta y gana.")
        break
    if puntos != 6:
        cambios += 1
