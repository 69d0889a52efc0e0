import turtle
from random import randint
# la meta es la punta de la flecha, o sea el (0,0)

def siguiente(x, y, j):
    # se mira el tablero como si uno fuera el rojo
    if j == 2: x, y = -x, -y
    if j == 3: x, y = y, -x
    if j == 4: x, y = -y, x
    if y == 0 and -280 < x < 0: x += 40
    elif x == -240 and y == 40: y = 0
    elif x == -280 and y > -40: y -= 40
    elif y == -40 and x < -40: x += 40
    elif x == -40 and -280 < y < 0: y -= 40
    elif y == -280 and x < 40: x += 40
    elif x == 40 and y < -40: y += 40
    elif y == -40 and x < 280: x += 40
    elif x == 280 and y < 40: y += 40
    elif y == 40 and x > 40: x -= 40
    elif x == 40 and y < 280: y += 40
    elif y == 280 and x > -40: x -= 40
    elif x == -40 and y > 40: y -= 40
    else: x -= 40
    if j == 2: x, y = -x, -y
    if j == 3: x, y = -y, x
    if j == 4: x, y = y, -x
    return x, y

inicio = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
color = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
d = turtle.Turtle()
d.speed(0)
for j in color:
    x, y = inicio[j]
    for k in range(61):
        x, y = siguiente(x, y, j)
        if k < 13 or k > 54:
            d.pu(); d.goto(x - 20, y - 20); d.pd()
            d.fillcolor("white" if k < 13 else color[j])
            d.begin_fill()
            for l in range(4):
                d.fd(40); d.lt(90)
            d.end_fill()
    d.pu(); d.goto(0, 0); d.pd(); d.begin_fill()
    d.goto((x - y) * 0.75, (y + x) * 0.75); d.goto((x + y) * 0.75, (y - x) * 0.75); d.goto(0, 0)
    d.end_fill()
d.ht()

cant = int(input("Cantidad de jugadores: "))
while cant < 2 or cant > 4:
    cant = int(input("Cantidad de jugadores: "))
ficha = {}
rastro = {}
for j in range(1, cant + 1):
    ficha[j] = turtle.Turtle()
    ficha[j].shape("turtle"); ficha[j].color("black", color[j]); ficha[j].pu()
    ficha[j].goto(inicio[j])
    rastro[j] = [inicio[j]]
j = 1
ganador = 0
while ganador == 0:
    print("Turno jugador", j)
    while input("Lanzar dado: ") != "l":
        print("debe ser la letra l")
    dado = randint(1, 6)
    print("->", dado)
    r = rastro[j]
    atras = False
    for k in range(dado):
        if r[-1] == (0, 0): atras = True
        if atras: r.pop()
        else: r.append(siguiente(r[-1][0], r[-1][1], j))
        ficha[j].goto(r[-1])
    for o in rastro:
        if o != j and rastro[o][-1] == r[-1]:
            rastro[o] = [inicio[o]]
            ficha[o].goto(inicio[o])
    if r[-1] == (0, 0): ganador = j
    elif dado != 6: j = j % cant + 1
print("El ganador es el jugador", ganador)
