import os
import time
import msvcrt
from random import randint

os.system("")
print("##############################")
print("#   JUEGO DE BILLAR BOLA 9   #")
print("##############################")
nom1 = input("Jugador 1 escribe tu nombre: ")
nom2 = input("Jugador 2 escribe tu nombre: ")
print("mucha suerte " + nom1 + " y " + nom2)
time.sleep(1)

xs = []
ys = []
ocupado = []
while len(xs) < 9:
    a = randint(5, 66)
    b = randint(5, 20)
    if not (a * 100 + b) in ocupado:
        ocupado.append(a * 100 + b)
        xs.append(a)
        ys.append(b)

metidas1 = []
metidas2 = []
falladas1 = 0
falladas2 = 0
le_toca = nom1
es_el_primero = True
bola = 1


def gotoxy(x, y, cosa):
    print("\x1b[" + str(y) + ";" + str(x) + "H" + cosa, end="", flush=True)


def las_bolas():
    i = 9
    while i >= bola:
        gotoxy(xs[i - 1], ys[i - 1], str(i))
        i = i - 1


def la_mesa():
    os.system("cls")
    gotoxy(1, 1, "Le toca a " + le_toca + " con la bola " + str(bola))
    gotoxy(1, 3, "╔" + "═" * 68 + "╗")
    gotoxy(1, 4, "║███" + " " * 29 + "████" + " " * 29 + "███║")
    for i in range(5, 21):
        gotoxy(1, i, "║" + " " * 68 + "║")
    gotoxy(1, 21, "║███" + " " * 29 + "████" + " " * 29 + "███║")
    gotoxy(1, 22, "╚" + "═" * 68 + "╝")
    gotoxy(1, 23, nom1 + ": " + str(len(metidas1)) + "    " + nom2 + ": " + str(len(metidas2)))
    las_bolas()


while bola <= 9:
    la_mesa()
    direccion = ""
    while direccion == "":
        k = msvcrt.getch()
        if k == b"H":
            direccion = "NE"
        if k == b"M":
            direccion = "SE"
        if k == b"P":
            direccion = "SO"
        if k == b"K":
            direccion = "NO"
    rebotes = 0
    metio = "no"
    while rebotes < 3 and metio == "no":
        x = xs[bola - 1]
        y = ys[bola - 1]
        if direccion[0] == "N" and y == 4:
            direccion = "S" + direccion[1]
            rebotes = rebotes + 1
        elif direccion[0] == "S" and y == 21:
            direccion = "N" + direccion[1]
            rebotes = rebotes + 1
        elif direccion[1] == "E" and x == 69:
            direccion = direccion[0] + "O"
            rebotes = rebotes + 1
        elif direccion[1] == "O" and x == 2:
            direccion = direccion[0] + "E"
            rebotes = rebotes + 1
        else:
            gotoxy(x, y, " ")
            if direccion == "NE":
                x = x + 1
                y = y - 1
            if direccion == "SE":
                x = x + 1
                y = y + 1
            if direccion == "SO":
                x = x - 1
                y = y + 1
            if direccion == "NO":
                x = x - 1
                y = y - 1
            xs[bola - 1] = x
            ys[bola - 1] = y
            las_bolas()
            time.sleep(0.03)
            if y == 4 or y == 21:
                if x <= 4 or x >= 67 or (x >= 34 and x <= 37):
                    metio = "si"
    if es_el_primero:
        if metio == "si":
            metidas1.append(bola)
            bola = bola + 1
        else:
            falladas1 = falladas1 + 1
        le_toca = nom2
        es_el_primero = False
    else:
        if metio == "si":
            metidas2.append(bola)
            bola = bola + 1
        else:
            falladas2 = falladas2 + 1
        le_toca = nom1
        es_el_primero = True

os.system("cls")
print("SE TERMINO LA PARTIDA")
print(nom1 + " entrono " + str(len(metidas1)) + " bolas")
print(nom1 + " no entrono " + falladas1 + " bolas")
print(nom2 + " entrono " + str(len(metidas2)) + " bolas")
print(nom2 + " no entrono " + falladas2 + " bolas")
if len(metidas1) > len(metidas2):
    print("El ganador es " + nom1)
else:
    print("El ganador es " + nom2)
