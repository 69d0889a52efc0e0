import os
import msvcrt
import random
import time

# cada bola es [numero, x, y]
bolas = []
for n in range(1, 10):
    while True:
        x = random.randint(4, 65)
        y = random.randint(3, 16)
        if [x, y] not in [b[1:] for b in bolas]:
            break
    bolas.append([n, x, y])

columnas = [1, 2, 3, 4, 33, 34, 35, 36, 65, 66, 67, 68]
metidas = [[], []]
tiros = [0, 0]


def dibujo():
    texto = ""
    for y in range(20):
        fila = list("*" * 70) if y in (0, 19) else list("*" + " " * 68 + "*")
        if y in (1, 18):
            for c in columnas:
                fila[c] = "█"
        for b in bolas + [bola]:
            if b[2] == y:
                fila[b[1]] = str(b[0])
        texto += "".join(fila) + "\n"
    os.system("cls")
    print(texto, end="")
    print("J1:", [b[0] for b in metidas[0]], "  J2:", [b[0] for b in metidas[1]])


input("BILLAR BOLA 9 ... dale ENTER para arrancar ")
inicio = time.time()
i = 0
jug = 0
while len(bolas) > 0:
    bola = bolas[i % len(bolas)]
    dibujo()
    print("Jugador", jug + 1, "tira la bola", bola[0], "| reloj:", int(time.time() - inicio), "de 180")
    tecla = b""
    while tecla not in (b"H", b"P", b"K", b"M"):
        tecla = msvcrt.getch()
    if time.time() - inicio > 180:
        print("Se agoto el tiempo")
        break
    mx = 1 if tecla in (b"M", b"H") else -1
    my = 1 if tecla in (b"P", b"M") else -1
    tiros[jug] += 1
    rebotes = 0
    while rebotes < 3:
        antes = (mx, my)
        if bola[1] + mx in (0, 69):
            mx = -mx
        if bola[2] + my in (0, 19):
            my = -my
        if antes != (mx, my):
            rebotes += 1
        bola[1] += mx
        bola[2] += my
        dibujo()
        time.sleep(0.02)
        if bola[2] in (1, 18) and bola[1] in columnas:
            print("Entronaste la", bola[0])
            metidas[jug].append(bola)
            bolas.remove(bola)
            i += 1
            time.sleep(0.8)
            break
    jug = (jug + 1) % 2

print()
for j in 0, 1:
    print("Jugador", j + 1, "- entronadas:", len(metidas[j]), "- no entronadas:", tiros[j] - len(metidas[j]))
if len(metidas[0]) == len(metidas[1]):
    print("EMPATE")
else:
    print("GANA EL JUGADOR", 1 if len(metidas[0]) > len(metidas[1]) else 2)
