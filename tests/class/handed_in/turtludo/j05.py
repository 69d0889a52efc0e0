import turtle as tt
import random as rd

tt.setup(680, 680)
tt.bgcolor("beige")
p = tt.Pen()
p.speed("fastest")

def cuadro(x, y, col):
    p.penup(); p.setpos(x + 20, y + 20); p.pendown()
    p.fillcolor(col)
    p.begin_fill()
    for i in range(4):
        p.right(90)
        p.forward(40)
    p.end_fill()

borde = [(-280, 40), (-280, 0)]
borde += [(x, -40) for x in range(-280, -40, 40)]
borde += [(-40, y) for y in range(-40, -281, -40)] + [(0, -280)]
borde += [(40, y) for y in range(-280, -40, 40)]
borde += [(x, -40) for x in range(40, 281, 40)] + [(280, 0)]
borde += [(x, 40) for x in range(280, 40, -40)]
borde += [(40, y) for y in range(40, 281, 40)] + [(0, 280)]
borde += [(-40, y) for y in range(280, 40, -40)]
borde += [(x, 40) for x in range(-40, -280, -40)]

camino = {}
camino[1] = [(-280, 80)] + borde + borde[:2] + [(x, 0) for x in range(-240, 1, 40)]
camino[2] = [(280, -80)] + borde[28:] + borde[:30] + [(x, 0) for x in range(240, -1, -40)]
camino[3] = [(-80, -280)] + borde[14:] + borde[:16] + [(0, y) for y in range(-240, 1, 40)]
camino[4] = [(80, 280)] + borde[42:] + borde[:44] + [(0, y) for y in range(240, -1, -40)]
color = {1: "red", 2: "blue", 3: "yellow", 4: "green"}

for x, y in borde:
    cuadro(x, y, "white")
for j in camino:
    cuadro(camino[j][0][0], camino[j][0][1], color[j])
    for x, y in camino[j][59:65]:
        cuadro(x, y, color[j])
p.hideturtle()

def tirar():
    return rd.randrange(1, 6)

n = int(input("N° de participantes: "))
while n not in [2, 3, 4]:
    print("Solo se admiten 2, 3 o 4 participantes")
    n = int(input("N° de participantes: "))

ficha = {}
donde = {}
for j in range(1, n + 1):
    ficha[j] = tt.Pen()
    ficha[j].shape("triangle")
    ficha[j].fillcolor(color[j])
    ficha[j].penup()
    ficha[j].setpos(camino[j][0])
    donde[j] = 0

def jugada(j):
    while input("[J" + str(j) + "] presione l >> ") != "l":
        print("tecla incorrecta")
    v = tirar()
    print("[J" + str(j) + "] avanza", v)
    s = 1
    for i in range(v):
        if donde[j] == 65:
            s = -1
        donde[j] += s
        ficha[j].setpos(camino[j][donde[j]])
    for k in donde:
        if k != j and camino[k][donde[k]] == camino[j][donde[j]]:
            donde[k] = 0
            ficha[k].setpos(camino[k][0])
            print("J" + str(k) + " fue capturado")
    if donde[j] == 65:
        return True
    if v == 6:
        print("Repite!")
        return jugada(j)
    return False

j = 1
while not jugada(j):
    j = j % n + 1
print("Fin del juego. Ganador: jugador", j)
tt.done()
