import msvcrt
import os
import random
import time

ANCHO = 70
ALTO = 20
DURACION = 180

huecos = []
for fila in (0, ALTO - 1):
    for col in (0, 1, 2, 3, 33, 34, 35, 36, 66, 67, 68, 69):
        huecos.append((col, fila))


def mostrar(bolas, texto):
    os.system("cls")
    m = [[" "] * ANCHO for _ in range(ALTO)]
    for f in range(ALTO):
        m[f][0] = m[f][ANCHO - 1] = "|"
    for c in range(ANCHO):
        m[0][c] = m[ALTO - 1][c] = "-"
    for c, f in huecos:
        m[f][c] = "█"
    for n in sorted(bolas, reverse=True):
        c, f = bolas[n]
        m[f][c] = str(n)
    print("\n".join("".join(f) for f in m))
    print(texto)


def leer_flecha():
    while True:
        t = msvcrt.getch()
        if t in (b"\xe0", b"\x00"):
            t = msvcrt.getch()
            if t == b"H":
                return -1, -1
            if t == b"M":
                return 1, -1
            if t == b"P":
                return 1, 1
            if t == b"K":
                return -1, 1


def tiro(bolas, n, dx, dy):
    copia = dict(bolas)
    x, y = copia[n]
    rebotes = 0
    while rebotes < 3:
        if (x + dx, y + dy) in huecos:
            return True
        if not 0 < x + dx < ANCHO - 1:
            dx = -dx
            rebotes += 1
        elif not 0 < y + dy < ALTO - 1:
            dy = -dy
            rebotes += 1
        else:
            x += dx
            y += dy
        copia[n] = (x, y)
        mostrar(copia, "Rebotes: " + str(rebotes))
        time.sleep(0.04)
    return False


bolas = {}
while len(bolas) < 9:
    p = (random.randint(2, ANCHO - 3), random.randint(2, ALTO - 3))
    if p not in bolas.values():
        bolas[len(bolas) + 1] = p

print("BIENVENIDOS AL JUEGO BOLA 9")
print("Tienen 3 minutos. Se tira con las flechas del teclado.")
input("Presione ENTER para empezar...")

metidas = {1: [], 2: []}
jugador = 1
t0 = time.time()
while bolas and time.time() - t0 < DURACION:
    n = min(bolas)
    resta = int(DURACION - (time.time() - t0))
    mostrar(bolas, f"Le toca al Jugador {jugador} con la bola {n}. Quedan {resta} s\n"
                   f"J1: {metidas[1]}   J2: {metidas[2]}")
    dx, dy = leer_flecha()
    if time.time() - t0 >= DURACION:
        break
    if tiro(bolas, n, dx, dy):
        metidas[jugador].append(n)
        del bolas[n]
        print("Bien! La bola", n, "entró")
    else:
        print("Fallaste")
    time.sleep(0.8)
    jugador = 2 if jugador == 1 else 1

print("\nFIN DEL JUEGO")
for j in (1, 2):
    print(f"Jugador {j}: {len(metidas[j])} entronadas, {9 - len(metidas[j])} no entronadas")
if len(metidas[1]) > len(metidas[2]):
    print("Gana el Jugador 1")
elif len(metidas[2]) > len(metidas[1]):
    print("Gana el Jugador 2")
else:
    print("Quedaron empatados")
