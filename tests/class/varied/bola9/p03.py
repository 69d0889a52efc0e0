# Bola 9 - Fundamentos de programación
# Martina Olivares
import random
import time

ANCHO, ALTO = 70, 20
PALABRAS = ["arriba", "derecha", "abajo", "izquierda"]
INGLES = ["up", "right", "down", "left"]
VECTORES = [(1, -1), (1, 1), (-1, 1), (-1, -1)]


def es_tronera(x, y):
    return y in (0, ALTO - 1) and x in (0, 1, 34, 35, 68, 69)


def repartir():
    return random.sample([(x, y) for x in range(1, 69) for y in range(1, 19)], 9)


def recorrido(x, y, dx, dy):
    """Lista de casillas por las que pasa la bola."""
    camino = [(x, y)]
    rebotes = 0
    while rebotes < 3 and not es_tronera(x, y):
        if x + dx not in range(ANCHO):
            dx, rebotes = -dx, rebotes + 1
        elif y + dy not in range(ALTO):
            dy, rebotes = -dy, rebotes + 1
        else:
            x, y = x + dx, y + dy
            camino.append((x, y))
    return camino


def dibujar(bolas, primera, estela):
    m = [["█" if es_tronera(x, y) else " " for x in range(ANCHO)] for y in range(ALTO)]
    for x, y in estela:
        if m[y][x] == " ":
            m[y][x] = "·"
    for i in range(8, primera - 1, -1):
        m[bolas[i][1]][bolas[i][0]] = str(i + 1)
    print("┌" + "─" * ANCHO + "┐")
    for fila in m:
        print("│" + "".join(fila) + "│")
    print("└" + "─" * ANCHO + "┘")


def pedir_direccion(texto):
    while True:
        r = input(texto).strip().lower()
        if r in PALABRAS:
            return PALABRAS.index(r)
        if r in INGLES:
            return INGLES.index(r)
        print("Opciones:", ", ".join(PALABRAS))


def main():
    bolas = repartir()
    suyas, fallos = [[], []], [0, 0]
    actual, reloj, estela = 0, 0, []
    for tiro in range(300):
        j = tiro % 2
        dibujar(bolas, actual, estela)
        antes = time.time()
        d = pedir_direccion(f"[{180 - reloj:.0f} s] Jugador {j + 1}, ¿hacia dónde va la {actual + 1}? ")
        demora = time.time() - antes
        reloj += min(demora, 20)
        if reloj >= 180:
            print("Se acabó el tiempo.")
            break
        if demora > 20:
            print("Tardaste mucho: tiro al azar.")
            d = random.randrange(4)
        estela = recorrido(*bolas[actual], *VECTORES[d])
        bolas[actual] = estela[-1]
        entro = es_tronera(*estela[-1])
        print()
        print("@recreo", j + 1, actual + 1, *estela[0], PALABRAS[d], *estela[-1], int(entro))
        if entro:
            actual += 1
            suyas[j].append(actual)
            if actual == 9:
                break
        else:
            fallos[j] += 1
    print("INFORME FINAL")
    for j in range(2):
        print(f"Jugador {j + 1}: bolas {suyas[j]}, total {len(suyas[j])}, "
              f"sin entronar {9 - len(suyas[j])}, fallos {fallos[j]}")
    diferencia = len(suyas[0]) - len(suyas[1])
    if diferencia == 0:
        print("Empate.\n@recreo empate")
    else:
        ganador = 1 if diferencia > 0 else 2
        print(f"¡Ganó el jugador {ganador}!")
        print("@recreo ganador", ganador)


main()
