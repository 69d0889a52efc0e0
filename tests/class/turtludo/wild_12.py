import turtle
import random
import time

def coord(j, p):
    if p == 0: x, y = -280, 80
    elif p <= 3: x, y = -280, 80 - 40*p
    elif p <= 9: x, y = -280 + 40*(p-3), -40
    elif p <= 15: x, y = -40, -40 - 40*(p-9)
    elif p <= 17: x, y = -40 + 40*(p-15), -280
    elif p <= 23: x, y = 40, -280 + 40*(p-17)
    elif p <= 29: x, y = 40 + 40*(p-23), -40
    elif p <= 31: x, y = 280, -40 + 40*(p-29)
    elif p <= 37: x, y = 280 - 40*(p-31), 40
    elif p <= 43: x, y = 40, 40 + 40*(p-37)
    elif p <= 45: x, y = 40 - 40*(p-43), 280
    elif p <= 51: x, y = -40, 280 - 40*(p-45)
    elif p <= 56: x, y = -40 - 40*(p-51), 40
    else: x, y = -240 + 40*(p-57), 0
    return (x, y) if j == 0 else (-x, -y) if j == 1 else (-y, x) if j == 2 else (y, -x)

def caja(x, y, l, c):
    a.penup(); a.setx(x - l/2); a.sety(y + l/2); a.pendown()
    a.fillcolor(c); a.begin_fill()
    for i in range(4):
        a.forward(l); a.right(90)
    a.end_fill()

C = ["#ff0000", "#0000ff", "#ffff00", "#008000"]
N = ["Rojo", "Azul", "Amarillo", "Verde"]
while True:
    cuantos = int(input("Bienvenido a TurtLudo! cuantos jugadores son?\n"))
    if cuantos > 1 and cuantos < 5:
        break
a = turtle.Pen()
a.speed(11)
for p in range(1, 57):
    caja(*coord(0, p), 40, "white")
for j, (x, y) in enumerate([(-220, 180), (220, -180), (-180, -220), (180, 220)]):
    caja(x, y, 160, C[j])
    for p in range(56, 62):
        caja(*coord(j, p), 40, C[j])
    x, y = coord(j, 62)
    a.penup(); a.goto(0, 0); a.begin_fill()
    a.goto(1.5*(x+y), 1.5*(y-x)); a.goto(1.5*(x-y), 1.5*(y+x)); a.end_fill()
a.hideturtle()
F = []
P = []
for j in range(cuantos):
    F.append(turtle.Pen()); P.append(0)
    F[j].shape(["turtle", "circle", "square", "triangle"][j])
    F[j].fillcolor(C[j]); F[j].penup(); F[j].setposition(coord(j, 0))

j = 0
termino = False
while not termino:
    if input("Le toca al " + N[j] + ". Presione l y enter\n") == "l":
        dado = random.randint(1, 6)
        print("El dado dio", dado)
        ida = min(dado, 62 - P[j])
        for s in [1]*ida + [-1]*(dado - ida):
            P[j] += s
            F[j].setposition(coord(j, P[j]))
            time.sleep(0.2)
        for k in range(cuantos):
            if k != j and coord(k, P[k]) == coord(j, P[j]):
                P[k] = 0
                F[k].setposition(coord(k, 0))
        if P[j] == 62:
            termino = True
        if dado != 6:
            j = (j + 1) % cuantos
print("HA GANADO EL JUGADOR", j + 1, N[j])
time.sleep(5)
