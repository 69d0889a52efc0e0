# No nos abrio la ventana grafica asi que el tablero sale con letras
from random import randrange

MAPA = """
      ...
      .g.
      .g.
      .g.
      .g.
      .g.
.......g.......
.rrrrrr*bbbbbb.
.......y.......
      .y.
      .y.
      .y.
      .y.
      .y.
      ...
""".strip("\n").split("\n")

COLOR = {1: "rojo", 2: "azul", 3: "amarillo", 4: "verde"}
# (fila, columna)
CASA = {1: (5, 0), 2: (9, 14), 3: (14, 5), 4: (0, 9)}
BORDE = [(6, 0), (7, 0)]
BORDE += [(8, c) for c in range(0, 7)] + [(f, 6) for f in range(9, 15)] + [(14, 7)]
BORDE += [(f, 8) for f in range(14, 7, -1)] + [(8, c) for c in range(9, 15)] + [(7, 14)]
BORDE += [(6, c) for c in range(14, 7, -1)] + [(f, 8) for f in range(5, -1, -1)] + [(0, 7)]
BORDE += [(f, 6) for f in range(0, 7)] + [(6, c) for c in range(5, 0, -1)]
ENTRADA = {1: 0, 2: 28, 3: 14, 4: 42}
HACIA = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
META = 65


def donde(j, pasos):
    if pasos == 0:
        return CASA[j]
    if pasos <= 58:
        return BORDE[(ENTRADA[j] + pasos - 1) % 56]
    faltan = META - pasos
    return (7 - HACIA[j][0] * faltan, 7 - HACIA[j][1] * faltan)


def mostrar(pasos):
    hoja = [list(linea.ljust(15)) for linea in MAPA]
    for j in pasos:
        f, c = donde(j, pasos[j])
        hoja[f][c] = str(j)
    print("+" + "-" * 31 + "+")
    for linea in hoja:
        print("|", " ".join(linea), "|")
    print("+" + "-" * 31 + "+")


def jugar():
    texto = input("Número de jugadores: ")
    while not texto.isdigit() or not 2 <= int(texto) <= 4:
        texto = input("Se puede de a 2, 3 o 4. Número de jugadores: ")
    pasos = {j: 0 for j in range(1, int(texto) + 1)}
    mostrar(pasos)
    j = 1
    while True:
        if input("Va el %s (l): " % COLOR[j]).lower() != "l":
            continue
        dado = randrange(6) + 1
        print("[ %d ]" % dado)
        pasos[j] = META - abs(META - pasos[j] - dado)
        for k in pasos:
            if k != j and donde(k, pasos[k]) == donde(j, pasos[j]):
                pasos[k] = 0
                print("Pisaron al", COLOR[k])
        mostrar(pasos)
        if pasos[j] == META:
            print("Victoria del jugador %d (%s)" % (j, COLOR[j]))
            return
        if dado < 6:
            j = j % len(pasos) + 1


jugar()
while input("¿Revancha? (s/n) ").lower() == "s":
    jugar()
