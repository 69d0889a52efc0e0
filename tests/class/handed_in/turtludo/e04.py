# no nos abrio la ventana de turtle asi que va por consola
import random

NOMBRE = ["Rojo", "Azul", "Amarillo", "Verde"]
SALIDA = [0, 28, 14, 42]
TOTAL = 63
avance = []


def comun(j):
    if avance[j] < 1 or avance[j] > 56:
        return None
    return (avance[j] - 1 + SALIDA[j]) % 56 + 1


def lugar(j):
    if avance[j] == 0:
        return "base"
    if avance[j] == TOTAL:
        return "META"
    if avance[j] > 56:
        return "flecha " + str(avance[j] - 56)
    return "casilla " + str(comun(j))


def pasillos():
    for j in range(len(avance)):
        barra = "." * avance[j] + NOMBRE[j][0] + "." * (TOTAL - avance[j])
        print(NOMBRE[j].ljust(9) + "|" + barra + "|")
    print()


def jugada(j):
    tecla = input("[" + NOMBRE[j] + "] escribe l para el dado: ")
    while tecla.strip().lower() != "l":
        tecla = input("solo sirve la l: ")
    dado = random.randint(1, 6)
    antes = lugar(j)
    avance[j] += dado
    if avance[j] > TOTAL:
        sobra = avance[j] - TOTAL
        avance[j] = TOTAL - sobra
        print("Se pasa y rebota", sobra)
    print("Jugador", j + 1, "saca", dado, "y va de", antes, "a", lugar(j))
    for k in range(len(avance)):
        if k != j and comun(j) != None and comun(k) == comun(j):
            avance[k] = 0
            print("Jugador", k + 1, "fue comido, regresa a su base")
    pasillos()
    return dado


print("=" * 30)
print("   TURTLUDO version texto")
print("=" * 30)
while True:
    r = input("Total de jugadores (2-4): ")
    if r.isdigit() and 2 <= int(r) <= 4:
        break
    print("Cantidad no permitida")
avance = [0] * int(r)
actual = 0
while True:
    d = jugada(actual)
    if avance[actual] == TOTAL:
        print("El ganador es el jugador", actual + 1, "(" + NOMBRE[actual] + ")")
        break
    if d == 6:
        print("Con seis se tira de nuevo")
    else:
        actual = (actual + 1) % len(avance)
