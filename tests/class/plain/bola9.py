import random
DIR = {"arriba": (1, -1), "derecha": (1, 1), "abajo": (-1, 1), "izquierda": (-1, -1)}
bolas = random.sample([(x, y) for x in range(1, 69) for y in range(1, 19)], 9)
ent = [[], []]; n = 0; tiros = 0; t = 0
while n < 9 and tiros < 300:
    k = input("Jugador %d, bola %d: " % (t + 1, n + 1))
    if k not in DIR: continue
    dx, dy = DIR[k]; x, y = bolas[n]; reb = 0; dentro = 0
    while not dentro:
        fx = not 0 <= x + dx < 70; fy = not 0 <= y + dy < 20
        if fx or fy:
            reb += 1
            if reb == 3: break
            if fx: dx = -dx
            if fy: dy = -dy
        x += dx; y += dy
        dentro = int(y in (0, 19) and x in (0, 1, 34, 35, 68, 69))
    print("@recreo", t + 1, n + 1, *bolas[n], k, x, y, dentro)
    bolas[n] = (x, y); tiros += 1
    if dentro: ent[t].append(n + 1); n += 1
    t = 1 - t
g = 1 if len(ent[0]) > len(ent[1]) else 2 if len(ent[1]) > len(ent[0]) else 0
for j in 0, 1: print("Jugador", j + 1, "tiene", len(ent[j]), "bolas:", ent[j])
print("Gana el jugador %d" % g) if g else print("Empate")
