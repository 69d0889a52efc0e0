"""Bola 9 con numeros complejos: la posicion es x + yj y rebotar es conjugar.
En vez de animar, se imprime la mesa con el rastro que dejo la bola."""
import msvcrt
from collections import namedtuple
from itertools import cycle
from random import sample

Bola = namedtuple("Bola", "numero z")
TRONERAS = {complex(x, y) for x in (0, 1, 34, 35, 68, 69) for y in (0, 19)}
RUMBO = {"H": 1 - 1j, "M": 1 + 1j, "P": -1 + 1j, "K": -1 - 1j}


def mesa(bolas, rastro):
    celdas = dict(rastro)
    celdas.update({z: "█" for z in TRONERAS})
    celdas.update({b.z: str(b.numero) for b in reversed(bolas)})
    print("┌" + "─" * 70 + "┐")
    for y in range(20):
        print("│" + "".join(celdas.get(complex(x, y), " ") for x in range(70)) + "│")
    print("└" + "─" * 70 + "┘")


def flecha():
    while True:
        if msvcrt.getwch() in ("\x00", "\xe0"):
            k = msvcrt.getwch()
            if k in RUMBO:
                return RUMBO[k]


def rodar(z, v):
    rastro, rebotes = {}, 0
    while rebotes < 3 and z not in TRONERAS:
        if not 0 <= (z + v).imag <= 19:
            v, rebotes = v.conjugate(), rebotes + 1
        elif not 0 <= (z + v).real <= 69:
            v, rebotes = -v.conjugate(), rebotes + 1
        else:
            rastro[z] = "\\" if v.real == v.imag else "/"
            z += v
    return z, rastro


def main():
    libres = [complex(x, y) for x in range(1, 69) for y in range(1, 19)]
    bolas = [Bola(n, z) for n, z in enumerate(sample(libres, 9), 1)]
    bolsa = {"Rojo": [], "Azul": []}
    fuera = {"Rojo": 0, "Azul": 0}
    mesa(bolas, {})
    for equipo in cycle(bolsa):
        print(f"Tira {equipo}, bola {bolas[0].numero}. Pulsa una flecha...")
        z, rastro = rodar(bolas[0].z, flecha())
        bolas[0] = bolas[0]._replace(z=z)
        if z in TRONERAS:
            bolsa[equipo].append(bolas.pop(0))
            aviso = f"¡Adentro la {bolsa[equipo][-1].numero}!"
        else:
            fuera[equipo] += 1
            aviso = "Tres rebotes y se quedó en la mesa."
        mesa(bolas, rastro)
        print(aviso)
        if not bolas:
            break
    for e in bolsa:
        print(f"{e}: {len(bolsa[e])} entronadas, {fuera[e]} no entronadas")
    print("Campeón:", max(bolsa, key=lambda e: len(bolsa[e])))


main()
