import random

DIRS = {"arriba": (1, -1), "derecha": (1, 1), "abajo": (-1, 1), "izquierda": (-1, -1)}
HOYOS = [(x, y) for x in (0, 1, 34, 35, 68, 69) for y in (0, 19)]

def mesa(bolas):
    print("+" + "-" * 70 + "+")
    for y in range(20):
        fila = ["█" if (x, y) in HOYOS else " " for x in range(70)]
        for n in bolas:
            if bolas[n][1] == y:
                fila[bolas[n][0]] = str(n)
        print("|" + "".join(fila) + "|")
    print("+" + "-" * 70 + "+")

def tirar(x, y, dx, dy):
    rebotes = 0
    while True:
        if not (0 <= x + dx <= 69 and 0 <= y + dy <= 19):
            rebotes += 1
            if rebotes > 3:
                return x, y, 0
            if not 0 <= x + dx <= 69:
                dx = -dx
            if not 0 <= y + dy <= 19:
                dy = -dy
        x += dx
        y += dy
        if (x, y) in HOYOS:
            return x, y, 1

bolas = {}
while len(bolas) < 9:
    p = (random.randint(1, 68), random.randint(1, 18))
    if p not in bolas.values():
        bolas[len(bolas) + 1] = p

metidas = {1: [], 2: []}
fallos = {1: 0, 2: 0}
jugador = 1
tiros = 0
while bolas and tiros < 300:
    mesa(bolas)
    b = min(bolas)
    d = input(f"Jugador {jugador}, bola {b}. Dirección: ").strip().lower()
    while d not in DIRS:
        d = input("Escribe arriba, derecha, abajo o izquierda: ").strip().lower()
    x0, y0 = bolas[b]
    x, y, dentro = tirar(x0, y0, *DIRS[d])
    print("@recreo", jugador, b, x0, y0, d, x, y, dentro)
    if dentro:
        print("¡Adentro!")
        metidas[jugador].append(b)
        del bolas[b]
    else:
        fallos[jugador] += 1
        bolas[b] = (x, y)
    jugador = 3 - jugador
    tiros += 1

for j in (1, 2):
    print(f"Jugador {j}: entronó {metidas[j]} ({len(metidas[j])}), no entronó {9 - len(metidas[j])}, falló {fallos[j]}")
if len(metidas[1]) == len(metidas[2]):
    print("Empate")
    print("@recreo empate")
else:
    g = 1 if len(metidas[1]) > len(metidas[2]) else 2
    print("Gana el jugador", g)
    print("@recreo ganador", g)
