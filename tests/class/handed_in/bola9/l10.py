# juego de billar bola 9
import os
import random
import time
import msvcrt

os.system("")
posx = []
posy = []
bolas_j1 = []
bolas_j2 = []
fallos_j1 = 0
fallos_j2 = 0

def escribir(x, y, texto):
    print("\033[" + str(y) + ";" + str(x) + "H" + texto, end="", flush=True)

def mesa():
    os.system("cls")
    print("███" + "=" * 31 + "███" + "=" * 32 + "███")
    for i in range(20):
        print("|" + " " * 70 + "|")
    print("███" + "=" * 31 + "███" + "=" * 32 + "███")

def poner_bolas():
    i = 8
    while i >= bola:
        escribir(posx[i], posy[i], str(i + 1))
        i = i - 1

while len(posx) < 9:
    a = random.randint(3, 70)
    b = random.randint(3, 20)
    if a not in posx:
        posx.append(a)
        posy.append(b)

print("BOLA 9")
print("Se dispara con las flechas del teclado")
input("Enter para comenzar ")
bola = 0
jugador = 1
hora = time.time()
while bola < 9:
    if time.time() - hora > 180:
        break
    mesa()
    print("Jugador " + str(jugador) + " te toca, bola " + str(bola + 1))
    poner_bolas()
    tecla = ord(msvcrt.getch())
    if tecla == 224:
        tecla = ord(msvcrt.getch())
    if tecla == 72:
        mx = 1
        my = -1
    elif tecla == 80:
        mx = -1
        my = 1
    elif tecla == 75:
        mx = -1
        my = -1
    elif tecla == 77:
        mx = 1
        my = 1
    else:
        continue
    choques = 0
    entro = "no"
    while choques < 3 and entro == "no":
        x = posx[bola] + mx
        y = posy[bola] + my
        if y == 1 or y == 22:
            if x == 1 or x == 2 or x == 3:
                entro = "si"
            elif x == 35 or x == 36 or x == 37:
                entro = "si"
            elif x == 70 or x == 71 or x == 72:
                entro = "si"
            else:
                my = my * -1
                choques = choques + 1
        elif x == 1 or x == 72:
            mx = mx * -1
            choques = choques + 1
        else:
            escribir(posx[bola], posy[bola], " ")
            posx[bola] = x
            posy[bola] = y
            poner_bolas()
            time.sleep(0.04)
    if jugador == 1:
        if entro == "si":
            bola = bola + 1
            bolas_j1.append(bola)
        else:
            fallos_j1 = fallos_j1 + 1
        jugador = 2
    else:
        if entro == "si":
            bola = bola + 1
            bolas_j2.append(bola)
        else:
            fallos_j2 = fallos_j2 + 1
        jugador = 1

os.system("cls")
print("Se acabo el juego")
print("Jugador 1")
print("entronadas:", len(bolas_j1))
print("no entronadas:", fallos_j1)
print("Jugador 2")
print("entronadas:", len(bolas_j2))
print("no entronadas:", fallos_j2)
if bolas_j1 > bolas_j2:
    print("El ganador es el jugador 1")
elif bolas_j2 > bolas_j1:
    print("El ganador es el jugador 2")
else:
    print("Empate")
