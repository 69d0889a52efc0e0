import time
import random
import msvcrt
import os

LARGO = 70
ANCHO = 20
TIEMPO_MAX = 180

troneras_x = [0, 1, 2, 3, 4, 32, 33, 34, 35, 36, 37, 65, 66, 67, 68, 69]
bolas = []
jugador1 = []
jugador2 = []


def crear_bolas():
    usadas = []
    for n in range(1, 10):
        punto = [random.randint(3, 66), random.randint(3, 16)]
        while punto in usadas:
            punto = [random.randint(3, 66), random.randint(3, 16)]
        usadas.append(punto)
        bolas.append([n, punto[0], punto[1]])


def pintar_mesa():
    borde = ""
    for x in range(LARGO):
        borde += "█" if x in troneras_x else "═"
    os.system("cls")
    print(borde)
    for y in range(1, ANCHO - 1):
        texto = "║" + " " * (LARGO - 2) + "║"
        for n, bx, by in reversed(bolas):
            if by == y:
                texto = texto[:bx] + str(n) + texto[bx + 1:]
        print(texto)
    print(borde)


def pedir_direccion():
    while True:
        tecla = msvcrt.getwch()
        if tecla == "H":
            return [1, -1]
        elif tecla == "P":
            return [-1, 1]
        elif tecla == "K":
            return [-1, -1]
        elif tecla == "M":
            return [1, 1]


def mover_bola(bola, d):
    rebotes = 0
    while rebotes != 3:
        x = bola[1] + d[0]
        y = bola[2] + d[1]
        if y == 0 or y == ANCHO - 1:
            if x in troneras_x:
                return "entro"
            d[1] = -d[1]
            rebotes += 1
        elif x == 0 or x == LARGO - 1:
            d[0] = -d[0]
            rebotes += 1
        else:
            bola[1] = x
            bola[2] = y
            pintar_mesa()
            time.sleep(0.03)
    return "fallo"


def resultados():
    print("=========== FINAL ===========")
    print("Jugador 1 metió", len(jugador1), "y no metió", 9 - len(jugador1))
    print("Jugador 2 metió", len(jugador2), "y no metió", 9 - len(jugador2))
    if len(jugador1) > len(jugador2):
        print("El ganador es el Jugador 1")
    elif len(jugador1) < len(jugador2):
        print("El ganador es el Jugador 2")
    else:
        print("Es un empate")


listo = input("¿Están listos para jugar Bola 9? (si/no): ")
if listo.strip().lower() in ("si", "sí", "s"):
    crear_bolas()
    turno = 1
    comienzo = time.time()
    while len(bolas) != 0 and time.time() - comienzo < TIEMPO_MAX:
        pintar_mesa()
        print("Jugador", turno, "dispara la bola", bolas[0][0], "con las flechas")
        print("Tiempo que queda:", round(TIEMPO_MAX - time.time() + comienzo))
        direccion = pedir_direccion()
        if time.time() - comienzo >= TIEMPO_MAX:
            break
        if mover_bola(bolas[0], direccion) == "entro":
            metida = bolas.pop(0)
            if turno == 1:
                jugador1.append(metida)
                print("Punto para el Jugador 1, ya lleva " + str(len(jugador1)))
            else:
                jugador2.append(metida)
                print("Punto para el Jugador 2, ya lleva " + len(jugador2))
        else:
            print("No entró")
        time.sleep(1)
        turno = turno % 2 + 1
    resultados()
else:
    print("Bueno, será en otra ocasión")
