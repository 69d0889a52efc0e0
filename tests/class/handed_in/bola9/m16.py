# Billar con curses. El tablero de la derecha lleva la cuenta.
import curses
import random
from collections import namedtuple

Bola = namedtuple("Bola", "n fila col")
Partida = namedtuple("Partida", "mesa bolsas quien")
APODOS = ("Lisas", "Rayas")
GIRO = {curses.KEY_UP: (-1, -1), curses.KEY_RIGHT: (-1, 1),
        curses.KEY_DOWN: (1, 1), curses.KEY_LEFT: (1, -1)}
BUCHACAS = [(f, c + i) for f in (1, 18) for c in (1, 33, 66) for i in range(3)]


def nueva():
    celdas = random.sample(range(14 * 62), 9)
    return Partida(tuple(Bola(i + 1, 3 + c // 62, 4 + c % 62) for i, c in enumerate(celdas)), ((), ()), 0)


def camino(b, df, dc, vidas=3):
    """Devuelve de una vez todas las casillas del tiro."""
    if (b.fila, b.col) in BUCHACAS:
        return []
    mal_f = b.fila + df in (0, 19)
    mal_c = b.col + dc in (0, 69)
    if mal_f or mal_c:
        return [] if vidas == 1 else camino(b, -df if mal_f else df, -dc if mal_c else dc, vidas - 1)
    sig = b._replace(fila=b.fila + df, col=b.col + dc)
    return [sig] + camino(sig, df, dc, vidas)


def despues(p, b):
    if (b.fila, b.col) not in BUCHACAS:
        return Partida((b,) + p.mesa[1:], p.bolsas, 1 - p.quien)
    bolsas = tuple(s + (b,) if i == p.quien else s for i, s in enumerate(p.bolsas))
    return Partida(p.mesa[1:], bolsas, 1 - p.quien)


def ver(v, p):
    v.erase()
    for f in range(20):
        v.addstr(f, 0, "+" + "-" * 68 + "+" if f in (0, 19) else "|" + " " * 68 + "|")
    for f, c in BUCHACAS:
        v.addstr(f, c, "█")
    for b in reversed(p.mesa):
        v.addstr(b.fila, b.col, str(b.n), curses.A_BOLD)
    for i in (0, 1):
        v.addstr(3 + 5 * i, 71, ("> " if i == p.quien else "  ") + APODOS[i])
        v.addstr(4 + 5 * i, 73, "x%d" % len(p.bolsas[i]))
    v.addstr(21, 0, "Flechas para tirar. La marca > dice a quien le va.")
    v.refresh()


def jugar(v):
    p = nueva()
    while p.mesa:
        ver(v, p)
        k = v.getch()
        if k in GIRO:
            pasos = camino(p.mesa[0], *GIRO[k])
            for b in pasos:
                ver(v, p._replace(mesa=(b,) + p.mesa[1:]))
                curses.napms(20)
            p = despues(p, pasos[-1])
    return p


final = curses.wrapper(jugar)
for apodo, bolsa in zip(APODOS, final.bolsas):
    print(f"{apodo}: {len(bolsa)} en buchaca, {9 - len(bolsa)} no")
print("¡Triunfa", APODOS[len(final.bolsas[1]) > len(final.bolsas[0])] + "!")
