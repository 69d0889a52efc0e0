import random, itertools
def leer(m, validos):
    while True:
        r = input(m).strip().lower()
        if r in validos: return r
def main():
    print("~" * 30, "T U R T L U D O".center(30), "~" * 30, sep="\n")
    n = int(leer("¿Cuántos? ", ("2", "3", "4")))
    pasos = [0] * n
    for j in itertools.cycle(range(n)):
        for tirada in range(2):
            print(" | ".join("%s %d" % x for x in zip(("rojo", "azul", "amarillo", "verde"), pasos)))
            leer("Jugador %d [L]: " % (j + 1), ("l",))
            d = random.randint(1, 6)
            pasos[j] = min(pasos[j] + d, 124 - pasos[j] - d)
            print("@recreo", j + 1, d, pasos[j])
            if pasos[j] == 62:
                print("Ganó el", j + 1, ("rojo", "azul", "amarillo", "verde")[j])
                print("@recreo ganador", j + 1)
                return
            for k in range(n):
                if k != j and 0 < pasos[k] < 57 and pasos[j] < 57 and (pasos[k] + 14 * k) % 56 == (pasos[j] + 14 * j) % 56:
                    pasos[k] = 0
            if d != 6: break
main()
