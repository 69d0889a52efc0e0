from msvcrt import getwch, kbhit
from os import system
from random import randrange
from time import sleep, time

def poner(x, y, texto):
    print(f"\033[{y + 3};{x + 3}H{texto}", end="", flush=True)

def es_tronera(x, y):
    return y in (0, 19) and (x < 4 or x > 65 or 32 < x < 37)

def repintar(bolas):
    for b in bolas[::-1]:
        poner(b["x"], b["y"], b["n"])

def armar(bolas):
    system("cls")
    for y in range(20):
        if y in (0, 19):
            poner(0, y, "".join("█" if es_tronera(x, y) else "═" for x in range(70)))
        else:
            poner(0, y, "║" + " " * 68 + "║")
    repintar(bolas)

def avanzar(bolas, dx, dy, vidas):
    # recursiva: un paso por llamada
    b = bolas[0]
    if vidas == 0:
        return False
    x, y = b["x"] + dx, b["y"] + dy
    if es_tronera(x, y):
        return True
    if y in (0, 19):
        return avanzar(bolas, dx, -dy, vidas - 1)
    if x in (0, 69):
        return avanzar(bolas, -dx, dy, vidas - 1)
    poner(b["x"], b["y"], " ")
    b["x"], b["y"] = x, y
    repintar(bolas)
    sleep(0.04)
    return avanzar(bolas, dx, dy, vidas)

def partida(equipos):
    bolas = []
    while len(bolas) < 9:
        x, y = randrange(2, 68), randrange(2, 18)
        if all((b["x"], b["y"]) != (x, y) for b in bolas):
            bolas.append({"n": len(bolas) + 1, "x": x, "y": y})
    cola = [(e, []) for e in equipos]
    planilla = cola[:]
    inicio = time()
    armar(bolas)
    while bolas and time() - inicio < 180:
        poner(0, -2, f"⏱ {180 - int(time() - inicio)}s   Va {cola[0][0]} por la {bolas[0]['n']}\033[K")
        poner(0, 20, "   ".join(f"{e}: {len(s)}" for e, s in planilla) + "   (↑ ↓ ← →)")
        if not kbhit():
            sleep(0.1)
        elif getwch() in "\xe0\x00":
            d = {"H": (1, -1), "P": (-1, 1), "K": (-1, -1), "M": (1, 1)}.get(getwch())
            if d:
                if avanzar(bolas, d[0], d[1], 3):
                    cola[0][1].append(bolas.pop(0))
                    armar(bolas)
                cola.reverse()
    system("cls")
    for e, s in planilla:
        print(f"{e}\n   entronadas: {len(s)}\n   no entronadas: {9 - len(s)}")
    if len(cola[0][1]) == len(cola[1][1]):
        print("¡Empate!")
    else:
        print("¡Ganó", max(cola, key=lambda c: len(c[1]))[0] + "!")

nombres = [input(f"Nombre del jugador {i}: ").strip() or f"Jugador {i}" for i in (1, 2)]
partida(nombres)
while input("¿Revancha? (s/n) ").lower().startswith("s"):
    partida(nombres)
