# Las troneras las hice de 4 de ancho porque con menos casi nunca entraba
import msvcrt
import os
import random
import time

huecos = list(range(0, 4)) + list(range(33, 37)) + list(range(66, 70))
px = random.sample(range(1, 69), 9)
py = [random.randint(1, 18) for i in range(9)]
j1 = []
j2 = []

def pantalla():
    os.system("cls")
    m = [[" "] * 70 for i in range(20)]
    for x in huecos:
        m[0][x] = m[19][x] = chr(9608)
    for i in range(8, actual - 1, -1):
        m[py[i]][px[i]] = str(i + 1)
    print("_" * 72)
    for f in m:
        print("|" + "".join(f) + "|")
    print("-" * 72)

actual = 0
turno = 1
print("BOLA 9 - presione cualquier tecla")
msvcrt.getch()
limite = time.time() + 3 * 60
while actual < 9 and time.time() < limite:
    pantalla()
    print("Turno", turno, "- bola", actual + 1, "- quedan", int(limite - time.time()), "segundos. Dispare con las flechas")
    if msvcrt.getch() != b"\xe0":
        continue
    k = msvcrt.getch()
    if k == b"H": d = "up"; vx = 1; vy = -1
    elif k == b"M": d = "right"; vx = 1; vy = 1
    elif k == b"P": d = "down"; vx = -1; vy = 1
    elif k == b"K": d = "left"; vx = -1; vy = -1
    else: continue
    x = px[actual]
    y = py[actual]
    r = 0
    entro = 0
    while r < 3 and entro == 0:
        a = vx
        b = vy
        if x + vx > 69 or x + vx < 0: vx = -vx
        if y + vy > 19 or y + vy < 0: vy = -vy
        if a != vx or b != vy:
            r = r + 1
        else:
            x = x + vx
            y = y + vy
            if (y == 0 or y == 19) and x in huecos:
                entro = 1
    print("@recreo", turno, actual + 1, px[actual], py[actual], d, x, y, entro)
    px[actual] = x
    py[actual] = y
    if entro == 1:
        actual += 1
        if turno == 1: j1.append(actual)
        else: j2.append(actual)
    turno = 2 if turno == 1 else 1
    time.sleep(0.3)
print("Jugador 1:", j1, "entronadas", len(j1), "no entronadas", 9 - len(j1))
print("Jugador 2:", j2, "entronadas", len(j2), "no entronadas", 9 - len(j2))
if len(j1) > len(j2): print("GANA JUGADOR 1\n@recreo winner 1")
elif len(j2) > len(j1): print("GANA JUGADOR 2\n@recreo winner 2")
else: print("EMPATE\n@recreo draw")
