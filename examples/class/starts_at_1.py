# TurtLudo. The mistake: the start is numbered 1, and not 0.
import random

n = 0
while n < 2 or n > 4:
    n = int(input("Jugadores: "))
entrada = [0, 28, 14, 42]
casillas = [1] * n
t = 0
while max(casillas) < 63:
    input("l para lanzar: ")
    d = random.randint(1, 6)
    casillas[t] = 63 - abs(63 - casillas[t] - d)
    for i in range(n):
        juntos = (casillas[i] + entrada[i]) % 56 == (casillas[t] + entrada[t]) % 56
        if i != t and juntos and casillas[i] <= 57 and casillas[t] <= 57:
            casillas[i] = 1
    print("@recreo", t + 1, d, casillas[t])
    if d != 6:
        t = (t + 1) % n
print("@recreo ganador", casillas.index(63) + 1)
