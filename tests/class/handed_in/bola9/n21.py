# Bola 9 al estilo de una maquinita de arcade: cada pantalla es una escena
import random
import sys
import time
import msvcrt

G = {}


def en(x, y, texto):
    sys.stdout.write("\033[%d;%dH%s" % (y + 2, x + 3, texto))


def boca(x, y):
    return y in (0, 19) and (x < 4 or x > 65 or 33 <= x <= 36)


def fichas():
    for b in G["mesa"][::-1]:
        en(b["x"], b["y"], "\033[1;%dm%d\033[0m" % (31 + b["n"] % 6, b["n"]))
    en(0, 21, "")
    sys.stdout.flush()


def portada():
    print("\033[2J\033[H\n\n      ·:·:·  S U P E R   N U E V E  ·:·:·\n")
    input("      INSERTE FICHA (Enter) ")
    celdas = random.sample([(x, y) for x in range(3, 67) for y in range(2, 18)], 9)
    G["mesa"] = [dict(n=i + 1, x=c[0], y=c[1]) for i, c in enumerate(celdas)]
    G["premios"] = {"P1": [], "P2": []}
    G["fallos"] = {"P1": 0, "P2": 0}
    G["activo"] = "P1"
    return "espera"


def espera():
    sys.stdout.write("\033[2J")
    for y in range(20):
        en(0, y, "".join("█" if boca(x, y) else "≡" if y in (0, 19) else "¦" if x in (0, 69) else " "
                         for x in range(70)))
    en(0, -1, "P1 %-12s P2 %s" % tuple("★" * len(v) for v in G["premios"].values()))
    en(0, 20, "¡LISTO %s! MUEVE LA PALANCA (FLECHAS)" % G["activo"])
    fichas()
    G["v"] = None
    while not G["v"]:
        if msvcrt.getch() in b"\x00\xe0":
            G["v"] = {b"H": [1, -1], b"M": [1, 1], b"P": [-1, 1], b"K": [-1, -1]}.get(msvcrt.getch())
    G["energia"] = 3
    return "accion"


def accion():
    b, v = G["mesa"][0], G["v"]
    x, y = b["x"] + v[0], b["y"] + v[1]
    if boca(x, y):
        G["premios"][G["activo"]].append(G["mesa"].pop(0))
        return "cambio"
    if y in (0, 19) or x in (0, 69):
        v[1 if y in (0, 19) else 0] *= -1
        G["energia"] -= 1
        if G["energia"] == 0:
            G["fallos"][G["activo"]] += 1
            return "cambio"
    else:
        en(b["x"], b["y"], " ")
        b.update(x=x, y=y)
        fichas()
        time.sleep(0.025)
    return "accion"


def cambio():
    G["activo"] = "P2" if G["activo"] == "P1" else "P1"
    return "espera" if G["mesa"] else "creditos"


def creditos():
    print("\033[2J\033[H      F I N   D E L   J U E G O\n")
    for p in ("P1", "P2"):
        print("      " + p + " ENTRONADAS: " + len(G["premios"][p]) + "  NO ENTRONADAS: " + G["fallos"][p])
    print("      GANA", max(G["premios"], key=lambda p: len(G["premios"][p])))
    return "portada" if input("      ¿CONTINUAR? s/n ") == "s" else None


escena = "portada"
while escena:
    escena = globals()[escena]()
