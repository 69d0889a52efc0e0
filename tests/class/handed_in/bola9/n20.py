# billar (no me alcanzo el tiempo, solo funcionan izquierda y derecha)
import msvcrt
import random
import time

bolas = []
for i in range(9):
    nueva = [random.randint(3, 66), random.randint(2, 17)]
    while nueva in bolas:
        nueva = [random.randint(3, 66), random.randint(2, 17)]
    bolas.append(nueva)

huecos = [[1, 1], [2, 1], [34, 1], [35, 1], [67, 1], [68, 1],
          [1, 18], [2, 18], [34, 18], [35, 18], [67, 18], [68, 18]]
n = 0
jugador = 1
# bolas_j1 = []
# bolas_j2 = []

def pintar():
    s = "\033[2J\033[1;1H"
    for y in range(20):
        for x in range(70):
            if y == 0 or y == 19 or x == 0 or x == 69:
                s += "x"
            elif [x, y] in huecos:
                s += "█"
            elif [x, y] in bolas:
                s += str(bolas.index([x, y]) + 1)
            else:
                s += " "
        s += "\n"
    print(s + "turno jugador " + str(jugador))

def reporte():
    pass  # TODO contar las de cada uno y decir quien gana

while n < 9:
    pintar()
    if msvcrt.getch() != b"\xe0":
        continue
    tecla = msvcrt.getch()
    if tecla == b"M":
        dx = 1
        dy = 1
    elif tecla == b"K":
        dx = -1
        dy = -1
    else:
        # TODO arriba y abajo
        continue
    r = 0
    while r < 3:
        if bolas[n][0] + dx == 0 or bolas[n][0] + dx == 69:
            dx = -dx
            r += 1
        elif bolas[n][1] + dy == 0 or bolas[n][1] + dy == 19:
            dy = -dy
            r += 1
        else:
            bolas[n][0] += dx
            bolas[n][1] += dy
            pintar()
            time.sleep(0.05)
            if bolas[n] in huecos:
                bolas[n] = [-1, -1]
                n += 1
                break
    if jugador == 1:
        jugador = 2
    else:
        jugador = 1

pintar()
reporte()
print("en construccion...")
