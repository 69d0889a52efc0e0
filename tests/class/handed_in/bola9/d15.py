import random, time, msvcrt

def ver(camino):
    for y in range(20):
        s = ""
        for x in range(70):
            if (x, y) in B:
                s = s + str(10 - len(B) + B.index((x, y)))
            elif y % 19 == 0 and x in T:
                s = s + "█"
            elif y % 19 == 0 or x % 69 == 0:
                s = s + "#"
            elif (x, y) in camino:
                s = s + "."
            else:
                s = s + " "
        print(s)

T = [0, 1, 2, 33, 34, 35, 36, 67, 68, 69]
seguir = "s"
while seguir == "s":
    B = []
    while len(B) != 9:
        p = (random.randrange(2, 68), random.randrange(2, 18))
        if p not in B:
            B.append(p)
    e = [[], []]
    j = 0
    hora = time.time()
    ver([])
    while B != [] and time.time() - hora < 180:
        n = 10 - len(B)
        print("JUGADOR", j + 1, "=> bola", n, "=> flecha?   (restan", round(180 - time.time() + hora), "s)")
        k = b""
        while k not in [b"H", b"P", b"K", b"M"]:
            k = msvcrt.getch()
        if time.time() - hora >= 180:
            break
        u, v = {b"H": (-1, -1), b"M": (1, -1), b"P": (1, 1), b"K": (-1, 1)}[k]
        x, y = B[0]
        camino = []
        r = 0
        gol = False
        while r < 3 and not gol:
            if (y + v) % 19 == 0 and x + u in T:
                gol = True
            elif (y + v) % 19 == 0:
                v = -v
                r = r + 1
            elif (x + u) % 69 == 0:
                u = -u
                r = r + 1
            else:
                camino.append((x, y))
                x = x + u
                y = y + v
        if gol:
            camino.append((x, y))
            B.pop(0)
            e[j].append(n)
        else:
            B[0] = (x, y)
        ver(camino)
        print("la bola", n, "entro" if gol else "no entro", "- rebotes:", r)
        j = 1 - j
    print("****** final ******")
    print("jugador 1: entronadas =", len(e[0]), "no entronadas =", 9 - len(e[0]))
    print("jugador 2: entronadas =", len(e[1]), "no entronadas =", 9 - len(e[1]))
    if len(e[0]) > len(e[1]):
        print("ganador jugador 1")
    elif len(e[0]) < len(e[1]):
        print("ganador jugador 2")
    else:
        print("empate")
    seguir = input("otra vez? s/n ").lower()
