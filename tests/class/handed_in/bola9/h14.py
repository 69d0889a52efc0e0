import sys, os, tty, termios, select, time, random
from collections import namedtuple

Bola = namedtuple("Bola", "numero pos")
# las posiciones son complejos: real = columna, imag = fila
RUMBO = {b"\x1b[A": 1 - 1j, b"\x1b[C": 1 + 1j, b"\x1b[B": -1 + 1j, b"\x1b[D": -1 - 1j}
BOCAS = {complex(x + a, y + b) for x in (0, 33, 67) for y in (0, 18) for a in range(3) for b in range(2)}


def escribir(p, texto):
    print("\033[%d;%dH%s" % (p.imag + 2, p.real + 2, texto), end="", flush=True)


def fondo(bolas):
    print("\033[2J\033[H┌" + "─" * 70 + "┐")
    for y in range(20):
        print("│" + "".join("█" if complex(x, y) in BOCAS else " " for x in range(70)) + "│")
    print("└" + "─" * 70 + "┘")
    for b in reversed(bolas):
        escribir(b.pos, b.numero)


def recorrido(p, v):
    toques = 0
    while toques < 3 and p not in BOCAS:
        if not 0 <= (p + v).real < 70:
            v = -v.conjugate()
        if not 0 <= (p + v).imag < 20:
            v = v.conjugate()
        p += v
        toques += p.real in (0, 69) or p.imag in (0, 19)
        yield p


def jugar():
    libres = [complex(x, y) for x in range(1, 69) for y in range(2, 18)]
    random.shuffle(libres)
    bolas = [Bola(n, libres[n]) for n in range(1, 10)]
    botin = ([], [])
    mano = random.randrange(2)
    limite = time.time() + 180
    fondo(bolas)
    while bolas and time.time() < limite:
        resto = max(0, int(limite - time.time()))
        escribir(21j, f"Mano: jugador {mano + 1} · bola {bolas[0].numero} · {resto // 60:02}:{resto % 60:02} · flechas para tirar ")
        if not select.select([0], [], [], 0.5)[0]:
            continue
        v = RUMBO.get(os.read(0, 3))
        if v is None:
            continue
        for p in recorrido(bolas[0].pos, v):
            escribir(bolas[0].pos, " ")
            bolas[0] = bolas[0]._replace(pos=p)
            for b in reversed(bolas):
                escribir(b.pos, b.numero)
            time.sleep(0.03)
        if bolas[0].pos in BOCAS:
            botin[mano].append(bolas.pop(0))
        mano = 1 - mano
        fondo(bolas)
        escribir(22j, f"J1 {[b.numero for b in botin[0]]}   J2 {[b.numero for b in botin[1]]}")
    return len(botin[0]), len(botin[1])


viejo = termios.tcgetattr(0)
tty.setcbreak(0)
try:
    a, b = jugar()
finally:
    termios.tcsetattr(0, termios.TCSADRAIN, viejo)
print("\033[2J\033[HPartida terminada")
print(f"Jugador 1 → {a} entronadas, {9 - a} no entronadas")
print(f"Jugador 2 → {b} entronadas, {9 - b} no entronadas")
print("Empate" if a == b else f"Vence el jugador {1 if a > b else 2}")
