import random
ENTRADA = [0, 28, 14, 42]
def casilla(j):
    return (pasos[j] + ENTRADA[j]) % 56 if 1 <= pasos[j] <= 56 else None
n = 0
while n not in (2, 3, 4):
    n = int(input("Cantidad de jugadores: "))
pasos = [0] * n
t = 0
while True:
    while input("Jugador %d, l para lanzar: " % (t + 1)) != "l":
        print("Esa no es")
    dado = random.randint(1, 6)
    p = pasos[t] + dado
    if p > 62: p = 124 - p
    pasos[t] = p
    for j in range(n):
        if j != t and casilla(j) is not None and casilla(j) == casilla(t): pasos[j] = 0
    print("El jugador", t + 1, "llega al paso", p)
    print("@recreo", t + 1, dado, p)
    if p >= 62: break
    if dado != 6: t = (t + 1) % n
print("Gana el jugador", t + 1)
# corregido
