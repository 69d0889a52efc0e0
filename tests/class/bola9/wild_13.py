import os, sys, time, random
try:
    import msvcrt
except ImportError:
    msvcrt = None

RUMBOS = {"U": ("up", 1, -1), "R": ("right", 1, 1), "D": ("down", -1, 1), "L": ("left", -1, -1)}

def leer():
    if msvcrt:
        print("Presiona una flecha")
        while True:
            if msvcrt.getwch() in ("\x00", "\xe0"):
                c = msvcrt.getwch()
                if c in "HMPK":
                    return "URDL"["HMPK".index(c)]
    while True:
        c = input("Dirección U/D/L/R: ").strip().upper()[:1]
        if c in RUMBOS:
            return c

class Mesa:
    bocas = [(x, y) for y in [0, 19] for x in [0, 1, 34, 35, 68, 69]]

    def __init__(self):
        self.bolas = []
        while len(self.bolas) < 9:
            nueva = (random.choice(range(1, 69)), random.choice(range(1, 19)))
            if self.bolas.count(nueva) == 0:
                self.bolas.append(nueva)

    def __str__(self):
        g = [["█" if (x, y) in self.bocas else " " for x in range(70)] for y in range(20)]
        for i, (x, y) in enumerate(reversed(self.bolas)):
            g[y][x] = str(9 - i)
        return "\n".join(["-" * 72] + ["|%s|" % "".join(f) for f in g] + ["-" * 72])

    def tacada(self, dx, dy):
        x, y = self.bolas[0]
        for banda in range(3):
            n = min(69 - x if dx > 0 else x, 19 - y if dy > 0 else y)
            x, y = x + n * dx, y + n * dy
            if (x, y) in self.bocas:
                break
            if x == (69 if dx > 0 else 0): dx = -dx
            if y == (19 if dy > 0 else 0): dy = -dy
        self.bolas[0] = (x, y)
        return (x, y) in self.bocas

m = Mesa()
marcador = [{"bolas": [], "fallos": 0} for _ in range(2)]
restante = 180
n = 0
input("BILLAR BOLA 9\nU=↗  R=↘  D=↙  L=↖\nEnter para continuar...")
while m.bolas and n < 300:
    numero = 10 - len(m.bolas)
    sys.stdout.write("\033c" + str(m) + "\nJugador %d, bola %d, %d s\n" % (n % 2 + 1, numero, restante))
    t = time.time()
    c = leer()
    t = time.time() - t
    restante -= t
    if restante <= 0:
        break
    nombre, dx, dy = RUMBOS[c if t <= 20 else random.choice("URDL")]
    origen = m.bolas[0]
    gol = m.tacada(dx, dy)
    print("@recreo {} {} {} {} {} {} {} {:d}".format(n % 2 + 1, numero, *origen, nombre, *m.bolas[0], gol))
    if gol:
        marcador[n % 2]["bolas"].append(numero)
        m.bolas.pop(0)
    else:
        marcador[n % 2]["fallos"] += 1
    n += 1
c = [len(j["bolas"]) for j in marcador]
for i, j in enumerate(marcador):
    print("Jugador", i + 1, j, "entronó", c[i], "y no entronó", 9 - c[i])
if c[0] == c[1]:
    print("Empate"); print("@recreo draw")
else:
    print("Ganador: jugador", c.index(max(c)) + 1); print("@recreo winner", c.index(max(c)) + 1)
