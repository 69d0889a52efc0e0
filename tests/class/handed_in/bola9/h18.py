from msvcrt import getch
from os import system
from random import randrange
from time import sleep

# falta: reloj y pantalla del ganador

bolas = {}
for n in range(1, 10):
    p = [randrange(2, 68), randrange(2, 18)]
    while p in bolas.values():
        p = [randrange(2, 68), randrange(2, 18)]
    bolas[n] = p
puntos = [[], []]


def es_tronera(x, y):
    return y % 19 == 0 and (x <= 3 or x >= 66 or abs(x - 35) <= 2)


def mesa(j):
    todo = []
    for y in range(20):
        fila = list("-" * 70 if y % 19 == 0 else "|" + " " * 68 + "|")
        if y % 19 == 0:
            fila = ["█" if es_tronera(x, y) else "-" for x in range(70)]
        todo.append(fila)
    for n in sorted(bolas, reverse=True):
        todo[bolas[n][1]][bolas[n][0]] = str(n)
    system("cls")
    for fila in todo:
        print("".join(fila))
    print("jugador", j + 1, "bola", min(bolas))


def flecha():
    while True:
        k = getch()
        if k == b"H":
            return 1, -1
        if k == b"P":
            return -1, 1
        if k == b"K":
            return -1, -1
        if k == b"M":
            return 1, 1


j = 0
while len(bolas) > 0:
    mesa(j)
    n = min(bolas)
    p = bolas[n]
    a, b = flecha()
    c = 0
    while c < 3:
        if p[0] + a in (-1, 70):
            a = -a
        if p[1] + b in (-1, 20):
            b = -b
        p[0] += a
        p[1] += b
        mesa(j)
        sleep(0.03)
        if es_tronera(p[0], p[1]):
            puntos[j].append(n)
            del bolas[n]
            print("entro")
            sleep(0.5)
            break
        if p[0] % 69 == 0 or p[1] % 19 == 0:
            c += 1
    j = 1 - j
print("ya no hay bolas")
