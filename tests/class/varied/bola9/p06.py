from random import randint

print("""
 ____   ___  _        _      ___
| __ ) / _ \\| |      / \\    / _ \\
|  _ \\| | | | |     / _ \\  | (_) |
| |_) | |_| | |___ / ___ \\  \\__, |
|____/ \\___/|_____/_/   \\_\\   /_/
Con 5 bolas ya tienes la victoria asegurada, pero se juega hasta el final.
""")
xs = []
ys = []
while len(xs) < 9:
    a = randint(1, 68)
    b = randint(1, 18)
    if (a, b) not in zip(xs, ys):
        xs.append(a)
        ys.append(b)

columnas = [0, 1, 34, 35, 68, 69]
lados = ["de la izquierda", "del medio", "de la derecha"]
de1 = []
de2 = []
malos = [0, 0, 0]
quien = 1
n = 0
total = 0
while n < 9 and total < 300:
    for f in range(20):
        linea = ""
        for c in range(70):
            letra = "."
            if (f == 0 or f == 19) and c in columnas:
                letra = "█"
            for k in range(n, 9):
                if xs[k] == c and ys[k] == f:
                    letra = str(k + 1)
            linea += letra
        print(linea)
    tiro = ""
    while tiro not in ["arriba", "abajo", "izquierda", "derecha"]:
        tiro = input("Jugador " + str(quien) + " ¿arriba, abajo, izquierda o derecha? ")
    h = 1 if tiro == "arriba" or tiro == "derecha" else -1
    v = 1 if tiro == "abajo" or tiro == "derecha" else -1
    x = xs[n]
    y = ys[n]
    bandas = 0
    gol = 0
    while bandas < 3 and gol == 0:
        if x + h == -1 or x + h == 70:
            h = h * -1
            bandas += 1
        elif y + v == -1 or y + v == 20:
            v = v * -1
            bandas += 1
        else:
            x += h
            y += v
            if (y == 0 or y == 19) and x in columnas:
                gol = 1
    if gol == 1:
        print("La bola", n + 1, "cae en la tronera", lados[x // 23])
    else:
        print("La bola", n + 1, "se queda pegada a la banda")
    print("@recreo", quien, n + 1, xs[n], ys[n], tiro, x, y, gol)
    xs[n] = x
    ys[n] = y
    if gol == 1:
        n += 1
        if quien == 1:
            de1.append(n)
        else:
            de2.append(n)
    else:
        malos[quien] += 1
    quien = quien % 2 + 1
    total += 1

print("Jugador 1:", de1, "son", len(de1), "no metio", 9 - len(de1), "fallos", malos[1])
print("Jugador 2:", de2, "son", len(de2), "no metio", 9 - len(de2), "fallos", malos[2])
if len(de1) > len(de2):
    print("GANÓ EL 1")
    print("@recreo ganador 1")
elif len(de2) > len(de1):
    print("GANÓ EL 2")
    print("@recreo ganador 2")
else:
    print("@recreo empate")
