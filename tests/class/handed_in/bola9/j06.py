#!/usr/bin/env python3
"""Bola 9 para la terminal de linux"""
import random
import sys
import termios
import time
import tty

W, H = 70, 20
FLECHAS = {"A": (1, -1), "B": (-1, 1), "C": (1, 1), "D": (-1, -1)}
TRONERAS = {(x, y) for x in (0, 1, 34, 35, 68, 69) for y in (0, H - 1)}


def poner(x, y, texto):
    print(f"\033[{y + 3};{x + 2}H{texto}", end="", flush=True)


def leer_flecha():
    antes = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin.fileno(), termios.TCSANOW)
    try:
        while True:
            if sys.stdin.read(1) == "\033":
                letra = sys.stdin.read(2)[-1]
                if letra in FLECHAS:
                    return FLECHAS[letra]
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, antes)


def poner_bolas(bolas):
    for numero in sorted(bolas, reverse=True):
        poner(*bolas[numero], f"\033[1;33m{numero}\033[0m")


def dibujar(bolas):
    print("\033[2J", end="")
    poner(-1, -1, "┌" + "─" * W + "┐")
    for y in range(H):
        poner(-1, y, "│" + "".join("█" if (x, y) in TRONERAS else " " for x in range(W)) + "│")
    poner(-1, H, "└" + "─" * W + "┘")
    poner_bolas(bolas)


def rodar(bolas, numero, dx, dy):
    x, y = bolas[numero]
    quedan = 3
    while True:
        if not 0 <= x + dx < W:
            dx, quedan = -dx, quedan - 1
        if not 0 <= y + dy < H:
            dy, quedan = -dy, quedan - 1
        if quedan <= 0:
            return False
        poner(x, y, " ")
        x, y = x + dx, y + dy
        if (x, y) in TRONERAS:
            return True
        bolas[numero] = (x, y)
        poner_bolas(bolas)
        time.sleep(0.03)


def main():
    libres = [(x, y) for x in range(W) for y in range(1, H - 1)]
    bolas = dict(enumerate(random.sample(libres, 9), 1))
    jugadores = [{"nombre": input(f"¿Cómo se llama el jugador {i}? ") or f"Jugador {i}",
                  "bolas": [], "tiros": 0} for i in (1, 2)]
    actual, otro = jugadores
    while bolas:
        numero = min(bolas)
        dibujar(bolas)
        poner(-1, -2, f"Juega {actual['nombre']} · bola {numero} · lleva {len(actual['bolas'])}")
        actual["tiros"] += 1
        if rodar(bolas, numero, *leer_flecha()):
            del bolas[numero]
            actual["bolas"].append(numero)
        actual, otro = otro, actual
    print("\033[2J\033[H¡Mesa limpia!\n")
    for j in jugadores:
        print(f"{j['nombre']}: {len(j['bolas'])} entronadas, {j['tiros'] - len(j['bolas'])} no entronadas")
    print("\n¡Gana", max(jugadores, key=lambda j: len(j["bolas"]))["nombre"] + "!")


main()
