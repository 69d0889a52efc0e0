import msvcrt
import os
import random
import time

ANCHO = 70
ALTO = 20
troneras = [(0, 0), (34, 0), (35, 0), (69, 0), (0, 19), (34, 19), (35, 19), (69, 19)]
flechas = {b'H': (-1, -1), b'M': (1, -1), b'P': (1, 1), b'K': (-1, 1)}
bolas = {}
metidas = {1: [], 2: []}
fallos = {1: 0, 2: 0}


def dibujar(jugador, n):
    os.system("cls")
    print("Le toca al jugador", jugador, "con la bola", n)
    m = [[" "] * ANCHO for i in range(ALTO)]
    for x, y in troneras:
        m[y][x] = "█"
    for b in sorted(bolas, reverse=True):
        m[bolas[b][1]][bolas[b][0]] = str(b)
    print("+" + "-" * ANCHO + "+")
    for fila in m:
        print("|" + "".join(fila) + "|")
    print("+" + "-" * ANCHO + "+")
    print("J1:", metidas[1], " J2:", metidas[2], " (flechas = disparar)")


def disparo(jugador, n):
    t = msvcrt.getch()
    while t not in flechas:
        t = msvcrt.getch()
    dx, dy = flechas[t]
    x, y = bolas[n]
    rebotes = 0
    while (x, y) not in troneras:
        if not 0 <= x + dx < ANCHO:
            dx = -dx
            rebotes += 1
        if not 0 <= y + dy < ALTO:
            dy = -dy
            rebotes += 1
        if rebotes >= 3:
            return False
        x += dx
        y += dy
        bolas[n] = (x, y)
        dibujar(jugador, n)
        time.sleep(0.03)
    return True


while len(bolas) < 9:
    p = (random.randint(2, 67), random.randint(2, 17))
    if p not in bolas.values():
        bolas[len(bolas) + 1] = p

for n in range(1, 10):
    jugador = 1
    adentro = False
    while not adentro:
        dibujar(jugador, n)
        adentro = disparo(jugador, n)
        if adentro:
            metidas[jugador].append(n)
            del bolas[n]
            print("La bola", n, "entró!")
        else:
            fallos[jugador] += 1
            print("No entró")
        time.sleep(0.8)
        jugador = 3 - jugador

os.system("cls")
print("FIN DEL JUEGO")
for j in (1, 2):
    print("Jugador", j, "-> entronadas:", len(metidas[j]), " no entronadas:", fallos[j])
if len(metidas[1]) > len(metidas[2]):
    print("Gana el jugador 1")
else:
    print("Gana el jugador 2")
