import msvcrt, os, random, time


class Bola:
    def __init__(self, numero, col, fila):
        self.numero = numero
        self.col = col
        self.fila = fila


class Jugador:
    bolsa = []

    def __init__(self, nombre):
        self.nombre = nombre
        self.fallos = 0


def es_tronera(c, f):
    return f in (1, 18) and (c <= 3 or c >= 66 or 33 <= c <= 36)


def pantalla(mensaje):
    os.system("cls")
    m = [["█" if es_tronera(c, f) else " " for c in range(1, 69)] for f in range(1, 19)]
    for b in reversed(bolas):
        m[b.fila - 1][b.col - 1] = str(b.numero)
    print("┌" + "─" * 68 + "┐")
    for linea in m:
        print("│" + "".join(linea) + "│")
    print("└" + "─" * 68 + "┘")
    print(mensaje)


def golpear(b, dc, df):
    choques = 0
    while choques < 3:
        lado = not 1 <= b.col + dc <= 68
        techo = not 1 <= b.fila + df <= 18
        if lado:
            dc = -dc
        if techo:
            df = -df
        if lado or techo:
            choques += 1
        b.col += dc
        b.fila += df
        pantalla("rodando... choques: %d" % choques)
        time.sleep(0.03)
        if es_tronera(b.col, b.fila):
            return True
    return False


print("*** CLUB DE BILLAR ***")
a = Jugador(input("Quien abre la partida? ") or "Local")
z = Jugador(input("Y su rival? ") or "Visita")
sitios = random.sample([(c, f) for c in range(3, 67) for f in range(3, 17)], 9)
bolas = [Bola(i + 1, *s) for i, s in enumerate(sitios)]
FLECHAS = {b"H": (1, -1), b"M": (1, 1), b"P": (-1, 1), b"K": (-1, -1)}
va, espera = a, z
t0 = time.time()
while bolas and time.time() - t0 < 180:
    pantalla(f"{va.nombre}, te toca la bola {bolas[0].numero}. Usa una flecha. Quedan {180 - int(time.time() - t0)} s")
    if msvcrt.getch() not in (b"\xe0", b"\x00"):
        continue
    k = msvcrt.getch()
    if k not in FLECHAS or time.time() - t0 >= 180:
        continue
    if golpear(bolas[0], *FLECHAS[k]):
        va.bolsa.append(bolas.pop(0))
        print("Adentro!")
    else:
        va.fallos += 1
        print("Afuera.")
    time.sleep(0.6)
    va, espera = espera, va

print("\n--- FIN DE LA PARTIDA ---")
for j in (a, z):
    print(f"{j.nombre}: {len(j.bolsa)} entronadas, {j.fallos} no entronadas")
if len(a.bolsa) > len(z.bolsa):
    print("Gana", a.nombre)
elif len(z.bolsa) > len(a.bolsa):
    print("Gana", z.nombre)
else:
    print("Es un empate")
