# TurtLudo. The mistake: the start is numbered 1, and not 0.
import random

random.seed(1)  # only so that the example always plays the same game

n = int(input("Jugadores: "))
casillas = [1] * n
t = 0
while max(casillas) < 63:
    input("l para lanzar: ")
    d = random.randint(1, 6)
    casillas[t] = 63 - abs(63 - casillas[t] - d)
    print("@recreo", t + 1, d, casillas[t])
    if d != 6:
        t = (t + 1) % n
