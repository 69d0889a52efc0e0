import turtle
import random

def linea(x1, y1, x2, y2):
    regla.penup()
    regla.goto(x1, y1)
    regla.pendown()
    regla.goto(x2, y2)

regla = turtle.Turtle()
regla.speed(0)
for k in range(-300, 301, 40):
    m = 300 if abs(k) <= 60 else 60
    linea(k, -m, k, m)
    linea(-m, k, m, k)
regla.pensize(12)
equipos = [["red", -280, 80, 0, -240, 0], ["blue", 280, -80, 28, 240, 0],
           ["yellow", -80, -280, 42, 0, -240], ["green", 80, 280, 14, 0, 240]]
for e in equipos:
    regla.pencolor(e[0])
    linea(e[4], e[5], 0, 0)
regla.hideturtle()

esquinas = [(-280, 40), (-280, -40), (-40, -40), (-40, -280), (40, -280), (40, -40), (280, -40),
            (280, 40), (40, 40), (40, 280), (-40, 280), (-40, 40), (-280, 40)]
borde = []
x, y = esquinas[0]
for ex, ey in esquinas[1:]:
    while (x, y) != (ex, ey):
        borde.append((x, y))
        x += 40 * ((ex > x) - (ex < x))
        y += 40 * ((ey > y) - (ey < y))

def ubicacion(n):
    e = equipos[n]
    if marcha[n] == 0:
        return (e[1], e[2])
    if marcha[n] < 57:
        return borde[(e[3] + marcha[n] - 1) % 56]
    return (e[4] // 6 * (63 - marcha[n]), e[5] // 6 * (63 - marcha[n]))

gente = int(input("Cuanta gente juega: "))
while gente < 2 or gente > 4:
    print("Debe ser un numero del 2 al 4")
    gente = int(input("Cuanta gente juega: "))
marcha = [0] * gente
monos = []
apodos = []
for n in range(gente):
    apodos.append(input("Apodo " + str(n + 1) + ": "))
    monos.append(turtle.Turtle("turtle"))
    monos[n].color("black", equipos[n][0])
    monos[n].penup()
    monos[n].goto(ubicacion(n))

n = 0
while marcha[n] != 63:
    while input(apodos[n] + " dale a la l: ") != "l":
        print("?")
    dado = random.randint(1, 6)
    print("[", dado, "]")
    delta = 1
    for i in range(dado):
        if marcha[n] == 63:
            delta = -1
        marcha[n] += delta
        monos[n].goto(ubicacion(n))
    for m in range(gente):
        if m != n and ubicacion(m) == ubicacion(n):
            marcha[m] = 0
            monos[m].goto(ubicacion(m))
            print(apodos[m], "murio")
    if dado != 6 and marcha[n] != 63:
        n = (n + 1) % gente
print("Gana el jugador", n + 1, "-", apodos[n])
