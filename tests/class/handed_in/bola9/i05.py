"""Bola 9 - práctica de programación orientada a objetos."""
import msvcrt
import os
import random
import sys
import time


def poner(x, y, texto):
    sys.stdout.write(f"\033[{y + 3};{x + 2}H{texto}")


class Bola:
    def __init__(self, numero, x, y):
        self.numero = numero
        self.x = x
        self.y = y

    def pintar(self):
        poner(self.x, self.y, f"\033[9{self.numero % 6 + 1}m{self.numero}\033[0m")


class Jugador:
    def __init__(self, nombre):
        self.nombre = nombre
        self.entronadas = []
        self.no_entronadas = 0


class Mesa:
    ancho, alto = 70, 20

    def __init__(self):
        libres = [(x, y) for x in range(1, 71) for y in range(1, 21)]
        self.bolas = [Bola(i + 1, *p) for i, p in enumerate(random.sample(libres, 9))]
        self.troneras = set()
        for y in (0, 21):
            for x in (0, 1, 2, 34, 35, 36, 69, 70, 71):
                self.troneras.add((x, y))

    def pintar(self):
        sys.stdout.write("\033[2J")
        for y in range(22):
            poner(0, y, "═" * 72 if y in (0, 21) else "║" + " " * 70 + "║")
        for x, y in self.troneras:
            poner(x, y, "█")
        self.pintar_bolas()

    def pintar_bolas(self):
        for bola in reversed(self.bolas):
            bola.pintar()
        sys.stdout.flush()

    def disparar(self, dx, dy):
        """Mueve la bola de menor número. La devuelve si cae en una tronera."""
        bola = self.bolas[0]
        rebotes = 0
        while rebotes < 3:
            nx, ny = bola.x + dx, bola.y + dy
            if (nx, ny) in self.troneras:
                return self.bolas.pop(0)
            lado = nx < 1 or nx > self.ancho
            fondo = ny < 1 or ny > self.alto
            if lado or fondo:
                dx = -dx if lado else dx
                dy = -dy if fondo else dy
                rebotes += 1
                continue
            poner(bola.x, bola.y, " ")
            bola.x, bola.y = nx, ny
            self.pintar_bolas()
            time.sleep(0.035)
        return None


def leer_direccion():
    direcciones = {"H": (1, -1), "P": (-1, 1), "K": (-1, -1), "M": (1, 1)}
    while True:
        if msvcrt.getwch() in ("\xe0", "\x00"):
            codigo = msvcrt.getwch()
            if codigo in direcciones:
                return direcciones[codigo]


def main():
    os.system("")
    jugadores = []
    for i in (1, 2):
        nombre = input(f"Nombre del jugador {i}: ").strip()
        jugadores.append(Jugador(nombre or f"Jugador {i}"))
    mesa = Mesa()
    tiro = 0
    while mesa.bolas:
        actual = jugadores[tiro % 2]
        mesa.pintar()
        print(f"\033[1;2HTurno de {actual.nombre} | bola {mesa.bolas[0].numero} | flechas para disparar", flush=True)
        bola = mesa.disparar(*leer_direccion())
        if bola:
            actual.entronadas.append(bola)
        else:
            actual.no_entronadas += 1
        tiro += 1
    print("\033[2J\033[HRegistro de la partida\n")
    for j in jugadores:
        print(f"{j.nombre}: {len(j.entronadas)} entronadas {[b.numero for b in j.entronadas]}, {j.no_entronadas} no entronadas")
    ganador = max(jugadores, key=lambda j: len(j.entronadas))
    print(f"\n¡Ganó {ganador.nombre}!")


if __name__ == "__main__":
    main()
