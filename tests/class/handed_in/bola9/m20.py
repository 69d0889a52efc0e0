# billar version 2
# TODO rebotes
# TODO que entre en los huecos
# TODO puntaje y quien gana
import msvcrt
import random
import time

COLS = 70
FILAS = 20


def crear_bolas():
    bolas = {}
    n = 1
    while n <= 9:
        p = (random.randint(3, COLS - 4), random.randint(3, FILAS - 4))
        if p not in bolas.values():
            bolas[n] = p
            n += 1
    return bolas


def pintar(bolas, jugador):
    m = [["#"] + [" "] * (COLS - 2) + ["#"] for f in range(FILAS)]
    m[0] = ["#"] * COLS
    m[-1] = ["#"] * COLS
    for c in (1, 2, 34, 35, 67, 68):
        m[1][c] = "█"
        m[FILAS - 2][c] = "█"
    for n in sorted(bolas, reverse=True):
        m[bolas[n][1]][bolas[n][0]] = str(n)
    print("\033[H\033[J", end="")
    for fila in m:
        print("".join(fila))
    print("Jugador", jugador, "dispara (q = salir)")


def rebotar(dx, dy):
    pass


def reporte():
    print("reporte: todavia no esta hecho")


bolas = crear_bolas()
entronadas = {1: [], 2: []}
jugador = 1
actual = 1
direcciones = {b"H": (1, -1), b"M": (1, 1), b"P": (-1, 1), b"K": (-1, -1)}
while True:
    pintar(bolas, jugador)
    k = msvcrt.getch()
    if k == b"q":
        break
    if k != b"\xe0":
        continue
    k = msvcrt.getch()
    if k in direcciones:
        dx, dy = direcciones[k]
        x, y = bolas[actual]
        while 0 < x + dx < COLS - 1 and 0 < y + dy < FILAS - 1:
            x += dx
            y += dy
            bolas[actual] = (x, y)
            pintar(bolas, jugador)
            time.sleep(0.05)
        rebotar(dx, dy)
        jugador = 3 - jugador
reporte()
