#!/usr/bin/env python3
import sys, tty, termios, time, random

# la mesa la dibuje a mano y el programa mira el dibujo para saber que hay
MESA = """\
███━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━████━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━███
█                                                                    █
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
┃                                                                    ┃
█                                                                    █
███━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━████━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━███""".split("\n")

bolas = []
j1 = {"nombre": "Jugador 1", "bolas": [], "fallos": 0}
j2 = {"nombre": "Jugador 2", "bolas": [], "fallos": 0}


def tecla():
    antes = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin.fileno(), termios.TCSANOW)
    try:
        t = sys.stdin.read(1)
        if t == "\x1b":
            t = t + sys.stdin.read(2)
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, antes)
    if t == "":
        sys.exit()
    return t


def pintar(j):
    copia = MESA[:]
    for b in reversed(bolas):
        l = copia[b["y"]]
        copia[b["y"]] = l[:b["x"]] + str(b["n"]) + l[b["x"] + 1:]
    print("\x1b[2J\x1b[H" + "\n".join(copia))
    print("Turno de", j["nombre"], "- bola", bolas[0]["n"])
    print("↑ noreste   → sureste   ↓ suroeste   ← noroeste")
    print("Marcador:", len(j1["bolas"]), "-", len(j2["bolas"]), flush=True)


def jugar(j):
    pintar(j)
    dx = 0
    while dx == 0:
        t = tecla()
        if t == "\x1b[A":
            dx = 1
            dy = -1
        elif t == "\x1b[B":
            dx = -1
            dy = 1
        elif t == "\x1b[C":
            dx = 1
            dy = 1
        elif t == "\x1b[D":
            dx = -1
            dy = -1
    b = bolas[0]
    botes = 0
    while botes < 3:
        delante = MESA[b["y"] + dy][b["x"] + dx]
        if delante == "━":
            dy = -dy
            botes += 1
        elif delante == "┃":
            dx = -dx
            botes += 1
        else:
            b["x"] += dx
            b["y"] += dy
            pintar(j)
            time.sleep(0.025)
            if delante == "█":
                print("¡Entronada!")
                j["bolas"].append(bolas.pop(0))
                time.sleep(0.6)
                return
    j["fallos"] += 1


usadas = set()
for n in range(1, 10):
    while len(usadas) < n:
        x = random.randrange(1, 69)
        y = random.randrange(1, 19)
        usadas.add((x, y))
    bolas.append({"n": n, "x": x, "y": y})

while bolas:
    jugar(j1)
    if bolas:
        jugar(j2)

print("\x1b[2J\x1b[H----- Resultado -----")
print("Jugador 1 -> bolas entronadas:", len(j1["bolas"]))
print("Jugador 1 -> bolas no entronadas:", j1["fallos"])
print("Jugador 2 -> bolas entronadas:", len(j2["bolas"]))
print("Jugador 2 -> bolas no entronadas:", j2["fallos"])
if len(j1["bolas"]) > len(j2["bolas"]):
    print("¡Ganó Jugador 1!")
else:
    print("¡Ganó Jugador 2!")
