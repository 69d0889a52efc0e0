import msvcrt as teclado
import random as r
import time
from os import system


class Billar:
    def __init__(self):
        self.turno = 0
        self.nombres = ["Jugador 1", "Jugador 2"]
        self.adentro = [[], []]
        self.afuera = [0, 0]
        self.huecos = []
        for f in (0, 19):
            for c in (0, 1, 2, 34, 35, 36, 67, 68, 69):
                self.huecos.append((f, c))
        self.bolas = []
        usados = set()
        for numero in range(1, 10):
            lugar = (r.randint(1, 18), r.randint(1, 68))
            while lugar in usados:
                lugar = (r.randint(1, 18), r.randint(1, 68))
            usados.add(lugar)
            self.bolas.append([numero, lugar[0], lugar[1]])

    def ver(self):
        m = [" " * 70] * 20
        for f, c in self.huecos:
            m[f] = m[f][:c] + "█" + m[f][c + 1:]
        for numero, f, c in reversed(self.bolas):
            m[f] = m[f][:c] + str(numero) + m[f][c + 1:]
        system("cls")
        print("┌" + "─" * 70 + "┐")
        print("│" + "│\n│".join(m) + "│")
        print("└" + "─" * 70 + "┘")
        print("Ahora juega:", self.nombres[self.turno])

    def apuntar(self):
        while True:
            t = teclado.getch()
            if t == b"H":
                return -1, -1
            if t == b"M":
                return -1, 1
            if t == b"P":
                return 1, 1
            if t == b"K":
                return 1, -1

    def jugada(self):
        vf, vc = self.apuntar()
        b = self.bolas[0]
        golpes = 0
        while golpes < 3:
            if b[1] + vf not in range(20):
                vf = -vf
                golpes += 1
            elif b[2] + vc not in range(70):
                vc = -vc
                golpes += 1
            else:
                b[1] += vf
                b[2] += vc
                self.ver()
                time.sleep(0.03)
                if (b[1], b[2]) in self.huecos:
                    self.adentro[self.turno].append(b)
                    self.bolas.remove(b)
                    print("Muy bien! Entronaste la bola " + b[0])
                    time.sleep(1)
                    return
        self.afuera[self.turno] += 1
        print("Fallaste")
        time.sleep(0.5)

    def final(self):
        system("cls")
        for i in range(2):
            print(self.nombres[i], "=> entronadas:", len(self.adentro[i]), "| no entronadas:", self.afuera[i])
        g = 0 if len(self.adentro[0]) > len(self.adentro[1]) else 1
        print("Ganador:", self.nombres[g])


juego = Billar()
while len(juego.bolas) > 0:
    juego.ver()
    juego.jugada()
    juego.turno = (juego.turno + 1) % 2
juego.final()
