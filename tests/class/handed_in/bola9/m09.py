# las posiciones son numeros complejos (real = columna, imag = fila)
# asi rebotar es solo conjugar :)
import itertools
import msvcrt
import random
import time

RUMBO = {"H": 1 - 1j, "M": 1 + 1j, "P": -1 + 1j, "K": -1 - 1j}
HOYOS = {complex(c + i, f) for c in (0, 33, 67) for i in range(3) for f in (0, 19)}


def recorrido(z, v):
    golpes = 0
    while z not in HOYOS:
        w = v
        if not 0 <= (z + v).imag <= 19:
            w = w.conjugate()
        if not 0 <= (z + v).real <= 69:
            w = -w.conjugate()
        golpes += w != v
        if golpes == 3:
            return
        v = w
        z += v
        yield z


def foto(bolas, pie, huella=()):
    capa = {z: "·" for z in huella}
    capa.update({z: "█" for z in HOYOS})
    capa.update({bolas[n]: str(n) for n in sorted(bolas, reverse=True)})
    filas = ("┃" + "".join(capa.get(complex(c, f), " ") for c in range(70)) + "┃" for f in range(20))
    print("\033[H\033[J┏" + "━" * 70 + "┓", *filas, "┗" + "━" * 70 + "┛", pie, sep="\n", flush=True)


def flecha():
    while True:
        if msvcrt.getwch() in "\x00\xe0":
            v = RUMBO.get(msvcrt.getwch())
            if v:
                return v


sitios = [complex(c, f) for c in range(2, 68) for f in range(2, 18)]
bolas = dict(zip(range(1, 10), random.sample(sitios, 9)))
botin = {"Norte": [], "Sur": []}
huella = []

for bando in itertools.cycle(botin):
    if not bolas:
        break
    n = min(bolas)
    pie = f"» {bando}, te toca con la {n}   " + " ".join(f"[{b} {'●' * len(l)}]" for b, l in botin.items())
    foto(bolas, pie, huella)
    huella = []
    for z in recorrido(bolas[n], flecha()):
        huella.append(z)
        bolas[n] = z
        foto(bolas, pie, huella)
        time.sleep(0.02)
    if bolas[n] in HOYOS:
        del bolas[n]
        botin[bando].append(n)

foto(bolas, "Mesa limpia.")
for bando, lista in botin.items():
    print(f"{bando} embocó {len(lista)} y dejó pasar {9 - len(lista)}", lista)
print("Victoria para", max(botin, key=lambda b: len(botin[b])))
