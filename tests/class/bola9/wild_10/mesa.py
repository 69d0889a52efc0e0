import random

ANCHO = 70
ALTO = 20

def tronera(x, y):
    return y in (0, ALTO - 1) and x in (0, 1, 34, 35, ANCHO - 2, ANCHO - 1)

def armar():
    libres = [(x, y) for x in range(1, ANCHO - 1) for y in range(1, ALTO - 1)]
    random.shuffle(libres)
    return [{"n": i + 1, "pos": libres[i]} for i in range(9)]

def texto(bolas):
    d = {b["pos"]: str(b["n"]) for b in bolas}
    filas = ["".join(d.get((x, y), "█" if tronera(x, y) else " ") for x in range(ANCHO)) for y in range(ALTO)]
    return "╔" + "═" * ANCHO + "╗\n" + "".join("║" + f + "║\n" for f in filas) + "╚" + "═" * ANCHO + "╝"

def golpe(pos, v):
    p, v, quedan = list(pos), list(v), 3
    while quedan and not tronera(*p):
        fuera = [i for i, tope in enumerate((ANCHO, ALTO)) if not 0 <= p[i] + v[i] < tope]
        for i in fuera:
            v[i] = -v[i]
        if fuera:
            quedan -= 1
        else:
            p = [p[0] + v[0], p[1] + v[1]]
    return tuple(p)
