import msvcrt
import os
import random
import time

posx = []
posy = []
lista1 = []
lista2 = []
n = 0
turno = 1

def pantalla():
    texto = "+" + "=" * 70 + "+\n"
    for y in range(20):
        linea = "|"
        for x in range(70):
            letra = " "
            if y == 0 or y == 19:
                if x == 0 or x == 1 or x == 2 or x == 34 or x == 35 or x == 36 or x == 67 or x == 68 or x == 69:
                    letra = "█"
            linea = linea + letra
        for i in range(8, n - 1, -1):
            if posy[i] == y:
                linea = linea[:posx[i] + 1] + str(i + 1) + linea[posx[i] + 2:]
        texto = texto + linea + "|\n"
    texto = texto + "+" + "=" * 70 + "+"
    print("\033[H" + texto)

while len(posx) < 9:
    a = random.randint(3, 66)
    b = random.randint(2, 17)
    if a not in posx:
        posx.append(a)
        posy.append(b)

while n < 9:
    os.system("cls" if os.name == "nt" else "clear")
    pantalla()
    print("Jugador", turno, "dispara la bola", n + 1, "con una flecha    (van", len(lista1), "a", str(len(lista2)) + ")")
    dx = 0
    while dx == 0:
        k = msvcrt.getch()
        if k == b"\xe0" or k == b"\x00":
            k = msvcrt.getch()
            if k == b"H":
                dx = 1
                dy = -1
            if k == b"P":
                dx = -1
                dy = 1
            if k == b"K":
                dx = -1
                dy = -1
            if k == b"M":
                dx = 1
                dy = 1
    rebotes = 0
    metio = False
    while metio == False:
        if posx[n] == 0 and dx == -1:
            dx = 1
            rebotes = rebotes + 1
        if posx[n] == 69 and dx == 1:
            dx = -1
            rebotes = rebotes + 1
        if posy[n] == 0 and dy == -1:
            dy = 1
            rebotes = rebotes + 1
        if posy[n] == 19 and dy == 1:
            dy = -1
            rebotes = rebotes + 1
        if rebotes >= 3:
            break
        posx[n] = posx[n] + dx
        posy[n] = posy[n] + dy
        pantalla()
        time.sleep(0.04)
        if posy[n] == 0 or posy[n] == 19:
            if posx[n] <= 2 or posx[n] >= 67:
                metio = True
            if posx[n] >= 34 and posx[n] <= 36:
                metio = True
    if turno == 1:
        if metio == True:
            lista1.append(n + 1)
            n = n + 1
        turno = 2
    else:
        if metio == True:
            lista2.append(n + 1)
            n = n + 1
        turno = 1

os.system("cls" if os.name == "nt" else "clear")
print("termino el juego")
print("Jugador 1 entrono", len(lista1), "bolas", lista1, "y no entrono", 9 - len(lista1))
print("Jugador 2 entrono", len(lista2), "bolas", lista2, "y no entrono", 9 - len(lista2))
if len(lista1) > len(lista2):
    print("gano el Jugador 1 !!!")
else:
    print("gano el Jugador 2 !!!")
input("enter para salir")
