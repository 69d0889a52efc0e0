import msvcrt
import os
import random
import sys
import time


def escribir(col, fil, texto):
    sys.stdout.write(f"\x1b[{fil + 1};{col + 1}H{texto}")


class Mesa:
    ancho, alto = 70, 20

    def __init__(self):
        self.troneras = set()
        for col in (1, 34, 68):
            for k in range(3):
                self.troneras |= {(col + k, 1), (col + k, self.alto)}

    def trazar(self):
        os.system("cls")
        for fil in range(1, self.alto + 1):
            escribir(0, fil, "|" + " " * self.ancho + "|")
        for fil in (0, self.alto + 1):
            escribir(0, fil, "o" + "-" * self.ancho + "o")
        for col, fil in self.troneras:
            escribir(col, fil, bytes([219]).decode("cp437"))


class Bola:
    def __init__(self, numero, lugar):
        self.numero = numero
        self.col, self.fil = lugar

    def trazar(self):
        escribir(self.col, self.fil, f"\x1b[9{self.numero % 6 + 1}m{self.numero}\x1b[0m")


class Juego:
    teclas = {b"H": (1, -1), b"K": (-1, -1), b"P": (-1, 1), b"M": (1, 1)}

    def __init__(self, minutos):
        self.mesa = Mesa()
        lugares = set()
        while len(lugares) < 9:
            lugares.add((random.randint(2, 69), random.randint(2, 19)))
        self.pendientes = [Bola(n, l) for n, l in enumerate(lugares, 1)]
        self.registro = ([], [])
        self.turno = 0
        self.cierre = time.time() + minutos * 60
        self.velocidad = None
        self.rebotes = 0

    def terminar_turno(self):
        self.velocidad = None
        self.rebotes = 0
        self.turno = 1 - self.turno

    def paso(self):
        bola = self.pendientes[0]
        vc, vf = self.velocidad
        if not 1 <= bola.col + vc <= Mesa.ancho:
            vc = -vc
        if not 1 <= bola.fil + vf <= Mesa.alto:
            vf = -vf
        if (vc, vf) != self.velocidad:
            self.rebotes += 1
        self.velocidad = (vc, vf)
        escribir(bola.col, bola.fil, " ")
        bola.col += vc
        bola.fil += vf
        if (bola.col, bola.fil) in self.mesa.troneras:
            self.registro[self.turno].append(self.pendientes.pop(0))
            self.terminar_turno()
        elif self.rebotes == 3:
            self.terminar_turno()

    def correr(self):
        self.mesa.trazar()
        while self.pendientes and time.time() < self.cierre:
            for bola in reversed(self.pendientes):
                bola.trazar()
            m, s = divmod(int(self.cierre - time.time()), 60)
            escribir(0, 22, f"[{m:02}:{s:02}]  Turno: Jugador {self.turno + 1}  "
                            f"Bola: {self.pendientes[0].numero}  Rebotes: {self.rebotes}  "
                            f"Puntos: {len(self.registro[0])}-{len(self.registro[1])}")
            sys.stdout.flush()
            time.sleep(0.04)
            if self.velocidad:
                self.paso()
            elif msvcrt.kbhit() and msvcrt.getch() in (b"\x00", b"\xe0"):
                self.velocidad = self.teclas.get(msvcrt.getch())

    def reporte(self):
        os.system("cls")
        print("REPORTE DE LA PARTIDA")
        for i, lista in enumerate(self.registro, 1):
            cuales = ", ".join(str(b.numero) for b in lista) or "ninguna"
            print(f"\nJugador {i}\n  Cantidad entronada: {len(lista)} ({cuales})")
            print(f"  Cantidad no entronada: {9 - len(lista)}")
        a, b = map(len, self.registro)
        print("\nResultado:", "empate" if a == b else f"gana el Jugador {1 if a > b else 2}")


print("Bienvenido a Bola 9. Se dispara con las flechas.")
while True:
    dato = input("¿Cuántos minutos dura la partida? (1 a 10, Enter = 3): ").strip() or "3"
    if dato.isdecimal() and 1 <= int(dato) <= 10:
        break
    print("Valor no válido.")
juego = Juego(int(dato))
juego.correr()
juego.reporte()
