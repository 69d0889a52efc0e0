from turtle import *
from random import randint

esquinas = [(-280, 80), (-280, -40), (-40, -40), (-40, -280), (40, -280), (40, -40), (280, -40), (280, 40),
            (40, 40), (40, 280), (-40, 280), (-40, 40), (-240, 40), (-240, 0), (-40, 0)]
base = [esquinas[0]]
for ex, ey in esquinas[1:]:
    x, y = base[-1]
    while (x, y) != (ex, ey):
        if x < ex: x += 40
        elif x > ex: x -= 40
        elif y < ey: y += 40
        else: y -= 40
        base.append((x, y))

rutas = [[], [], [], []]
for x, y in base:
    rutas[0].append((x, y))
    rutas[1].append((-x, -y))
    rutas[2].append((-y, x))
    rutas[3].append((y, -x))

ingles = ["red", "blue", "gold", "green"]
colores = ["Rojo", "Azul", "Amarillo", "Verde"]
formas = ["turtle", "circle", "square", "triangle"]

n = 0
while n < 2 or n > 4:
    n = int(input("cuantos juegan?: "))

# tablero
setup(620, 620)
speed(0)
hideturtle()
penup()
for punto in base[1:57]:
    goto(punto)
    dot(34, "lightgray")
for i in range(4):
    for k in [0, 57, 58, 59, 60, 61, 62]:
        goto(rutas[i][k])
        dot(34, ingles[i])

tortugas = []
avance = []
for i in range(n):
    t = Turtle(formas[i])
    t.color("black", ingles[i])
    t.penup()
    t.goto(rutas[i][0])
    tortugas.append(t)
    avance.append(0)


def jugada(i):
    while input(colores[i] + " escribe l para lanzar: ") not in ["l", "L"]:
        pass
    d = randint(1, 6)
    print("dado =", d)
    avance[i] += d
    if avance[i] > 62:
        avance[i] = 62 - (avance[i] - 62)
    tortugas[i].goto(rutas[i][avance[i]])
    for k in range(n):
        if k != i and rutas[k][avance[k]] == rutas[i][avance[i]]:
            avance[k] = 0
            tortugas[k].goto(rutas[k][0])
            print(colores[k], "fue capturado jaja")
    return d


i = 0
while True:
    d = jugada(i)
    if d == 6 and avance[i] != 62:
        print("seis! otra vez")
        jugada(i)
    if avance[i] == 62:
        break
    i = (i + 1) % n

print("Gana el jugador", i + 1, "-", colores[i])
goto(0, 0)
write("GANA " + colores[i].upper(), align="center", font=("Arial", 30, "bold"))
exitonclick()
