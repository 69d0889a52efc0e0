import turtle
import random

# brazos del tablero en sentido antihorario
BRAZO = ["red", "yellow", "blue", "green"]
SILLA = [0, 2, 1, 3]

def rotar(p, veces):
    if veces == 0:
        return p
    return rotar((-p[1], p[0]), veces - 1)

trozo = [(-280, 40), (-280, 0)]
for x in range(-280, 0, 40):
    trozo.append((x, -40))
for y in range(-80, -280, -40):
    trozo.append((-40, y))

def sitio(b, k):
    if k < 0:
        return rotar((-280, 80), b)
    if k < 56:
        return rotar(trozo[k % 14], b + k // 14)
    return rotar((40 * (k - 62), 0), b)

def dibujar():
    t = turtle.Pen()
    t.speed("fastest")
    t.hideturtle()
    for b in range(4):
        for k in [-1] + list(range(14)) + list(range(56, 62)):
            x, y = sitio(b, k)
            t.up()
            t.goto(x, y - 20)
            t.down()
            t.fillcolor("white" if 0 < k < 14 else BRAZO[b])
            t.begin_fill()
            for largo in (20, 40, 40, 40):
                t.forward(largo)
                t.left(90)
            t.forward(20)
            t.end_fill()

def partida(n):
    k = [-1, -1, -1, -1]
    ficha = {}
    for b in SILLA[:n]:
        ficha[b] = turtle.Pen()
        ficha[b].shape("circle")
        ficha[b].color("black", BRAZO[b])
        ficha[b].up()
        ficha[b].goto(sitio(b, -1))
    turno = 0
    while True:
        b = SILLA[turno]
        if input("Turno jugador " + str(turno + 1) + " | lanzar = l | ") != "l":
            continue
        dado = random.randint(1, 6)
        print("Resultado:", dado)
        destino = k[b] + dado
        while k[b] < min(destino, 62):
            k[b] += 1
            ficha[b].goto(sitio(b, k[b]))
        while k[b] > 124 - destino:
            k[b] -= 1
            ficha[b].goto(sitio(b, k[b]))
        for c in ficha:
            if c != b and sitio(c, k[c]) == sitio(b, k[b]):
                k[c] = -1
                ficha[c].goto(sitio(c, -1))
                print("Ficha capturada")
        if 62 in k:
            return k.index(62) + 1
        if dado != 6:
            turno = (turno + 1) % n

dibujar()
n = int(input("Total de jugadores: "))
while n not in [2, 3, 4]:
    n = int(input("Fuera de rango. Total de jugadores: "))
print("Fin del juego. Ganador: jugador", partida(n))
turtle.bye()
