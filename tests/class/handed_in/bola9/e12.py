from random import randrange
from time import sleep, time
from msvcrt import getch
from os import system

TRONERAS = {(f, c) for f in (0, 19) for c in [*range(4), *range(33, 37), *range(66, 70)]}


def repartir():
    d = {}
    while len(d) < 9:
        lugar = (randrange(1, 19), randrange(1, 69))
        if lugar not in d.values():
            d[len(d) + 1] = lugar
    return d


def tablero(d, mensaje):
    t = [list("-" * 70)] + [list("|" + " " * 68 + "|") for _ in range(18)] + [list("-" * 70)]
    for f, c in TRONERAS:
        t[f][c] = "█"
    for n in sorted(d, reverse=True):
        t[d[n][0]][d[n][1]] = str(n)
    system("cls")
    print("\n".join(map("".join, t)))
    print(mensaje)


def direccion():
    while True:
        match ord(getch()):
            case 72: return -1, 1
            case 77: return 1, 1
            case 80: return 1, -1
            case 75: return -1, -1


def rodar(d, n, a, b):
    for rebote in range(3):
        while True:
            f, c = d[n][0] + a, d[n][1] + b
            if (f, c) in TRONERAS:
                del d[n]
                return True
            if not 0 < f < 19:
                a = -a
                break
            if not 0 < c < 69:
                b = -b
                break
            d[n] = f, c
            tablero(d, f"rebotes: {rebote}")
            sleep(.025)
    return False


def jugar():
    d = repartir()
    js = [{"nombre": "Jugador 1", "bolas": []}, {"nombre": "Jugador 2", "bolas": []}]
    tiro = 0
    cierre = time() + 180
    while d and time() < cierre:
        j, n = js[tiro % 2], min(d)
        tablero(d, f"{j['nombre']} | bola {n} | tiene {j['bolas']} | {int(cierre - time())} s")
        if rodar(d, n, *direccion()):
            j["bolas"].append(n)
        tiro += 1
    print("\n~~~ Resumen ~~~")
    for j in js:
        print(f"{j['nombre']}: dentro {len(j['bolas'])}, fuera {9 - len(j['bolas'])}")
    podio = sorted(js, key=lambda j: len(j["bolas"]))
    if len(podio[0]["bolas"]) == len(podio[1]["bolas"]):
        print("Empate!")
    else:
        print("Ganador:", podio[0]["nombre"])


while input("\n[1] Empezar\n[2] Cerrar\n> ").strip() == "1":
    jugar()
