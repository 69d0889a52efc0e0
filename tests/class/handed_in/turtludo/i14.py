import random
from turtle import Screen, Turtle

TAM = 44   # un poco mas grande que 40, se ve mejor

# cada flechita dice hacia donde se sale de esa casilla
MAPA = [
    "      v<<<     ",
    "      vg^      ",
    "      vg^      ",
    "      vg^      ",
    "      vg^      ",
    "v     vg^      ",
    "v<<<<<<g^<<<<<<",
    "vrrrrrr*bbbbbb^",
    ">>>>>>vy>>>>>>^",
    "      vy^     ^",
    "      vy^      ",
    "      vy^      ",
    "      vy^      ",
    "      vy^      ",
    "     >>>^      ",
]
DIR = {">": (0, 1), "<": (0, -1), "^": (-1, 0), "v": (1, 0)}
FONDO = {"r": "salmon", "b": "sky blue", "y": "khaki", "g": "pale green", "*": "gray"}
JUGADORES = [("red", (5, 0), ">"), ("blue", (9, 14), "<"), ("yellow", (14, 5), "^"), ("green", (0, 9), "v")]


def seguir_mapa(partida, entrada):
    camino = [partida]
    while len(camino) < 66:
        f, c = camino[-1]
        df, dc = DIR[MAPA[f][c] if len(camino) <= 58 else entrada]
        camino.append((f + df, c + dc))
    return camino


def centro(f, c):
    return (c - 7) * TAM, (7 - f) * TAM


def dibujar_mapa():
    p = Turtle(visible=False)
    for f, fila in enumerate(MAPA):
        for c, letra in enumerate(fila):
            if letra == " ":
                continue
            x, y = centro(f, c)
            p.up()
            p.goto(x - TAM // 2, y - TAM // 2)
            p.down()
            p.fillcolor(FONDO.get(letra, "white"))
            p.begin_fill()
            for _ in range(4):
                p.fd(TAM)
                p.lt(90)
            p.end_fill()
    s.update()


def refrescar():
    capa.clear()
    for i in range(n):
        capa.goto(centro(*caminos[i][avances[i]]))
        capa.dot(28, JUGADORES[i][0])
    s.update()


s = Screen()
s.setup(720, 720)
s.tracer(0)
dibujar_mapa()
capa = Turtle(visible=False)
capa.up()

while (n := input("¿De a cuántos jugamos? ").strip()) not in {"2", "3", "4"}:
    print("Inválido: de 2 a 4 jugadores.")
n = int(n)
caminos = [seguir_mapa(p, e) for _, p, e in JUGADORES]
avances = [0] * n
refrescar()

yo = 0
while max(avances) < 65:
    if input(f"\nTurno de J{yo + 1} → l para lanzar: ").lower() != "l":
        continue
    tirada = random.randint(1, 6)
    print(f"Salió un {tirada}")
    faltan = 65 - avances[yo]
    for k in range(1, tirada + 1):
        avances[yo] += 1 if k <= faltan else -1
        refrescar()
    for i in range(n):
        if i != yo and caminos[i][avances[i]] == caminos[yo][avances[yo]]:
            avances[i] = 0
            print(f"J{i + 1} se va para la casa")
            refrescar()
    if tirada != 6:
        yo = (yo + 1) % n

print(f"\n¡¡Ganó el jugador {avances.index(65) + 1}!!")
