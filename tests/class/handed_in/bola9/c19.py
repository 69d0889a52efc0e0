import sys, time, random, msvcrt, os

def escribe(x, y, t):
    sys.stdout.write("\033[%d;%dH%s" % (y + 3, x + 3, t))
    sys.stdout.flush()

def tron(x, y):
    return y in (0, 19) and (x <= 3 or 33 <= x <= 36 or x >= 66)

def bolitas():
    for n in sorted(B, reverse=True):
        escribe(B[n][0], B[n][1], "\033[93m%d\033[0m" % n)

def fondo():
    os.system("cls")
    for y in range(20):
        escribe(0, y, "".join("█" if tron(x, y) else "#" if x in (0, 69) or y in (0, 19) else " " for x in range(70)))
    bolitas()
    escribe(0, 20, "P1 " + "o" * len(G[1]))
    escribe(35, 20, "P2 " + "o" * len(G[2]))

def partida():
    global B, G
    B = {}
    G = {1: [], 2: []}
    while len(B) < 9:
        p = (random.randrange(2, 68), random.randrange(2, 18))
        if p not in B.values():
            B[len(B) + 1] = p
    q = random.choice([1, 2])  # se sortea quien abre
    t0 = time.monotonic()
    fondo()
    while B and time.monotonic() - t0 < 180:
        n = min(B)
        escribe(0, -2, "Tira P%d | bola %d | %3d s " % (q, n, 180 - (time.monotonic() - t0)))
        if not msvcrt.kbhit():
            time.sleep(.1)
            continue
        if ord(msvcrt.getch()) != 224:
            continue
        k = ord(msvcrt.getch())
        if k not in (72, 75, 77, 80):
            continue
        u = -1 if k in (72, 75) else 1
        v = -1 if k in (72, 77) else 1
        r = 0
        while r < 3:
            x, y = B[n]
            if tron(x + u, y + v):
                G[q].append((n, B.pop(n)))
                break
            elif x + u in (0, 69):
                u, r = -u, r + 1
            elif y + v in (0, 19):
                v, r = -v, r + 1
            else:
                escribe(x, y, " ")
                B[n] = (x + u, y + v)
                bolitas()
                time.sleep(.03)
        q = 3 - q
        fondo()
    os.system("cls")
    for i in G:
        print("P%d  embocadas: %d  sin embocar: %d" % (i, len(G[i]), 9 - len(G[i])))
    d = len(G[1]) - len(G[2])
    print("Empate" if d == 0 else "Vencedor: P1" if d > 0 else "Vencedor: P2")

while True:
    print("\n[1] Nueva partida\n[2] Reglas\n[0] Cerrar")
    o = input("> ")
    if o == "1":
        partida()
    elif o == "2":
        print("Flechas = tiro en diagonal. 3 bandas por tiro. 180 segundos.")
    elif o == "0":
        break
