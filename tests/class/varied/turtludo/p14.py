import random
import sys
import time

sys.setrecursionlimit(10000)
EQUIPOS = ("🔴 rojo", "🔵 azul", "🟡 amarillo", "🟢 verde")
DESDE = (1, 29, 15, 43)
CARAS = "⚀⚁⚂⚃⚄⚅"


def cuantos():
    r = input("¿Cuántos jugadores habrá? ").strip()
    if r in ("2", "3", "4"):
        return int(r)
    print("Mmm, no.")
    return cuantos()


def esperar_l():
    if input("   (L para lanzar) ").strip().upper() != "L":
        esperar_l()


def siguiente(paso, dado):
    if paso == 0:
        return 1
    if paso + dado > 62:
        return 124 - paso - dado
    return paso + dado


def lugar(j, paso):
    if 1 <= paso <= 56:
        return (DESDE[j] + paso - 2) % 56
    return (j, paso)


def ver(fichas):
    ocupadas = {lugar(j, p): EQUIPOS[j][0] for j, p in enumerate(fichas)}
    print("".join(ocupadas.get(c, "·") for c in range(56)), fichas)


def turno(j, fichas):
    ver(fichas)
    print("Va", EQUIPOS[j])
    esperar_l()
    dado = random.randrange(6) + 1
    time.sleep(0.1)
    nuevo = siguiente(fichas[j], dado)
    print("  ", CARAS[dado - 1], dado)
    fichas = [nuevo if k == j else 0 if lugar(k, p) == lugar(j, nuevo) else p for k, p in enumerate(fichas)]
    print("@recreo", j + 1, dado, nuevo)
    if nuevo == 62:
        return j
    return turno(j if dado == 6 else (j + 1) % len(fichas), fichas)


if __name__ == "__main__":
    g = turno(0, [0] * cuantos())
    print("🏆 Jugador", g + 1, EQUIPOS[g], "gana 🏆")
    print("@recreo ganador", g + 1)
