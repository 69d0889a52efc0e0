import random
def vector(p):
    if p == "arriba": return 1, -1
    if p == "derecha": return 1, 1
    if p == "abajo": return -1, -1
    if p == "izquierda": return -1, 1
def golpe(x, y, a, b):
    rebotes = 0
    while True:
        if not (0 <= x + a < 70 and 0 <= y + b < 20):
            rebotes += 1
            if rebotes > 3: return x, y, 0
            if not 0 <= x + a < 70: a *= -1
            if not 0 <= y + b < 20: b *= -1
        x += a; y += b
        if y % 19 == 0 and x % 34 < 2: return x, y, 1
sitios = set()
while len(sitios) < 9: sitios.add((random.randrange(1, 69), random.randrange(1, 19)))
sitios = list(sitios); random.shuffle(sitios)
marcador = [[], []]; fallos = [0, 0]; t = 0
for n, (x, y) in enumerate(sitios, 1):
    dentro = 0
    while not dentro and t < 300:
        p = input("Jugador %d, tu tiro a la bola %d: " % (t % 2 + 1, n))
        if vector(p) is None: continue
        nx, ny, dentro = golpe(x, y, *vector(p))
        print("@recreo", t % 2 + 1, n, x, y, p, nx, ny, dentro)
        if dentro: marcador[t % 2].append(n)
        else: fallos[t % 2] += 1
        x, y = nx, ny; t += 1
a, b = map(len, marcador)
print("Bolas:", marcador, a, b, "No entronadas:", 9 - a, 9 - b, "Fallos:", fallos)
print("@recreo empate" if a == b else "@recreo ganador " + str(1 if a > b else 2))
