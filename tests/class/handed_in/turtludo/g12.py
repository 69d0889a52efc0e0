# TurtLudo relatado como partido de futbol (no nos funciono turtle en el pc)
import random
import time

colores = {1: "rojo", 2: "azul", 3: "amarillo", 4: "verde"}
adelanto = {1: 0, 2: 28, 3: 14, 4: 42}
recorrido = {}
frases = ["Agita el cubilete y...", "Sopla el dado y...", "Sin mirar, tira y..."]


def casilla_comun(j):
    if 1 <= recorrido[j] <= 56:
        return (recorrido[j] - 1 + adelanto[j]) % 56 + 1
    return None


def tabla():
    print("   +----------+-------+")
    for j in recorrido:
        print("   | %-8s | %2d/63 |" % (colores[j], recorrido[j]))
    print("   +----------+-------+")


def turno(j):
    orden = input("Jugador %d (%s), pulsa l: " % (j, colores[j]))
    while orden.strip() != "l":
        orden = input("El árbitro espera una l: ")
    dado = random.randint(1, 6)
    print(frases[recorrido[j] % 3], "¡sale un %d!" % dado)
    time.sleep(0.2)
    antes = recorrido[j]
    falta = 63 - antes
    if dado <= falta:
        recorrido[j] = antes + dado
    else:
        print("¡Palo! Se pasa de largo y tiene que retroceder.")
        recorrido[j] = 63 - (dado - falta)
    print("El %s va de %d a %d" % (colores[j], antes, recorrido[j]))
    if recorrido[j] == 63:
        return True
    for rival in recorrido:
        if rival != j and casilla_comun(j) and casilla_comun(j) == casilla_comun(rival):
            print("¡Barrida! El %s vuelve al inicio" % colores[rival])
            recorrido[rival] = 0
    if dado == 6:
        print("¡Y conserva la pelota, tira de nuevo!")
        return turno(j)
    return False


print("Muy buenas tardes, estadio lleno para este TurtLudo.")
while True:
    texto = input("¿Cuántos jugadores saltan a la cancha? ")
    if texto in ["2", "3", "4"]:
        break
    print("El reglamento pide de 2 a 4.")
for j in range(1, int(texto) + 1):
    recorrido[j] = 0

actual = 1
while not turno(actual):
    actual += 1
    if actual not in recorrido:
        actual = 1
        tabla()
print("¡GOOOL! Gana el jugador", actual)
