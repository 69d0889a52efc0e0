import msvcrt
import os
import random
import time

ANCHO = 70
ALTO = 20
TRONERAS = [(0, 0), (35, 0), (69, 0), (0, 19), (35, 19), (69, 19)]
FLECHAS = {b'H': (-1, -1), b'M': (1, -1), b'P': (1, 1), b'K': (-1, 1)}

bolas = {}
metidas = {1: [], 2: []}
erradas = {1: 0, 2: 0}


def mostrar(jugador):
    os.system("cls")
    filas = [[" "] * ANCHO for _ in range(ALTO)]
    for x, y in TRONERAS:
        filas[y][x] = "█"
    for n in sorted(bolas, reverse=True):
        x, y = bolas[n]
        filas[y][x] = str(n)
    texto = "+" + "-" * ANCHO + "+\n"
    for f in filas:
        texto += "|" + "".join(f) + "|\n"
    texto += "+" + "-" * ANCHO + "+\n"
    texto += "Le toca al jugador %d - bola %d (use las flechas)" % (jugador, min(bolas))
    print(texto)


def tirar(n, dx, dy, jugador):
    x, y = bolas[n]
    rebotes = 0
    while True:
        choco = False
        if not 0 <= x + dx < ANCHO:
            dx = -dx
            choco = True
        if not 0 <= y + dy < ALTO:
            dy = -dy
            choco = True
        if choco:
            rebotes += 1
            if rebotes == 3:
                return False
        x += dx
        y += dy
        bolas[n] = (x, y)
        mostrar(jugador)
        time.sleep(0.03)
        if (x, y) in TRONERAS:
            return True


while len(bolas) < 9:
    p = (random.randint(1, ANCHO - 2), random.randint(1, ALTO - 2))
    if p not in bolas.values():
        bolas[len(bolas) + 1] = p

jugador = 1
while bolas:
    mostrar(jugador)
    if msvcrt.getch() not in (b'\xe0', b'\x00'):
        continue
    tecla = msvcrt.getch()
    if tecla not in FLECHAS:
        continue
    n = min(bolas)
    dx, dy = FLECHAS[tecla]
    if tirar(n, dx, dy, jugador):
        metidas[jugador].append(n)
        del bolas[n]
        print("Adentro!")
        time.sleep(0.7)
    else:
        erradas[jugador] += 1
        jugador = 2 if jugador == 1 else 1

os.system("cls")
print("RESULTADOS")
for j in (1, 2):
    print("Jugador", j, "- entronadas:", len(metidas[j]), "- no entronadas:", erradas[j])
if len(metidas[1]) > len(metidas[2]):
    print("Gana el jugador 1")
else:
    print("Gana el jugador 2")
