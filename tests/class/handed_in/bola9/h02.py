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

sitios = random.sample([(f, c) for f in range(2, 18) for c in range(3, 67)], 9)
mesa = [Bola(i + 1, sitios[i][0], sitios[i][1]) for i in range(9)]
canasta = {"AZUL": [], "ROJO": []}
quien = "AZUL"
flechas = {b"H": (-1, -1), b"M": (-1, 1), b"P": (1, 1), b"K": (1, -1)}

def ver():
    m = [[" "] * 70 for _ in range(20)]
    for f, c in huecos:
        m[f][c] = "█"
    for b in mesa:
        m[b.f][b.c] = str(b.num)
    print("\033[H+" + "-" * 70 + "+")
    for fila in m:
        print("|" + "".join(fila) + "|")
    print("+" + "-" * 70 + "+")
    print("AZUL:", len(canasta["AZUL"]), "  ROJO:", len(canasta["ROJO"]), "  reloj:", int(time.time() - t0), "de 180")

def tirar(b, df, dc):
    golpes = 0
    while golpes < 3:
        if not 0 <= b.f + df <= 19:
            df = -df
        if not 0 <= b.c + dc <= 69:
            dc = -dc
        b.f += df
        b.c += dc
        ver()
        time.sleep(0.03)
        if (b.f, b.c) in huecos:
            return True
        if b.f in (0, 19) or b.c in (0, 69):
            golpes += 1
    return False

input("BOLA 9 - equipo AZUL contra equipo ROJO. Enter para iniciar")
t0 = time.time()
while mesa and time.time() - t0 < 180:
    for bola in mesa:
        adentro = False
        while not adentro and time.time() - t0 < 180:
            os.system("cls")
            ver()
            print("Va", quien, "con la bola", bola.num, "- use las flechas")
            k = None
            while k not in flechas:
                if msvcrt.getch() in (b"\xe0", b"\x00"):
                    k = msvcrt.getch()
            if time.time() - t0 >= 180:
                break
            adentro = tirar(bola, *flechas[k])
            if adentro:
                canasta[quien].append(bola)
                mesa.remove(bola)
                print(quien, "emboco la", bola.num, "                         ")
                time.sleep(1)
            quien = "ROJO" if quien == "AZUL" else "AZUL"

os.system("cls")
print("SE ACABO")
for e in canasta:
    print(e, "entronadas:", len(canasta[e]), "no entronadas:", 9 - len(canasta[e]))
if len(canasta["AZUL"]) == len(canasta["ROJO"]):
    print("Empate")
else:
    print("Gana", max(canasta, key=lambda e: len(canasta[e])))
