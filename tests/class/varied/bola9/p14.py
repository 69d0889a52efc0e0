# Billar bola 9 ~ por Yamila Céspedes
import random
import time

diagonales = {"arriba": 1 - 1j, "derecha": 1 + 1j, "abajo": -1 + 1j, "izquierda": -1 - 1j}
troneras = {complex(x, y) for x in [0, 1, 34, 35, 68, 69] for y in [0, 19]}


def xy(z):
    return int(z.real), int(z.imag)


def pintar(bolas):
    print("▄" * 72)
    for y in range(20):
        print("▌", end="")
        for x in range(70):
            z = complex(x, y)
            print(bolas.index(z) + 1 if z in bolas else "█" if z in troneras else " ", end="")
        print("▐")
    print("▀" * 72)


def tacada(z, v):
    golpes = 0
    while golpes < 3 and z not in troneras:
        x, y = xy(z + v)
        if x < 0 or x > 69:
            v = -v.conjugate()
            golpes += 1
        elif y < 0 or y > 19:
            v = v.conjugate()
            golpes += 1
        else:
            z += v
    return z


def partida():
    bolas = []
    while len(bolas) != 9:
        z = complex(random.randint(1, 68), random.randint(1, 18))
        if z not in bolas:
            bolas.append(z)
    duenos, fallos, segundos = [], [], 0
    while len(duenos) < 9 and len(duenos) + len(fallos) < 300:
        jugador = (len(duenos) + len(fallos)) % 2 + 1
        i = len(duenos)
        pintar(bolas)
        t = time.time()
        d = None
        while d not in diagonales:
            d = input(f"Jugador {jugador}, ¿para dónde le pegás a la {i + 1}? (arriba/derecha/abajo/izquierda) ").lower().strip()
        t = time.time() - t
        if t > 20:
            d = random.choice(list(diagonales))
        segundos += min(t, 20)
        if segundos >= 180:
            break
        fin = tacada(bolas[i], diagonales[d])
        print("@recreo", jugador, i + 1, *xy(bolas[i]), d, *xy(fin), int(fin in troneras))
        if fin in troneras:
            print("¡Golazo!")
            duenos.append(jugador)
            bolas[i] = None
        else:
            print("Uh, por poquito")
            fallos.append(jugador)
            bolas[i] = fin
    for j in 1, 2:
        suyas = [k + 1 for k in range(len(duenos)) if duenos[k] == j]
        print(f"Jugador {j}: metió {suyas}, o sea {len(suyas)}; no metió {9 - len(suyas)}; erró {fallos.count(j)}")
    if duenos.count(1) == duenos.count(2):
        print("Salieron empatados")
    else:
        print("¡El campeón de la mesa es el jugador", str(max((1, 2), key=duenos.count)) + "!")


def despedida():
    cuenta = 3
    print("Gracias por jugar. Cerrando...", flush=True)
    while cuenta > 0:
        time.sleep(1)
    cuenta -= 1


partida()
despedida()
