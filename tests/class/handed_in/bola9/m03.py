"""Bola 9 para dos personas en la terminal."""
import random
import sys
import termios
import time
import tty

ANCHO, ALTO = 70, 20
MAX_REBOTES = 3
FLECHAS = {"A": (-1, -1), "C": (1, -1), "B": (1, 1), "D": (-1, 1)}
TRONERAS = {(x + i, y) for x in (0, 33, 66) for y in (0, ALTO - 1) for i in range(4)}


class Bola:
    def __init__(self, numero, x, y):
        self.numero = numero
        self.x = x
        self.y = y


class Jugador:
    def __init__(self, nombre):
        self.nombre = nombre
        self.bolas = []


def leer_flecha():
    antes = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin.fileno(), termios.TCSANOW)
        while True:
            if sys.stdin.read(1) == "\x1b":
                letra = sys.stdin.read(2)[-1]
                if letra in FLECHAS:
                    return FLECHAS[letra]
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, antes)


def dibujar(bolas, jugadores, en_turno):
    celdas = [[" "] * ANCHO for _ in range(ALTO)]
    for x, y in TRONERAS:
        celdas[y][x] = "█"
    for b in reversed(bolas):
        celdas[b.y][b.x] = str(b.numero)
    lineas = ["┌" + "─" * ANCHO + "┐"]
    lineas += ["│" + "".join(fila) + "│" for fila in celdas]
    lineas.append("└" + "─" * ANCHO + "┘")
    marcador = "  ".join(f"{j.nombre}: {len(j.bolas)}" for j in jugadores)
    lineas.append(f"Tira {en_turno.nombre}  |  {marcador}")
    print("\033[H\033[J" + "\n".join(lineas), flush=True)


def disparar(bolas, jugadores, en_turno, dx, dy):
    bola = bolas[0]
    rebotes = 0
    while True:
        choca_x = not 0 <= bola.x + dx < ANCHO
        choca_y = not 0 <= bola.y + dy < ALTO
        if choca_x:
            dx = -dx
        if choca_y:
            dy = -dy
        if choca_x or choca_y:
            rebotes += 1
            if rebotes == MAX_REBOTES:
                return False
        bola.x += dx
        bola.y += dy
        dibujar(bolas, jugadores, en_turno)
        time.sleep(0.025)
        if (bola.x, bola.y) in TRONERAS:
            return True


def main():
    jugadores = [Jugador(input(f"Nombre del jugador {n}: ").strip() or f"Jugador {n}") for n in (1, 2)]
    libres = [(x, y) for x in range(1, ANCHO - 1) for y in range(1, ALTO - 1)]
    bolas = [Bola(n, x, y) for n, (x, y) in enumerate(random.sample(libres, 9), 1)]
    turno = 0
    while bolas:
        j = jugadores[turno]
        dibujar(bolas, jugadores, j)
        if disparar(bolas, jugadores, j, *leer_flecha()):
            j.bolas.append(bolas.pop(0))
        turno = 1 - turno
    print("\033[H\033[JResultados")
    for j in jugadores:
        print(f"  {j.nombre}: {len(j.bolas)} entronadas, {9 - len(j.bolas)} no entronadas")
    print("Ganador:", max(jugadores, key=lambda j: len(j.bolas)).nombre)


if __name__ == "__main__":
    main()
