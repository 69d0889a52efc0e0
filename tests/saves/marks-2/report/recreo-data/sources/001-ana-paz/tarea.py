# Integrantes: Ana Paz, Eva Rios
import turtle, random
def girar(p, veces):
    x, y = p
    for _ in range(veces): x, y = -y, x
    return (x, y)
rojo = [(-7, 2), (-7, 1), (-7, 0)]
brazo = [(x, -1) for x in range(-7, 0)] + [(-1, y) for y in range(-2, -8, -1)] + [(0, -7)]
for v in range(4): rojo += [girar(p, v) for p in brazo]
rojo = rojo[:rojo.index((-6, 1)) + 1] + [(x, 0) for x in range(-6, 0)]
caminos = [[girar(p, v) for p in rojo] for v in (0, 2, 1, 3)]
META = len(rojo) - 1
turtle.tracer(0); d = turtle.Turtle(); d.speed(0); d.hideturtle()
for x, y in set(sum([c[1:] for c in caminos], [])):
    d.up(); d.goto(x * 40 - 20, y * 40 - 20); d.down()
    for _ in range(4): d.forward(40); d.left(90)
n = 0
while n < 2 or n > 4: n = int(input("Jugadores (2 a 4): "))
fichas = []; pos = [0] * n
def poner(i): fichas[i].goto(caminos[i][pos[i]][0] * 40, caminos[i][pos[i]][1] * 40)
for i in range(n):
    f = turtle.Turtle("turtle"); f.color(["red", "blue", "yellow", "green"][i]); f.up(); fichas.append(f); poner(i)
t = 0
while True:
    while input("Jugador %d, l para lanzar: " % (t + 1)) != "l": pass
    dado = random.randint(1, 6); paso = 1
    print("El jugador", t + 1, "obtuvo un", dado)
    for _ in range(dado):
        if pos[t] == META: paso = -1
        pos[t] += paso; poner(t)
    for i in range(n):
        if i != t and dado != 6 and caminos[i][pos[i]] == caminos[t][pos[t]]: pos[i] = 0; poner(i)
    print("@recreo", t + 1, dado, pos[t])
    if pos[t] == META: break
    if dado != 6: t = (t + 1) % n
print("Ganó el jugador", t + 1)
print("@recreo ganador", t + 1)
