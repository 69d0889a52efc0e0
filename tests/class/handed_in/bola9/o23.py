# BILLAR DE LA GRANJA
# todo el juego vive en un diccionario y avanza con avisos en una cola
import msvcrt
import random
import time

G = {"corral": [], "sacos": {"Gallina": [], "Conejo": []}, "va": "Gallina", "v": (0, 0), "topes": 0}
MADRIGUERAS = [(x, y) for x in (0, 1, 2, 34, 35, 36, 67, 68, 69) for y in (0, 19)]
cola = ["soltar"]
oyentes = {}


def cuando(f):
    oyentes[f.__name__] = f
    return f


def pintar():
    pasto = [[" "] * 70 for _ in range(20)]
    for x, y in MADRIGUERAS:
        pasto[y][x] = "█"
    for b in reversed(G["corral"]):
        pasto[b["y"]][b["x"]] = str(b["n"])
    print("\033[H" + "^" * 72)
    print("\n".join("I" + "".join(f) + "I" for f in pasto))
    print("^" * 72)


@cuando
def soltar():
    print("\033[2J", end="")
    lugares = random.sample([(x, y) for x in range(3, 67) for y in range(2, 18)], 9)
    G["corral"] = [{"n": n, "x": x, "y": y} for n, (x, y) in enumerate(lugares, 1)]
    return "escoger"


@cuando
def escoger():
    pintar()
    print("Patea", G["va"], "la bola", G["corral"][0]["n"], "(usa las flechas)\033[K")
    if len(G["corral"]) == 0:
        return "premiar"
    if msvcrt.getch() != b"\xe0":
        return "escoger"
    G["v"] = {b"H": (-1, -1), b"M": (1, -1), b"P": (1, 1), b"K": (-1, 1)}.get(msvcrt.getch())
    G["topes"] = 0
    return "correr" if G["v"] else "escoger"


@cuando
def correr():
    b, (dx, dy) = G["corral"][0], G["v"]
    if b["x"] + dx not in range(70):
        G["v"] = (-dx, dy)
        return "cerca"
    if b["y"] + dy not in range(20):
        G["v"] = (dx, -dy)
        return "cerca"
    b["x"] += dx
    b["y"] += dy
    pintar()
    time.sleep(0.03)
    return "guardar" if (b["x"], b["y"]) in MADRIGUERAS else "correr"


@cuando
def cerca():
    G["topes"] += 1
    return "cambiar" if G["topes"] == 3 else "correr"


@cuando
def guardar():
    G["sacos"][G["va"]].append(G["corral"].pop(0))
    return "cambiar"


@cuando
def cambiar():
    G["va"] = "Conejo" if G["va"] == "Gallina" else "Gallina"
    return "escoger"


@cuando
def premiar():
    for animal, saco in G["sacos"].items():
        print(animal, "guardo", len(saco), "y dejo ir", 9 - len(saco))
    print("Gana", max(G["sacos"], key=lambda a: len(G["sacos"][a])))


while cola:
    aviso = oyentes[cola.pop(0)]()
    if aviso:
        cola.append(aviso)
