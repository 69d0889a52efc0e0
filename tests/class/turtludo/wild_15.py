import turtle as t
import random

vuelta = []
x, y = -280, 80
for mov in "3s 6d 6s 2d 6w 6d 2w 6a 6w 2a 6s 5a".split():
    for i in range(int(mov[0])):
        x += {"d": 40, "a": -40}.get(mov[1], 0)
        y += {"w": 40, "s": -40}.get(mov[1], 0)
        vuelta.append([x, y])

rojo = [[-280, 80]] + vuelta + [[-240 + 40*i, 0] for i in range(6)]
azul = [[280, -80]] + vuelta[28:] + vuelta[:28] + [[240 - 40*i, 0] for i in range(6)]
amarillo = [[-80, -280]] + vuelta[15:] + vuelta[:14] + [[0, -240 + 40*i] for i in range(6)]
verde = [[80, 280]] + vuelta[42:] + vuelta[:42] + [[0, 240 - 40*i] for i in range(6)]
todos = [rojo, azul, amarillo, verde]
tono = "red blue yellow green".split()
nombre = "rojo azul amarillo verde".split()

def casilla(p, c, lado=40):
    t.pu(); t.goto(p[0] + lado/2, p[1] - lado/2); t.pd(); t.seth(45)
    t.fillcolor(c); t.begin_fill()
    t.circle(lado / 2**0.5, steps=4)
    t.end_fill()

t.speed(0); t.delay(0)
for p in vuelta:
    casilla(p, "white")
for i in range(4):
    for p in todos[i][-7:-1]:
        casilla(p, tono[i])
    casilla([[-220, 180], [220, -180], [-180, -220], [180, 220]][i], tono[i], 160)
    t.pu(); t.home(); t.seth([135, 315, 225, 45][i]); t.begin_fill()
    t.fd(85); t.lt(135); t.fd(120); t.end_fill()
t.delay(10); t.pu(); t.home()

n = 0
while not 2 <= n <= 4:
    try:
        n = int(input("N° de jugadores --> "))
    except ValueError:
        n = 0
piezas = []
for i in range(n):
    c = t.clone()
    c.shape("turtle circle square triangle".split()[i]); c.fillcolor(tono[i]); c.speed(3)
    c.goto(todos[i][0][0], todos[i][0][1])
    piezas.append(c)
t.ht()
avance = [0]*n
i = 0
while 1:
    print("--- jugador", i + 1, "---")
    while input() != "l":
        print("use la l")
    dado = random.sample(range(1, 7), 1)[0]
    print("avanza", dado)
    meta = len(todos[i]) - 1
    d = 1
    for k in range(dado):
        if avance[i] == meta: d = -1
        avance[i] += d
        piezas[i].goto(todos[i][avance[i]][0], todos[i][avance[i]][1])
    for k in range(n):
        if k != i and todos[k][avance[k]] == todos[i][avance[i]]:
            avance[k] = 0
            piezas[k].goto(todos[k][0][0], todos[k][0][1])
    if avance[i] == meta:
        print("ganador: jugador", i + 1, nombre[i])
        exit()
    if dado != 6:
        i = i + 1 if i < n - 1 else 0
