import turtle
import random
import os

turtle.tracer(0, 0)
fondo = turtle.Turtle()
fondo.hideturtle()
puntos = turtle.Turtle()
puntos.hideturtle()
puntos.penup()
C = ["red", "blue", "yellow", "green"]

# fila y columna como en una matriz de 15x15
anillo = [(6, 0), (7, 0)]
for c in range(0, 6): anillo.append((8, c))
for f in range(9, 15): anillo.append((f, 6))
anillo.append((14, 7))
for f in range(14, 8, -1): anillo.append((f, 8))
for c in range(9, 15): anillo.append((8, c))
anillo.append((7, 14))
for c in range(14, 8, -1): anillo.append((6, c))
for f in range(5, -1, -1): anillo.append((f, 8))
anillo.append((0, 7))
for f in range(0, 6): anillo.append((f, 6))
for c in range(5, 0, -1): anillo.append((6, c))

def fc(j, p):
    if p == 0:
        return [(5, 0), (9, 14), (14, 5), (0, 9)][j]
    if p <= 52:
        return anillo[(p - 1 + [0, 26, 13, 39][j]) % 52]
    q = p - 52
    return [(7, q), (7, 14 - q), (14 - q, 7), (q, 7)][j]

def baldosa(f, c, color):
    fondo.penup()
    fondo.goto(c * 40 - 300, 300 - f * 40)
    fondo.pendown()
    fondo.fillcolor(color)
    fondo.begin_fill()
    for i in range(4):
        fondo.forward(40)
        fondo.right(90)
    fondo.end_fill()

def refrescar():
    puntos.clear()
    for j in range(len(P)):
        f, c = fc(j, P[j])
        puntos.goto(c * 40 - 280, 280 - f * 40)
        puntos.dot(28, "black")
        puntos.dot(24, C[j])
    turtle.update()

for f, c in anillo:
    baldosa(f, c, "white")
for j in range(4):
    for p in range(53, 59):
        baldosa(*fc(j, p), C[j])
turtle.update()
os.system("cls")
r = input("Escriba la cantidad de jugadores y de enter\n")
while r != "2" and r != "3" and r != "4":
    r = input("Esa cantidad no sirve, otra\n")
P = [0] * int(r)
refrescar()
tiros = 0
j = 0
while True:
    if input("Jugador #" + str(j + 1) + " escriba l\n") == "l":
        tiros += 1
        d = random.randint(1, 6)
        print("Avanza", d, "espacios")
        P[j] += d
        if P[j] > 59:
            P[j] = 118 - P[j]
            print("pero rebota en la meta")
        for k in range(len(P)):
            if k != j and fc(k, P[k]) == fc(j, P[j]):
                P[k] = 0
                print("y manda a la base al #" + str(k + 1))
        refrescar()
        if P[j] == 59:
            break
        if d != 6:
            j = (j + 1) % len(P)
print("Ganador: Jugador #" + str(j + 1))
print("Hubo", tiros, "tiros en total")
