import turtle
import random
import time

def en_cruz(x, y):
    return max(abs(x), abs(y)) <= 7 and min(abs(x), abs(y)) <= 1

def en_borde(x, y):
    return en_cruz(x, y) and (min(abs(x), abs(y)) == 1 or max(abs(x), abs(y)) == 7)

def recorrido(x, y, dx, dy):
    # va derecho hasta que se acaba el borde y ahi dobla
    celdas = [(x, y)]
    while len(celdas) < 57:
        if abs(x) == 1 and abs(y) == 1:
            dx, dy = dy, -dx
        elif not en_borde(x + dx, y + dy):
            dx, dy = -dy, dx
        x, y = x + dx, y + dy
        celdas.append((x, y))
    for f in range(6, -1, -1):
        celdas.append((dx * f, dy * f))
    return [(a * 44, b * 44) for a, b in celdas]

class Jugador:
    pass

FICHAS = [("Rojo", "#d62828", recorrido(-7, 2, 0, -1)),
          ("Azul", "#1d4ed8", recorrido(7, -2, 0, 1)),
          ("Amarillo", "#facc15", recorrido(-2, -7, 1, 0)),
          ("Verde", "#16a34a", recorrido(2, 7, -1, 0))]

turtle.setup(720, 720)
turtle.tracer(False)
turtle.penup()
turtle.shape("square")
turtle.shapesize(2.2)
for nombre, tono, celdas in FICHAS:
    for i, c in enumerate(celdas[:-1]):
        if i <= 14 or i >= 57:
            turtle.color("black", "white" if 2 <= i <= 14 else tono)
            turtle.goto(c)
            turtle.stamp()
turtle.hideturtle()
turtle.update()

dato = input("Antes de partir, cuantos se sientan a jugar? ")
while not (dato.isnumeric() and 1 < int(dato) < 5):
    dato = input("Mmm no. Minimo dos y maximo cuatro: ")
mesa = []
for nombre, tono, celdas in FICHAS[:int(dato)]:
    j = Jugador()
    j.nombre, j.celdas, j.i, j.comidas = nombre, celdas, 0, 0
    j.lapiz = turtle.Turtle(visible=False)
    j.lapiz.penup()
    j.tono = tono
    mesa.append(j)

def mostrar(j):
    j.lapiz.clear()
    j.lapiz.goto(j.celdas[j.i])
    j.lapiz.dot(32, "white")
    j.lapiz.dot(26, j.tono)
    turtle.update()
    time.sleep(0.08)

for j in mesa:
    mostrar(j)
n = 0
while True:
    j = mesa[n]
    while not input(j.nombre + ", es tu momento (l): ").lower().startswith("l"):
        print("Seguimos esperando la l...")
    tiro = random.randint(1, 6)
    print("El dado rueda y rueda y queda en", tiro)
    tope = False
    for _ in range(tiro):
        tope = tope or j.i == 63
        j.i += -1 if tope else 1
        mostrar(j)
    for v in mesa:
        if v is not j and v.celdas[v.i] == j.celdas[j.i]:
            v.i = 0
            j.comidas += 1
            mostrar(v)
            print(j.nombre, "saca de la pista a", v.nombre)
    if j.i == 63:
        break
    n = n if tiro == 6 else (n + 1) % len(mesa)
print("\nResumen")
for v in mesa:
    print(" ", v.nombre.ljust(9), "casilla", v.i, " fichas comidas", v.comidas)
print("Y el ganador es... el jugador", n + 1)
