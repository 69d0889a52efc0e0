"""Bola 9 para dos jugadores, con limite de tres minutos."""
import random
import sys
import termios
import time
import tty

ANCHO, ALTO = 70, 20      # espacio por dentro de las lineas
LIMITE = 180
TRONERAS = {(x, y) for x in (0, 1, 34, 35, 68, 69) for y in (0, ALTO - 1)}
FLECHAS = {"A": (-1, -1), "C": (1, -1), "B": (1, 1), "D": (-1, 1)}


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
    fd = sys.stdin.fileno()
    antes = termios.tcgetattr(fd)
    try:
        tty.setcbreak(fd, termios.TCSANOW)
        while True:
            if sys.stdin.read(1) == "\x1b":
                letra = sys.stdin.read(2)[-1]
                if letra in FLECHAS:
                    return FLECHAS[letra]
    finally:
        termios.tcsetattr(fd, termios.TCSADRAIN, antes)


def mostrar(bolas, texto):
    filas = [[" "] * ANCHO for _ in range(ALTO)]
    for x, y in TRONERAS:
        filas[y][x] = "█"
    for b in reversed(bolas):
        filas[b.y][b.x] = str(b.numero)
    print("\033[H\033[J+" + "-" * ANCHO + "+")
    for fila in filas:
        print("|" + "".join(fila) + "|")
    print("+" + "-" * ANCHO + "+")
    print(texto, flush=True)


def tirar(bolas, dx, dy):
    b = bolas[0]
    rebotes = 0
    while rebotes < 3:
        choca_x = not 0 <= b.x + dx < ANCHO
        choca_y = not 0 <= b.y + dy < ALTO
        if choca_x:
            dx = -dx
        if choca_y:
            dy = -dy
        if choca_x or choca_y:
            rebotes += 1
            continue
        b.x += dx
        b.y += dy
        if (b.x, b.y) in TRONERAS:
            return True
        mostrar(bolas, f"Rebotes: {rebotes}")
        time.sleep(0.02)
    return False


def main():
    libres = [(x, y) for x in range(2, ANCHO - 2) for y in range(1, ALTO - 1)]
    bolas = [Bola(i + 1, x, y) for i, (x, y) in enumerate(random.sample(libres, 9))]
    uno, dos = Jugador("Jugador 1"), Jugador("Jugador 2")
    actual = uno
    fin = time.time() + LIMITE
    while bolas and time.time() < fin:
        mostrar(bolas, f"Tira: {actual.nombre} | Bola {bolas[0].numero} | "
                       f"Marcador {len(uno.bolas)}-{len(dos.bolas)} | Quedan {int(fin - time.time())} s")
        dx, dy = leer_flecha()
        if time.time() >= fin:
            break
        if tirar(bolas, dx, dy):
            actual.bolas.append(bolas.pop(0))
        actual = dos if actual is uno else uno

    mostrar(bolas, "Se acabó el tiempo." if bolas else "Ya no quedan bolas.")
    for j in (uno, dos):
        print(f"{j.nombre}: {len(j.bolas)} entronadas, {9 - len(j.bolas)} no entronadas")
    if len(uno.bolas) == len(dos.bolas):
        print("Empate")
    else:
        print("El ganador es", uno.nombre if len(uno.bolas) > len(dos.bolas) else dos.nombre)


main()
