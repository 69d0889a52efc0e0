import random
import msvcrt
import time

class Bola:
    def __init__(self, num):
        self.num = num
        self.col = random.randint(4, 65)
        self.fil = random.randint(3, 16)

def tronera(f, c):
    return f in (0, 1, 18, 19) and (c < 4 or c > 65 or 32 < c < 37)

def mostrar(rastro):
    print("#" * 72)
    for f in range(20):
        s = ""
        for c in range(70):
            aqui = [str(b.num) for b in mesa if b.fil == f and b.col == c]
            s += aqui[0] if aqui else "█" if tronera(f, c) else "." if (f, c) in rastro else " "
        print("#" + s + "#")
    print("#" * 72)

nombres = [input("Quien juega primero? "), input("Y quien es el rival? ")]
mesa = [Bola(i) for i in range(1, 10)]
ganadas = [[], []]
t = 0
camino = []
inicio = time.time()
while len(mesa) > 0 and time.time() - inicio < 180:
    mostrar(camino)
    b = mesa[0]
    print(nombres[t] + ", es tu turno. Bola", b.num, "| tiempo usado:", int(time.time() - inicio), "de 180")
    tecla = ""
    while tecla not in ["H", "P", "K", "M"]:
        tecla = msvcrt.getwch()
    df = -1 if tecla in "HK" else 1
    dc = 1 if tecla in "HM" else -1
    camino = []
    rebotes = 0
    while rebotes < 3 and not tronera(b.fil, b.col):
        if b.fil + df in (-1, 20):
            df = -df
            rebotes += 1
        elif b.col + dc in (-1, 70):
            dc = -dc
            rebotes += 1
        else:
            camino.append((b.fil, b.col))
            b.fil += df
            b.col += dc
    if tronera(b.fil, b.col):
        print("Buenisima! cayó la", b.num)
        ganadas[t].append(b)
        mesa.remove(b)
        continue
    print("Uy, no cayó")
    t = 1 - t
print("TERMINÓ LA PARTIDA")
for i in (0, 1):
    print(nombres[i], "- entronadas:", len(ganadas[i]), "- sin entronar:", 9 - len(ganadas[i]))
if len(ganadas[0]) > len(ganadas[1]):
    print("El campeón es", nombres[0])
elif len(ganadas[0]) < len(ganadas[1]):
    print("El campeón es", nombres[1])
else:
    print("Empataron")
