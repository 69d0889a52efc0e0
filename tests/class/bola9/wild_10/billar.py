import random
import time
import mesa

TECLADO = {8: ("↗", (1, -1)), 6: ("↘", (1, 1)), 2: ("↙", (-1, 1)), 4: ("↖", (-1, -1))}

def pedir(j, n):
    try:
        return TECLADO[int(input(f"J{j} bola {n} [8=arriba 6=derecha 2=abajo 4=izquierda]: "))]
    except (ValueError, KeyError):
        print("Use el teclado numérico")
        return pedir(j, n)

def main():
    bolas = mesa.armar()
    dentro, fallos, reloj = {1: [], 2: []}, {1: 0, 2: 0}, 0
    for j in [1, 2] * 150:
        if len(bolas) == 0:
            break
        print(mesa.texto(bolas))
        b = bolas.pop(0)
        t = time.perf_counter()
        flecha, v = pedir(j, b["n"])
        t = time.perf_counter() - t
        reloj += t
        if reloj > 180:
            break
        if t > 20:
            flecha, v = random.choice(list(TECLADO.values()))
        fin = mesa.golpe(b["pos"], v)
        print("@recreo", j, b["n"], *b["pos"], flecha, *fin, int(mesa.tronera(*fin)))
        b["pos"] = fin
        if mesa.tronera(*fin):
            dentro[j].append(b["n"])
        else:
            fallos[j] += 1
            bolas.append(b)
    for j, l in dentro.items():
        print(f"J{j}: {l} ({len(l)} entronadas, {9 - len(l)} sin entronar, {fallos[j]} fallos)")
    a, b = len(dentro[1]), len(dentro[2])
    print("Empate" if a == b else "Gana J1" if a > b else "Gana J2")
    print("@recreo", "draw" if a == b else "winner 1" if a > b else "winner 2")

if __name__ == "__main__":
    main()
