import msvcrt
import os
import random
import time

VERDE, AMARILLO, NORMAL = "\033[42m", "\033[93m", "\033[0m"
FLECHAS = {b"H": "arriba", b"M": "derecha", b"P": "abajo", b"K": "izquierda"}


class Bola:
    RUMBO = {"arriba": (1, -1), "derecha": (1, 1), "abajo": (-1, 1), "izquierda": (-1, -1)}

    def __init__(self, numero, x, y):
        self.numero, self.x, self.y = numero, x, y

    def golpear(self, direccion):
        vx, vy = Bola.RUMBO[direccion]
        for _ in range(3):
            while Mesa.dentro(self.x + vx, self.y + vy):
                self.x += vx
                self.y += vy
                if Mesa.tronera(self.x, self.y):
                    return True
            if not Mesa.dentro(self.x + vx, self.y):
                vx = -vx
            if not Mesa.dentro(self.x, self.y + vy):
                vy = -vy
        return False


class Mesa:
    def __init__(self):
        self.bolas = [Bola(i + 1, c % 68 + 1, c // 68 + 1) for i, c in enumerate(random.sample(range(68 * 18), 9))]

    @staticmethod
    def dentro(x, y):
        return 0 <= x < 70 and 0 <= y < 20

    @staticmethod
    def tronera(x, y):
        return y % 19 == 0 and x % 34 < 2

    def __str__(self):
        donde = {(b.x, b.y): str(b.numero) for b in reversed(self.bolas)}
        filas = []
        for y in range(20):
            celdas = [donde.get((x, y), "█" if self.tronera(x, y) else " ") for x in range(70)]
            filas.append("║" + VERDE + "".join(celdas) + NORMAL + "║")
        return "\n".join(["╔" + "═" * 70 + "╗"] + filas + ["╚" + "═" * 70 + "╝"])


class Jugador:
    def __init__(self, numero):
        self.numero = numero
        self.nombre = input(f"¿Cómo se llama el jugador {numero}? ").strip() or f"Jugador {numero}"
        self.bolas = []
        self.fallos = 0

    def elegir(self, limite):
        inicio = time.monotonic()
        while time.monotonic() - inicio < limite:
            if not msvcrt.kbhit():
                time.sleep(0.02)
            elif msvcrt.getch() in (b"\xe0", b"\x00"):
                tecla = msvcrt.getch()
                if tecla in FLECHAS:
                    return FLECHAS[tecla], time.monotonic() - inicio
        return random.choice(list(Bola.RUMBO)), limite


class Juego:
    def __init__(self):
        self.mesa = Mesa()
        self.jugadores = [Jugador(1), Jugador(2)]
        self.tiempo = 180

    def correr(self):
        tiros = 0
        while self.mesa.bolas and tiros < 300:
            j, b = self.jugadores[tiros % 2], self.mesa.bolas[0]
            print(self.mesa)
            print(f"{j.nombre}, te toca la {b.numero}. Usa las flechas ({self.tiempo:.0f} s)")
            direccion, gasto = j.elegir(min(20, self.tiempo))
            self.tiempo -= gasto
            if self.tiempo <= 0:
                break
            x, y = b.x, b.y
            entro = b.golpear(direccion)
            print("@recreo", j.numero, b.numero, x, y, direccion, b.x, b.y, 1 if entro else 0)
            if entro:
                j.bolas.append(self.mesa.bolas.pop(0).numero)
                print(random.choice(["¡Qué tirazo!", "¡Una más cerca de ganar!", "¡De lujo!"]))
            else:
                j.fallos += 1
            tiros += 1

    def informe(self):
        for j in self.jugadores:
            print(f"{j.nombre} entronó {len(j.bolas)}: {j.bolas}. No entronó {9 - len(j.bolas)}. Falló {j.fallos} tiros.")
        a, b = self.jugadores
        if len(a.bolas) == len(b.bolas):
            print("Esto termina en empate.")
        else:
            mejor = a if len(a.bolas) > len(b.bolas) else b
            print(f"{AMARILLO}★ ¡{mejor.nombre} ha ganado la partida! ★{NORMAL}")


if __name__ == "__main__":
    os.system("")
    juego = Juego()
    juego.correr()
    juego.informe()
