# juego bola 9
import os, time, random, msvcrt

os.system("cls")
bx = []
by = []
while len(bx) < 9:
    a = random.randint(4, 69)
    b = random.randint(4, 21)
    if (a, b) not in zip(bx, by):
        bx.append(a)
        by.append(b)

def escribir(x, y, t):
    print("\x1b[" + str(y) + ";" + str(x) + "H" + t, end="", flush=True)

# bordes
escribir(1, 2, "#" * 72)
escribir(1, 23, "#" * 72)
for i in range(3, 23):
    escribir(1, i, "#")
    escribir(72, i, "#")

huecos = [[2, 3], [36, 3], [71, 3], [2, 22], [36, 22], [71, 22]]
lista1 = []
lista2 = []
fallo1 = 0
fallo2 = 0
turno = 1
n = 0

while n < 9:
    for h in huecos:
        escribir(h[0], h[1], "█")
    for i in range(8, n - 1, -1):
        escribir(bx[i], by[i], str(i + 1))
    escribir(1, 1, "TURNO JUGADOR " + str(turno) + "  -  presiona una flecha para la bola " + str(n + 1))
    k = ord(msvcrt.getch())
    if k == 72:
        sx = 1
        sy = -1
    elif k == 80:
        sx = -1
        sy = 1
    elif k == 75:
        sx = -1
        sy = -1
    elif k == 77:
        sx = 1
        sy = 1
    else:
        continue

    cont = 0
    gol = False
    while gol == False:
        if by[n] + sy < 3 or by[n] + sy > 22:
            sy = sy * -1
        if bx[n] + sx < 2 or bx[n] + sx > 71:
            sx = sx * -1
            cont = cont + 1
        if cont == 3:
            break
        escribir(bx[n], by[n], " ")
        bx[n] = bx[n] + sx
        by[n] = by[n] + sy
        for i in range(8, n - 1, -1):
            escribir(bx[i], by[i], str(i + 1))
        time.sleep(0.02)
        if [bx[n], by[n]] in huecos:
            gol = True

    if turno == 1:
        if gol:
            lista1.append(n + 1)
        else:
            fallo1 += 1
        turno = 2
    else:
        if gol:
            lista2.append(n + 1)
        else:
            fallo2 += 1
        turno = 1
    if gol:
        n = n + 1

os.system("cls")
print("El jugador 1 entrono", len(lista1), "bolas y no entrono", fallo1)
print("El jugador 2 entrono", len(lista2), "bolas y no entrono", fallo2)
if len(lista1) > len(lista2):
    print("EL GANADOR ES EL JUGADOR 1")
if len(lista2) > len(lista1):
    print("EL GANADOR ES EL JUGADOR 2")
input("enter para salir")
