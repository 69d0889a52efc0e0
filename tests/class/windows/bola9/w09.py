# -*- coding: cp1252 -*-
import ctypes, msvcrt, random, subprocess, sys, time

k32 = ctypes.windll.kernel32
pantalla = k32.GetStdHandle(-11)

def en(x, y, texto):
    k32.SetConsoleCursorPosition(pantalla, y * 65536 + x)
    sys.stdout.write(texto)
    sys.stdout.flush()

def buchaca(x, y):
    return y in (1, 20) and (x <= 3 or 34 <= x <= 37 or x >= 68)

def mostrar_bolas():
    for n, x, y in reversed(pendientes):
        en(x, y, str(n))

def mostrar_mesa():
    subprocess.call("cls", shell=True)
    en(0, 0, "+" + "-" * 70 + "+")
    for y in range(1, 21):
        en(0, y, "|" + "".join("\u2588" if buchaca(x, y) else " " for x in range(1, 71)) + "|")
    en(0, 21, "+" + "-" * 70 + "+")
    mostrar_bolas()

pendientes = []
while len(pendientes) < 9:
    p = [random.randint(2, 69), random.randint(2, 19)]
    if p not in [b[1:] for b in pendientes]:
        pendientes.append([len(pendientes) + 1] + p)
metidas = {1: [], 2: []}
fallas = {1: 0, 2: 0}
quien = 1
t0 = time.time()
while pendientes and time.time() - t0 < 180:
    mostrar_mesa()
    b = pendientes[0]
    en(0, 22, "Turno del jugador %d, bola nº %d. Presione una flecha" % (quien, b[0]))
    if msvcrt.getwch() not in "\x00à":
        continue
    tecla = msvcrt.getwch()
    if tecla not in "HPKM" or time.time() - t0 >= 180:
        continue
    vx = 1 if tecla in "HM" else -1
    vy = 1 if tecla in "PM" else -1
    rebotes = 0
    while rebotes < 3 and not buchaca(b[1], b[2]):
        if not 1 <= b[1] + vx <= 70:
            vx = -vx
            rebotes += 1
        if not 1 <= b[2] + vy <= 20:
            vy = -vy
        en(b[1], b[2], " ")
        b[1] += vx
        b[2] += vy
        mostrar_bolas()
        time.sleep(0.02)
    if buchaca(b[1], b[2]):
        metidas[quien].append(pendientes.pop(0))
    else:
        fallas[quien] += 1
    quien = 3 - quien
subprocess.call("cls", shell=True)
for q in (1, 2):
    print("Jugador %d metió %d y falló %d" % (q, len(metidas[q]), fallas[q]))
if len(metidas[1]) == len(metidas[2]):
    print("¡Empate!")
else:
    print("¡Ganó el jugador %d!" % max(metidas, key=lambda q: len(metidas[q])))
