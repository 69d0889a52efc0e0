# Billar sin "if choca": la bola viaja derecho por un plano infinito y yo
# doblo el plano como un acordeon (onda triangular) para verla en la mesa.
import os, random, termios, time, tty
from collections import namedtuple

Bola = namedtuple("Bola", "n x y")
LARGO, FONDO = 69, 19
VERDE, NORMAL = "\033[42;97m", "\033[0m"

doblar = lambda u, tope: tope - abs(u % (2 * tope) - tope)
hoyo = lambda x, y: y in (0, FONDO) and min(x, LARGO - x, abs(x - 34.5)) < 2
banda = lambda x, y: x in (0, LARGO) or y in (0, FONDO)


def viaje(b, dx, dy):
    puntos = [(doblar(b.x + t * dx, LARGO), doblar(b.y + t * dy, FONDO)) for t in range(1, 80)]
    tercera = [i for i, p in enumerate(puntos) if banda(*p)][2]
    fin = min([tercera] + [i for i, p in enumerate(puntos) if hoyo(*p)])
    return [Bola(b.n, *p) for p in puntos[:fin + 1]]


def foto(bolas, *notas):
    filas = [[" "] * 70 for _ in range(20)]
    for y in (0, FONDO):
        filas[y] = ["█" if hoyo(x, y) else " " for x in range(70)]
    for b in bolas[::-1]:
        filas[b.y][b.x] = str(b.n)
    marco = "   " + "▚" * 72
    cuerpo = [f" {chr(97 + y)} ▚{VERDE}{''.join(f)}{NORMAL}▚" for y, f in enumerate(filas)]
    print("\033[H" + "\n".join([marco, *cuerpo, marco, *notas]) + "\033[J", end="", flush=True)


def flecha():
    tabla = {b"[A": (1, -1), b"[C": (1, 1), b"[B": (-1, 1), b"[D": (-1, -1)}
    ultimas = b""
    while ultimas not in tabla:
        c = os.read(0, 1)
        if not c:
            raise SystemExit
        ultimas = (ultimas + c)[-2:]
    return tabla[ultimas]


def duelo():
    sitios = random.sample(range(64 * 14), 9)
    bolas = [Bola(n, 3 + s % 64, 3 + s // 64) for n, s in enumerate(sitios, 1)]
    fila = [("Sol", []), ("Luna", [])]
    while bolas:
        astro, suyas = fila[0]
        foto(bolas, f"   Brilla {astro}: es su momento de tirar la {bolas[0].n}",
             "   ↑ va ↗   → va ↘   ↓ va ↙   ← va ↖")
        for b in viaje(bolas[0], *flecha()):
            bolas[0] = b
            foto(bolas)
            time.sleep(0.02)
        if hoyo(b.x, b.y):
            suyas.append(bolas.pop(0))
        fila.reverse()
    print("\033[2J\033[HCae el telón.\n")
    for astro, suyas in sorted(fila, reverse=True):
        print(f"{astro:5} {'●' * len(suyas)}{'○' * (9 - len(suyas))}  {len(suyas)} dentro, {9 - len(suyas)} no")
    print("\nTriunfa", max(fila, key=lambda par: len(par[1]))[0])


modo = termios.tcgetattr(0)
tty.setcbreak(0)
try:
    print("\033[2J", end="")
    duelo()
finally:
    termios.tcsetattr(0, termios.TCSANOW, modo)
