import msvcrt, os, random, time

FLECHAS = {b'H': (-1, -1), b'P': (1, 1), b'K': (-1, 1), b'M': (1, -1)}
huecos = []
for f in (0, 19):
    for c in (0, 1, 34, 35, 68, 69):
        huecos.append([c, f])

def pintar():
    os.system("cls")
    print("Le toca a", nombres[turno], "con la bola", min(bolas))
    m = [[" "] * 70 for i in range(20)]
    for n in sorted(bolas, reverse=True):
        m[bolas[n][1]][bolas[n][0]] = str(n)
    for c, f in huecos:
        m[f][c] = "█"
    print("+" + "-" * 70 + "+")
    for fila in m:
        print("|" + "".join(fila) + "|")
    print("+" + "-" * 70 + "+")
    print(nombres[0], metidas[0], "  ", nombres[1], metidas[1])

def tirar(p, dx, dy):
    rebotes = 0
    while rebotes < 3:
        if 0 <= p[0] + dx < 70 and 0 <= p[1] + dy < 20:
            p[0] += dx
            p[1] += dy
            pintar()
            time.sleep(0.03)
            if p in huecos:
                return True
        else:
            rebotes += 1
            if not 0 <= p[0] + dx < 70:
                dx = -dx
            if not 0 <= p[1] + dy < 20:
                dy = -dy
    return False

print("*** BILLAR BOLA 9 ***")
nombres = [input("Nombre del primer jugador: "), input("Nombre del segundo jugador: ")]
bolas = {}
while len(bolas) < 9:
    p = [random.randint(2, 67), random.randint(1, 18)]
    if p not in bolas.values():
        bolas[len(bolas) + 1] = p
metidas = [[], []]
errados = [0, 0]
turno = 0
limite = time.time() + 180
while bolas and time.time() < limite:
    pintar()
    if msvcrt.getch() not in (b'\xe0', b'\x00'):
        continue
    k = msvcrt.getch()
    if k in FLECHAS:
        n = min(bolas)
        if tirar(bolas[n], FLECHAS[k][0], FLECHAS[k][1]):
            metidas[turno].append(n)
            del bolas[n]
        else:
            errados[turno] += 1
            turno = (turno + 1) % 2

os.system("cls")
print("RESULTADOS")
for i in range(2):
    print(nombres[i], "entronó", len(metidas[i]), "bolas y no entronó", errados[i])
if len(metidas[0]) > len(metidas[1]):
    print("Gana", nombres[0])
elif len(metidas[1]) > len(metidas[0]):
    print("Gana", nombres[1])
else:
    print("Quedaron empatados")
