# No nos abre la ventana de turtle, asi que el tablero sale en la consola.
# Las flechas del mapa dicen para donde se sigue desde cada casilla.
import random

MAPA = """\
      v<<<     
      v.^      
      v.^      
      v.^      
      v.^      
v     v.^      
v<<<<<<.^<<<<<<
v......*......^
>>>>>>v.>>>>>>^
      v.^     ^
      v.^      
      v.^      
      v.^      
      v.^      
     >>>^      """.split("\n")
FLECHA = {"v": (1, 0), "^": (-1, 0), "<": (0, -1), ">": (0, 1)}
# letra, color, casa, hacia donde queda el centro
EQUIPOS = [("R", "rojo", (5, 0), ">"), ("Z", "azul", (9, 14), "<"),
           ("A", "amarillo", (14, 5), "^"), ("V", "verde", (0, 9), "v")]


def recorrido(casa, entrada):
    lista = [casa]
    while lista[-1] != (7, 7):
        f, c = lista[-1]
        df, dc = FLECHA[MAPA[f][c] if len(lista) <= 58 else entrada]
        lista.append((f + df, c + dc))
    return lista


def mostrar():
    hoja = [list(fila.ljust(15)) for fila in MAPA]
    for i in range(len(hechos)):
        f, c = caminos[i][hechos[i]]
        hoja[f][c] = EQUIPOS[i][0]
    print("+" + "-" * 31 + "+")
    for fila in hoja:
        print("| " + " ".join(fila) + " |")
    print("+" + "-" * 31 + "+")


caminos = [recorrido(e[2], e[3]) for e in EQUIPOS]
hechos = []
mostrar()
while not hechos:
    r = input("¿Cuántos se sientan a la mesa? ").strip()
    if r in ["2", "3", "4"]:
        hechos = [0] * int(r)
    else:
        print("La mesa es para 2, 3 o 4.")
mostrar()

cola = list(range(len(hechos)))
while 65 not in hechos:
    yo = cola[0]
    if input("El cacho lo tiene el %s (%d). Agítalo con l: " % (EQUIPOS[yo][1], yo + 1)) != "l":
        continue
    d = random.randint(1, 6)
    print("  .---.\n  | %d |\n  '---'" % d)
    hechos[yo] += d
    if hechos[yo] > 65:
        hechos[yo] = 130 - hechos[yo]
        print("¡Boing! Rebote en el centro.")
    for el in cola[1:]:
        if caminos[el][hechos[el]] == caminos[yo][hechos[yo]]:
            hechos[el] = 0
            print("¡Pa' la casa, %s!" % EQUIPOS[el][1])
    mostrar()
    if d != 6:
        cola.append(cola.pop(0))
print("La corona es del jugador %d, el %s." % (yo + 1, EQUIPOS[yo][1]))
