import random
import time

DIRS = {"w": (1, -1, "up"), "d": (1, 1, "right"), "s": (-1, 1, "down"), "a": (-1, -1, "left")}
TRONERAS = [(x, y) for x in (0, 1, 34, 35, 68, 69) for y in (0, 19)]

def dibujar(bolas):
    print("+" + "-" * 70 + "+")
    for y in range(20):
        fila = ["█" if (x, y) in TRONERAS else " " for x in range(70)]
        for n in sorted(bolas, reverse=True):
            if bolas[n][1] == y:
                fila[bolas[n][0]] = str(n)
        print("|" + "".join(fila) + "|")
    print("+" + "-" * 70 + "+")

def disparar(x, y, dx, dy):
    rebotes = 0
    while (x, y) not in TRONERAS:
        if 0 <= x + dx < 70 and 0 <= y + dy < 20:
            x, y = x + dx, y + dy
            continue
        rebotes += 1
        if rebotes == 3:
            break
        if not 0 <= x + dx < 70: dx *= -1
        if not 0 <= y + dy < 20: dy *= -1
    return x, y

celdas = random.sample([(x, y) for x in range(1, 69) for y in range(1, 19)], 9)
bolas = dict(enumerate(celdas, 1))
metidas = {1: [], 2: []}
fallos = {1: 0, 2: 0}
jugador, usado, tiros = 1, 0, 0
while bolas and tiros < 300:
    dibujar(bolas)
    n = min(bolas)
    t0 = time.time()
    tecla = ""
    while tecla not in DIRS:
        tecla = input(f"Jugador {jugador}, bola {n} (w=↗ d=↘ s=↙ a=↖): ").lower()
    usado += time.time() - t0
    if usado >= 180:
        print("Se acabó el tiempo")
        break
    if time.time() - t0 > 20:
        tecla = random.choice("wasd")
    dx, dy, nombre = DIRS[tecla]
    fin = disparar(*bolas[n], dx, dy)
    print("@recreo", jugador, n, *bolas[n], nombre, *fin, fin in TRONERAS)
    tiros += 1
    if fin in TRONERAS:
        print("¡Adentro!")
        metidas[jugador].append(n)
        del bolas[n]
    else:
        bolas[n] = fin
        fallos[jugador] += 1
        jugador = 3 - jugador
for j in (1, 2):
    print(f"Jugador {j}: {metidas[j]}, {len(metidas[j])} entronadas, {9 - len(metidas[j])} no, {fallos[j]} tiros fallados")
if len(metidas[1]) == len(metidas[2]):
    print("Empate\n@recreo draw")
else:
    g = max(metidas, key=lambda j: len(metidas[j]))
    print(f"Gana el jugador {g}\n@recreo winner {g}")
