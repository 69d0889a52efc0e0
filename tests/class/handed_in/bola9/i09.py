#!/usr/bin/env python3
# Billar bola 9 (terminal de Linux / Mac)
import random
import sys
import termios
import time
import tty

COLS, FILAS = 70, 20
DURACION = 300  # segundos
RUMBO = {"A": 1 - 1j, "C": 1 + 1j, "B": -1 + 1j, "D": -1 - 1j}
HOYOS = {complex(x, y) for x in (0, 1, 34, 35, 68, 69) for y in (0, FILAS - 1)}


def cuadro(estado):
    donde = {b["pos"]: str(b["n"]) for b in estado["mesa"][::-1]}
    lineas = ["╔" + "═" * COLS + "╗"]
    for y in range(FILAS):
        celdas = (complex(x, y) for x in range(COLS))
        lineas.append("║" + "".join(donde.get(c) or ("█" if c in HOYOS else " ") for c in celdas) + "║")
    lineas.append("╚" + "═" * COLS + "╝")
    resta = max(0, int(estado["fin"] - time.time()))
    lineas.append("Dispara: {}   Bola: {}   Quedan {} s   (x = terminar)\033[K".format(
        estado["cola"][0]["color"], estado["mesa"][0]["n"], resta))
    print("\033[H" + "\n".join(lineas), end="", flush=True)


def recorrido(p, v):
    """Genera las casillas por las que pasa la bola hasta el tercer rebote."""
    rebotes = 0
    while True:
        antes = v
        if not 0 <= (p + v).real < COLS:
            v = -v.conjugate()
        if not 0 <= (p + v).imag < FILAS:
            v = v.conjugate()
        rebotes += v != antes
        if rebotes == 3:
            return
        p += v
        yield p


def pedir_rumbo():
    while True:
        c = sys.stdin.read(1)
        if c in ("", "x"):
            return None
        if c == "\033":
            c = sys.stdin.read(2)[-1:]
            if c in RUMBO:
                return RUMBO[c]


def partida(rojo, azul):
    sitios = random.sample(range((COLS - 2) * (FILAS - 2)), 9)
    estado = {
        "mesa": [{"n": i + 1, "pos": complex(s % (COLS - 2) + 1, s // (COLS - 2) + 1)} for i, s in enumerate(sitios)],
        "cola": [rojo, azul],
        "fin": time.time() + DURACION,
    }
    print("\033[2J", end="")
    while estado["mesa"] and time.time() < estado["fin"]:
        cuadro(estado)
        v = pedir_rumbo()
        if v is None:
            break
        bola, quien = estado["mesa"][0], estado["cola"][0]
        for p in recorrido(bola["pos"], v):
            bola["pos"] = p
            cuadro(estado)
            time.sleep(0.02)
            if p in HOYOS:
                quien["dentro"].append(estado["mesa"].pop(0))
                break
        else:
            quien["fuera"] += 1
        estado["cola"].reverse()


rojo = {"color": "ROJO", "dentro": [], "fuera": 0}
azul = {"color": "AZUL", "dentro": [], "fuera": 0}
original = termios.tcgetattr(sys.stdin)
try:
    tty.setcbreak(sys.stdin.fileno())
    partida(rojo, azul)
finally:
    termios.tcsetattr(sys.stdin, termios.TCSADRAIN, original)

print("\033[2J\033[H{:<10}{:>12}{:>16}".format("Jugador", "Entronadas", "No entronadas"))
for j in (rojo, azul):
    print("{:<10}{:>12}{:>16}".format(j["color"], len(j["dentro"]), j["fuera"]))
diferencia = len(rojo["dentro"]) - len(azul["dentro"])
print("\nEmpate" if diferencia == 0 else "\nGanador: " + ("ROJO" if diferencia > 0 else "AZUL"))
