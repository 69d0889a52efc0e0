import random
import os
import msvcrt

# Tarea billar - version 1


def crear_mesa():
    m = []
    for i in range(20):
        if i == 0 or i == 19:
            m.append(["-"] * 70)
        else:
            m.append(["|"] + [" "] * 68 + ["|"])
    for j in [0, 34, 69]:
        m[0][j] = "█"
        m[19][j] = "█"
    return m


def colocar_bolas(m):
    posiciones = []
    numero = 1
    while numero <= 9:
        i = random.randrange(1, 19)
        j = random.randrange(1, 69)
        if m[i][j] == " ":
            m[i][j] = str(numero)
            posiciones.append([i, j])
            numero += 1
    return posiciones


def mover(m, pos, di, dj):
    i = pos[0] + di
    j = pos[1] + dj
    if m[i][j] == " ":
        m[i][j] = m[pos[0]][pos[1]]
        m[pos[0]][pos[1]] = " "
        pos[0] = i
        pos[1] = j


def revisar_tronera(pos):
    pass


def ganador():
    print("(en construccion)")


mesa = crear_mesa()
posiciones = colocar_bolas(mesa)
jugador = 1
while True:
    os.system("cls")
    for fila in mesa:
        print("".join(fila))
    print("Turno: jugador", jugador)
    print("Mueve la bola con las flechas, S para salir")
    t = msvcrt.getch()
    if t == b"s" or t == b"S":
        break
    if t == b"\xe0":
        t = msvcrt.getch()
        if t == b"H":
            mover(mesa, posiciones[0], -1, 0)
        elif t == b"P":
            mover(mesa, posiciones[0], 1, 0)
        elif t == b"K":
            mover(mesa, posiciones[0], 0, -1)
        elif t == b"M":
            mover(mesa, posiciones[0], 0, 1)
        revisar_tronera(posiciones[0])
        jugador = 3 - jugador
ganador()
