import os, msvcrt, random, time, winsound
from datetime import datetime, timedelta

os.system("mode 80,28")
os.system("")
HOYOS = {(x, y) for x in (0, 1, 2, 33, 34, 35, 36, 67, 68, 69) for y in (0, 19)}
FLECHAS = {b"H": (-1, -1), b"M": (1, -1), b"P": (1, 1), b"K": (-1, 1)}
sitios = random.sample([(x, y) for x in range(1, 69) for y in range(1, 19)], 9)
bolas = dict(zip(range(1, 10), sitios))
dentro = [[], []]
erradas = [0, 0]
limite = datetime.now() + timedelta(minutes=3)

def pintar(j):
    m = [[" "] * 70 for _ in range(20)]
    for x, y in HOYOS:
        m[y][x] = "█"
    for n in sorted(bolas, reverse=True):
        m[bolas[n][1]][bolas[n][0]] = str(n)
    print("\033[H╔" + "═" * 70 + "╗")
    for fila in m:
        print("║" + "".join(fila) + "║")
    print("╚" + "═" * 70 + "╝")
    print("Jugador", j + 1, "dispara la bola", min(bolas), "con las flechas. Marcador", len(dentro[0]), "-", len(dentro[1]))

def flecha():
    while datetime.now() < limite:
        if msvcrt.kbhit() and msvcrt.getch() in (b"\xe0", b"\x00"):
            t = msvcrt.getch()
            if t in FLECHAS:
                return FLECHAS[t]
        time.sleep(0.02)

def tiro(j, dx, dy):
    n = min(bolas)
    x, y = bolas[n]
    rebotes = 0
    while rebotes < 3:
        fx, fy = not 0 <= x + dx < 70, not 0 <= y + dy < 20
        if fx: dx = -dx
        if fy: dy = -dy
        if fx or fy:
            rebotes += 1
            winsound.Beep(500, 20)
        x, y = x + dx, y + dy
        bolas[n] = (x, y)
        pintar(j)
        time.sleep(0.02)
        if (x, y) in HOYOS:
            dentro[j].append(n)
            del bolas[n]
            return
    erradas[j] += 1

os.system("cls")
j = 0
while bolas:
    pintar(j)
    d = flecha()
    if d is None:
        print("Se acabó el tiempo")
        break
    tiro(j, *d)
    j = 1 - j
for j in (0, 1):
    print("Jugador", j + 1, "- entronadas:", len(dentro[j]), "no entronadas:", erradas[j])
a, b = map(len, dentro)
print("Empate" if a == b else "Gana el jugador " + ("1" if a > b else "2"))
os.system("pause")
