import os, random, msvcrt
from time import sleep

ancho = 70
alto = 20
troneras = []
for x in [1, 2, 3, 34, 35, 36, 66, 67, 68]:
    troneras += [[x, 1], [x, 18]]

pelotas = []
while len(pelotas) < 9:
    nueva = [random.randint(3, 66), random.randint(3, 16)]
    if nueva not in pelotas:
        pelotas.append(nueva)


def tablero(numero):
    t = []
    for y in range(alto):
        if y == 0 or y == alto - 1:
            t.append(["#"] * ancho)
        else:
            t.append(["#"] + [" "] * (ancho - 2) + ["#"])
    for x, y in troneras:
        t[y][x] = "█"
    for i in range(9, numero - 1, -1):
        t[pelotas[i - 1][1]][pelotas[i - 1][0]] = str(i)
    os.system("cls")
    print("\n".join("".join(f) for f in t))


def flecha():
    while True:
        k = msvcrt.getch()
        if k == b"H":
            return 1, -1
        if k == b"P":
            return -1, 1
        if k == b"K":
            return -1, -1
        if k == b"M":
            return 1, 1


def reporte():
    # pendiente para la otra entrega
    pass


jugador = "A"
for numero in range(1, 10):
    p = pelotas[numero - 1]
    while p not in troneras:
        tablero(numero)
        print("juega", jugador, "- pelota", numero, "- usa las flechas")
        h, v = flecha()
        botes = 0
        while botes < 3 and p not in troneras:
            if p[0] + h in (0, ancho - 1):
                h *= -1
                botes += 1
            if p[1] + v in (0, alto - 1):
                v *= -1
                botes += 1
            p[0] += h
            p[1] += v
            tablero(numero)
            sleep(0.03)
        jugador = "B" if jugador == "A" else "A"
    print("entro la", numero)
    sleep(1)
reporte()
print("gracias por jugar")
