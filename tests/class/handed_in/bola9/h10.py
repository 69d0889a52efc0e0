import os
import time
import msvcrt
from random import randint


class Bolita:
    def __init__(self, n):
        self.n = n
        self.x = randint(3, 66)
        self.y = randint(2, 17)


class Participante:
    metidas = []

    def __init__(self, nombre):
        self.nombre = nombre

    def anotar(self, b):
        self.metidas.append(b)


class Billar:
    def __init__(self):
        self.bolas = []
        while len(self.bolas) < 9:
            b = Bolita(len(self.bolas) + 1)
            if (b.x, b.y) not in [(o.x, o.y) for o in self.bolas]:
                self.bolas.append(b)

    def hoyo(self, x, y):
        return y in (0, 19) and (x < 4 or x > 65 or 32 < x < 37)

    def imprimir(self, pie):
        filas = [["█" if self.hoyo(x, y) else " " for x in range(70)] for y in range(20)]
        for b in self.bolas[::-1]:
            filas[b.y][b.x] = str(b.n)
        os.system("cls")
        print("╔" + "═" * 70 + "╗\n" + "\n".join("║" + "".join(f) + "║" for f in filas))
        print("╚" + "═" * 70 + "╝\n" + pie)

    def golpe(self, dx, dy):
        b = self.bolas[0]
        for rebote in range(3):
            if b.x + dx not in range(70):
                dx = -dx
            if b.y + dy not in range(20):
                dy = -dy
            while b.x + dx in range(70) and b.y + dy in range(20):
                b.x += dx
                b.y += dy
                self.imprimir("rodando...")
                time.sleep(0.02)
                if self.hoyo(b.x, b.y):
                    return self.bolas.pop(0)
        return None


gente = [Participante(input("Nombre 1: ")), Participante(input("Nombre 2: "))]
juego = Billar()
inicio = time.monotonic()
tiro = 0
while juego.bolas and time.monotonic() - inicio < 180:
    p = gente[tiro % 2]
    juego.imprimir("Turno de %s | bola %d | restan %d s | flechas" % (p.nombre, juego.bolas[0].n, 180 - (time.monotonic() - inicio)))
    if msvcrt.getch() != b"\xe0":
        continue
    d = {72: (1, -1), 77: (1, 1), 80: (-1, 1), 75: (-1, -1)}.get(ord(msvcrt.getch()))
    if d is None or time.monotonic() - inicio >= 180:
        continue
    caida = juego.golpe(d[0], d[1])
    if caida:
        p.anotar(caida)
        print("Bien", p.nombre, "entronaste la", caida.n)
    else:
        print("Uy, casi")
    time.sleep(0.8)
    tiro += 1

print("\n===== FINAL =====")
for p in gente:
    print(p.nombre, "- entronadas:", len(p.metidas), "- no entronadas:", 9 - len(p.metidas))
if len(gente[0].metidas) > len(gente[1].metidas):
    print("Ganó", gente[0].nombre)
elif len(gente[0].metidas) < len(gente[1].metidas):
    print("Ganó", gente[1].nombre)
else:
    print("Empataron")
