# No nos abre la ventana de turtle en el notebook, asi que el tablero va con letras
import random

MAPA = """\
######v<<V#####
######vg^######
######vg^######
######vg^######
######vg^######
R#####/g^######
v<<<<<#g#`<<<<<
vrrrrrr*bbbbbb^
>>>>>\\#y#>>>>>^
######vy7#####B
######vy^######
######vy^######
######vy^######
######vy^######
#####Y>>^######""".split("\n")

# cada simbolo del mapa dice hacia donde se sigue (fila, columna)
SIGUE = {"v": (1, 0), "^": (-1, 0), "<": (0, -1), ">": (0, 1),
         "\\": (1, 1), "7": (-1, 1), "`": (-1, -1), "/": (1, -1),
         "R": (1, 0), "B": (-1, 0), "Y": (0, 1), "V": (0, -1)}
CASA = [(5, 0), (9, 14), (14, 5), (0, 9)]
ADENTRO = [(0, 1), (0, -1), (-1, 0), (1, 0)]
EQUIPO = ["rojo", "azul", "amarillo", "verde"]


def ruta(j):
    f, c = CASA[j]
    r = [(f, c)]
    while len(r) < 62:
        df, dc = SIGUE[MAPA[f][c]] if len(r) <= 54 else ADENTRO[j]
        f, c = f + df, c + dc
        r.append((f, c))
    return r


def mostrar(lugares):
    print("+" + "-" * 30 + "+")
    for f in range(15):
        linea = ""
        for c in range(15):
            s = MAPA[f][c]
            if (f, c) in lugares:
                s = str(lugares.index((f, c)) + 1)
            elif s == "#":
                s = " "
            elif s in "RBYV":
                s = "o"
            elif s in "rgby":
                s = "="
            elif s != "*":
                s = "."
            linea += s + " "
        print("|" + linea + "|")
    print("+" + "-" * 30 + "+")


print("~~~ T U R T L U D O ~~~")
mostrar([])
n = ""
while n not in ("2", "3", "4"):
    n = input("¿Cuántas tortugas compiten? (de 2 a 4) ").strip()
rutas = [ruta(j) for j in range(int(n))]
pasos = [0] * int(n)
cola = list(range(int(n)))
mostrar(CASA[:int(n)])

while 61 not in pasos:
    j = cola[0]
    if input(f"Va el jugador {j + 1}, {EQUIPO[j]} [l = lanzar] ").strip().lower() != "l":
        continue
    d = random.choice([1, 2, 3, 4, 5, 6])
    print(f"El dado rueda y queda en [{d}]")
    if pasos[j] + d > 61:
        print("Mucho vuelo, rebota en el centro.")
    pasos[j] = 61 - abs(61 - pasos[j] - d)
    for otro in cola[1:]:
        if rutas[otro][pasos[otro]] == rutas[j][pasos[j]]:
            pasos[otro] = 0
            print(f"¡Plaf! El {EQUIPO[otro]} se va para la casa.")
    mostrar([rutas[k][pasos[k]] for k in range(int(n))])
    if d < 6:
        cola.append(cola.pop(0))

print(f"La corona es para el jugador {pasos.index(61) + 1}. ¡Ganó!")
