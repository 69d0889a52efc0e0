import msvcrt, os, random, time

lugares = random.sample([(x, y) for x in range(2, 68) for y in range(2, 18)], 9)
bolas = {}
for i in range(9):
    bolas[i + 1] = lugares[i]
huecos = []
for x in (0, 1, 2, 33, 34, 35, 36, 67, 68, 69):
    huecos.append((x, 0))
    huecos.append((x, 19))
metidas = {"A": [], "B": []}
quien = "A"
flechas = {b"H": (-1, -1), b"P": (1, 1), b"K": (-1, 1), b"M": (1, -1)}

def pintar():
    os.system("cls")
    m = [list("+" * 70)] + [list("+" + " " * 68 + "+") for i in range(18)] + [list("+" * 70)]
    for x, y in huecos:
        m[y][x] = "█"
    for n in sorted(bolas, reverse=True):
        m[bolas[n][1]][bolas[n][0]] = str(n)
    print("\n".join("".join(f) for f in m))
    print("A lleva", metidas["A"], "  B lleva", metidas["B"])
    print("Le toca al jugador", quien)

def golpe(n, dx, dy):
    x, y = bolas[n]
    bandas = 0
    while bandas < 3:
        if (x + dx, y + dy) in huecos:
            return True
        antes = (dx, dy)
        if not 0 < x + dx < 69:
            dx = -dx
        if not 0 < y + dy < 19:
            dy = -dy
        if antes != (dx, dy):
            bandas += 1
        x += dx
        y += dy
        bolas[n] = (x, y)
        pintar()
        time.sleep(0.03)
    return False

input("POOL 9 - tienen 3 minutos. Enter para comenzar ")
fin = time.time() + 180
while bolas and time.time() < fin:
    n = min(bolas)
    pintar()
    print("Golpea la", n, "con una flecha")
    if msvcrt.getch() not in (b"\xe0", b"\x00"):
        continue
    k = msvcrt.getch()
    if k not in flechas or time.time() >= fin:
        continue
    if golpe(n, flechas[k][0], flechas[k][1]):
        metidas[quien].append(n)
        del bolas[n]
        print("Adentro!!")
    else:
        print("Casi...")
        quien = "B" if quien == "A" else "A"
    time.sleep(0.7)

print("\nSe acabo")
for j in "AB":
    print("Jugador", j, "metio", len(metidas[j]), "y no metio", 9 - len(metidas[j]))
if len(metidas["A"]) == len(metidas["B"]):
    print("Empataron")
elif len(metidas["A"]) > len(metidas["B"]):
    print("Gano el jugador A")
else:
    print("Gano el jugador B")
