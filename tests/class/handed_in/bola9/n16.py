# Bola 9 con números complejos: la posición es x + yj.
# No borro la pantalla, así queda el historial de todos los tiros hacia arriba.
import itertools, os, random, termios, tty
from collections import namedtuple

Bola = namedtuple("Bola", "n z")
DIAGONAL = {b"A": 1 - 1j, b"C": 1 + 1j, b"B": -1 + 1j, b"D": -1 - 1j}
BUCHACAS = {complex(x, y) for x in (1, 2, 35, 36, 69, 70) for y in (1, 20)}


def flechas():
    while True:
        c = os.read(0, 1)
        if not c:
            raise SystemExit
        if c == b"\x1b" and os.read(0, 1) in b"[O":
            c = os.read(0, 1)
            if c in DIAGONAL:
                yield DIAGONAL[c]


def recorrido(z, v, saldo=3):
    while saldo and z not in BUCHACAS:
        if not 1 <= (z + v).imag <= 20:
            v, saldo = v.conjugate(), saldo - 1
        elif not 1 <= (z + v).real <= 70:
            v, saldo = -v.conjugate(), saldo - 1
        else:
            z += v
            yield z, "\\" if v.real == v.imag else "/"


def lamina(bolas, huella=()):
    tinta = {**dict(huella), **dict.fromkeys(BUCHACAS, "█"), **{b.z: str(b.n) for b in bolas[::-1]}}
    print("\n." + "-" * 70 + ".")
    for y in range(1, 21):
        print("!" + "".join(tinta.get(complex(x, y), " ") for x in range(1, 71)) + "!")
    print("'" + "-" * 70 + "'")


def partida():
    bolas = [Bola(n, complex(3 + k % 66, 2 + k // 66))
             for n, k in enumerate(random.sample(range(66 * 18), 9), 1)]
    canasta = {"Norte": [], "Sur": []}
    en_blanco = dict.fromkeys(canasta, 0)
    teclado = flechas()
    lamina(bolas)
    for quien in itertools.cycle(canasta):
        print(f"Adelante, {quien}: la {bolas[0].n} es tuya.  ↑=↗  →=↘  ↓=↙  ←=↖", flush=True)
        huella = list(recorrido(bolas[0].z, next(teclado)))
        bolas[0] = bolas[0]._replace(z=huella[-1][0])
        if bolas[0].z in BUCHACAS:
            canasta[quien].append(bolas.pop(0))
            frase = "¡A la buchaca!"
        else:
            en_blanco[quien] += 1
            frase = "Tres bandas y nada."
        lamina(bolas, huella)
        print(frase, end=" ")
        if not bolas:
            break
    print("Mesa limpia.")
    for quien, suyas in canasta.items():
        print(f"  {quien:<6} entronadas {len(suyas)} | no entronadas {en_blanco[quien]}")
    print("Vence", max(canasta, key=lambda q: len(canasta[q])))


original = termios.tcgetattr(0)
tty.setcbreak(0)
try:
    partida()
finally:
    termios.tcsetattr(0, termios.TCSADRAIN, original)
