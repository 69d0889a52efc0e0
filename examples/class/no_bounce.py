# TurtLudo. The mistake: a roll past the goal leaves the piece where it was.
from random import randint

cuantos = ""
while cuantos not in ("2", "3", "4"):
    cuantos = input("¿Cuántos juegan? ")
colores = ["rojo", "azul", "amarillo", "verde"][: int(cuantos)]
desfase = {"rojo": 0, "amarillo": 14, "azul": 28, "verde": 42}
ficha = dict.fromkeys(colores, 0)


def comer(color):
    for rival in colores:
        if rival != color and 0 < ficha[rival] <= 56 and ficha[color] <= 56:
            if (ficha[rival] + desfase[rival] - ficha[color] - desfase[color]) % 56 == 0:
                ficha[rival] = 0


while 62 not in ficha.values():
    color = colores[0]
    input("Lanza el " + color + ": ")
    dado = randint(1, 6)
    if ficha[color] + dado <= 62:
        ficha[color] += dado
        comer(color)
    print(f"@recreo {color} {dado} {ficha[color]}")
    if dado < 6:
        colores.append(colores.pop(0))
print("@recreo ganador", color)
