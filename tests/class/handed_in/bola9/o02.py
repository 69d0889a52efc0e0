"""Bola 9 para dos jugadores, con reloj de tres minutos."""
import os
import random
import select
import sys
import termios
import time
import tty

ANCHO, ALTO = 70, 20
DURACION = 180
MAX_REBOTES = 3
FLECHAS = {b"A": (-1, -1), b"C": (1, -1), b"B": (1, 1), b"D": (-1, 1)}
TRONERAS = {(x, y) for x in (0, 1, 34, 35, 68, 69) for y in (0, ALTO - 1)}


class Bola:
    def __init__(self, numero, x, y):
        self.numero = numero
        self.x = x
        self.y = y


class Jugador:
    def __init__(self, nombre):
        self.nombre = nombre
        self.bolas = []


def crear_bolas():
    libres = [(x, y) for x in range(2, ANCHO - 2) for y in range(2, ALTO - 2)]
    return [Bola(i + 1, x, y) for i, (x, y) in enumerate(random.sample(libres, 9))]


def dibujar(bolas, pie):
    celdas = [[" "] * ANCHO for _ in range(ALTO)]
    for x, y in TRONERAS:
        celdas[y][x] = "█"
    for bola in reversed(bolas):
        celdas[bola.y][bola.x] = str(bola.numero)
    lineas = ["┌" + "─" * ANCHO + "┐"]
    lineas += ["│" + "".join(fila) + "│" for fila in celdas]
    lineas += ["└" + "─" * ANCHO + "┘", pie + "\033[K"]
    print("\033[H" + "\n".join(lineas), flush=True)


def leer_flecha():
    """Devuelve la diagonal elegida, o None si en un segundo no hay flecha."""
    if not select.select([0], [], [], 1)[0]:
        return None
    if os.read(0, 1) == b"\x1b" and os.read(0, 1) in (b"[", b"O"):
        return FLECHAS.get(os.read(0, 1))
    return None


def disparar(bolas, dx, dy):
    bola = bolas[0]
    rebotes = 0
    while (bola.x, bola.y) not in TRONERAS:
        lateral = not 0 <= bola.x + dx < ANCHO
        largo = not 0 <= bola.y + dy < ALTO
        if lateral or largo:
            rebotes += 1
            if rebotes == MAX_REBOTES:
                return False
        if lateral:
            dx = -dx
        if largo:
            dy = -dy
        bola.x += dx
        bola.y += dy
        dibujar(bolas, f"Rebotes: {rebotes}")
        time.sleep(0.03)
    return True


def partida(jugadores):
    bolas = crear_bolas()
    limite = time.time() + DURACION
    turno = 0
    print("\033[2J", end="")
    while bolas and time.time() < limite:
        minutos, segundos = divmod(int(limite - time.time()), 60)
        a, b = jugadores
        dibujar(bolas, f"Tira {jugadores[turno].nombre} | bola {bolas[0].numero} | "
                       f"marcador {len(a.bolas)}-{len(b.bolas)} | {minutos}:{segundos:02}")
        direccion = leer_flecha()
        if direccion is None:
            continue
        if disparar(bolas, *direccion):
            jugadores[turno].bolas.append(bolas.pop(0))
        turno = 1 - turno
    dibujar(bolas, "Se acabó el tiempo" if bolas else "No quedan bolas")


def reportar(a, b):
    for j in (a, b):
        print(f"{j.nombre}: {len(j.bolas)} entronadas, {9 - len(j.bolas)} no entronadas")
    if len(a.bolas) == len(b.bolas):
        print("Empate")
    else:
        print("Ganador:", a.nombre if len(a.bolas) > len(b.bolas) else b.nombre)


def main():
    jugadores = [Jugador(input(f"Jugador {n}, escribe tu nombre: ").strip() or f"Jugador {n}")
                 for n in (1, 2)]
    antes = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin)
        partida(jugadores)
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, antes)
    reportar(*jugadores)


if __name__ == "__main__":
    main()
