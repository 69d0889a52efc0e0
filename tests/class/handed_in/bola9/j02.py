import msvcrt
import os
import random
import time

# juego de billar bola 9
posiciones = []
jugador1 = []
jugador2 = []
turno = 1
n = 0

while len(posiciones) < 9:
    p = [random.randint(4, 65), random.randint(3, 16)]
    if p not in posiciones:
        posiciones.append(p)


def hueco(x, y):
    if y == 1 or y == 18:
        if x == 1 or x == 2 or x == 3:
            return True
        if x == 33 or x == 34 or x == 35:
            return True
        if x == 66 or x == 67 or x == 68:
            return True
    return False


def mostrar():
    os.system("cls")
    print("BILLAR BOLA 9")
    for y in range(20):
        linea = ""
        for x in range(70):
            letra = " "
            if y == 0 or y == 19:
                letra = "-"
            elif x == 0 or x == 69:
                letra = "|"
            elif hueco(x, y):
                letra = "█"
            else:
                for k in range(8, n - 1, -1):
                    if posiciones[k][0] == x and posiciones[k][1] == y:
                        letra = str(k + 1)
            linea = linea + letra
        print(linea)
    print("Jugador 1 tiene", jugador1, "   Jugador 2 tiene", jugador2)
    print("Turno del jugador", turno)


print("Hola!! este es el juego de la bola 9")
print("dispara con las flechas, la bola rebota 3 veses")
input("dale enter para jugar ")

while n < 9:
    mostrar()
    print("Dispara la bola", n + 1)
    tecla = msvcrt.getch()
    if tecla != b'\xe0' and tecla != b'\x00':
        continue
    tecla = msvcrt.getch()
    if tecla == b'H':
        mx = -1
        my = -1
    elif tecla == b'P':
        mx = 1
        my = 1
    elif tecla == b'K':
        mx = -1
        my = 1
    elif tecla == b'M':
        mx = 1
        my = -1
    else:
        continue
    rebote = 0
    adentro = False
    while True:
        x = posiciones[n][0]
        y = posiciones[n][1]
        if x + mx == 0 or x + mx == 69:
            mx = mx * -1
            rebote = rebote + 1
        if y + my == 0 or y + my == 19:
            my = my * -1
            rebote = rebote + 1
        if rebote >= 3:
            break
        posiciones[n][0] = x + mx
        posiciones[n][1] = y + my
        mostrar()
        time.sleep(0.04)
        if hueco(x + mx, y + my):
            adentro = True
            break
    if adentro == True:
        print("Buenaaa la bola", n + 1, "entro")
        if turno == 1:
            jugador1.append(n + 1)
        if turno == 2:
            jugador2.append(n + 1)
        n = n + 1
    else:
        print("no entro :(")
        if turno == 1:
            turno = 2
        else:
            turno = 1
    time.sleep(1)

os.system("cls")
print("======= RESULTADOS =======")
print("Jugador 1 entronadas:", len(jugador1), " no entronadas:", 9 - len(jugador1))
print("Jugador 2 entronadas:", len(jugador2), " no entronadas:", 9 - len(jugador2))
if len(jugador1) > len(jugador2):
    print("Gano el jugador 1")
else:
    print("Gano el jugador 2")
input()
