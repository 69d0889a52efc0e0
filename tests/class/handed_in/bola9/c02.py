import msvcrt, os, random, time

class Bola:
    def __init__(self, num, f, c):
        self.num = num
        self.f = f
        self.c = c

huecos = []
for f in (0, 19):
    for c in (0, 1, 2, 33, 34, 35, 36, 67, 68, 69):
        huecos.append((f, c))
filas = random.sample(range(2, 18), 9)
bolas = [Bola(i + 1, filas[i], random.randint(3, 66)) for i in range(9)]
metidas = [[], []]
fallos = [0, 0]
j = 0

def pintar():
    os.system("cls")
    m = [["-" if f in (0, 19) else "|" if c in (0, 69) else " " for c in range(70)] for f in range(20)]
    for f, c in huecos:
        m[f][c] = "█"
    for b in reversed(bolas):
        m[b.f][b.c] = str(b.num)
    print("\n".join("".join(x) for x in m))
    print("J1:", [b.num for b in metidas[0]], "  J2:", [b.num for b in metidas[1]])
    print("Turno del jugador", j + 1, "- quedan", max(0, int(fin - time.time())), "seg")

input("BOLA 9. Se tira con las flechas. Enter para empezar...")
fin = time.time() + 180
dirs = {b"H": (-1, -1), b"M": (-1, 1), b"P": (1, 1), b"K": (1, -1)}
while bolas and time.time() < fin:
    pintar()
    if msvcrt.getch() not in (b"\xe0", b"\x00"):
        continue
    t = msvcrt.getch()
    if t not in dirs or time.time() >= fin:
        continue
    df, dc = dirs[t]
    b = bolas[0]
    reb = 0
    adentro = False
    while reb < 3:
        if (b.f + df, b.c + dc) in huecos:
            adentro = True
            break
        if b.f + df in (0, 19):
            df = -df
            reb += 1
        elif b.c + dc in (0, 69):
            dc = -dc
            reb += 1
        else:
            b.f += df
            b.c += dc
            pintar()
            time.sleep(0.02)
    if adentro:
        metidas[j].append(bolas.pop(0))
        print("Adentro la", b.num, "!!")
    else:
        fallos[j] += 1
        print("Uy, no entro")
        j = 1 - j
    time.sleep(0.8)

print("\n--- RESULTADOS ---")
for i in range(2):
    print("Jugador", i + 1, ":", len(metidas[i]), "entronadas,", fallos[i], "no entronadas")
if len(metidas[0]) > len(metidas[1]):
    print("Gana el jugador 1")
elif len(metidas[0]) < len(metidas[1]):
    print("Gana el jugador 2")
else:
    print("Empate")
