# TurtLudo. The mistake: the turn never comes back to the first player, so the program crashes.
import random

posiciones = [0] * int(input("Número de jugadores: "))
turno = 0
while 62 not in posiciones:
    input("Presiona l: ")
    dado = random.randint(1, 6)
    print("@recreo", turno + 1, dado, posiciones[turno] + dado)
    posiciones[turno] += dado
    if dado != 6:
        turno += 1
