# tarea 1 (solo texto)
# las casillas de la cruz van de la 1 a la 56 contra el reloj
# el rojo entra por la 1, amarillo 15, azul 29 y verde 43
# despues de la vuelta hay 7 de flecha y la 7 es la meta
from random import randint

pasos1 = 0
pasos2 = 0
pasos3 = 0
pasos4 = 0
cas1 = 0
cas2 = 0
cas3 = 0
cas4 = 0
gano = 0

def dado(nombre):
    a = input(nombre + " -> ingresa l: ")
    while a != "l" and a != "L":
        a = input(nombre + " -> ingresa l: ")
    b = randint(1, 6)
    print("Sacaste un", b)
    return b

def calcular(pasos, entra):
    if pasos > 58:
        print("Estas en la flecha, posicion", pasos - 58, "de 7")
        return -1
    c = entra + pasos - 1
    while c > 56:
        c = c - 56
    print("Estas en la casilla", c)
    return c

def revisar(yo, c):
    global pasos1, pasos2, pasos3, pasos4, cas1, cas2, cas3, cas4
    if c > 0:
        if yo != 1 and cas1 == c:
            pasos1 = 0
            cas1 = 0
            print("Mandaste al Rojo al comienzo")
        if yo != 2 and cas2 == c:
            pasos2 = 0
            cas2 = 0
            print("Mandaste al Azul al comienzo")
        if yo != 3 and cas3 == c:
            pasos3 = 0
            cas3 = 0
            print("Mandaste al Amarillo al comienzo")
        if yo != 4 and cas4 == c:
            pasos4 = 0
            cas4 = 0
            print("Mandaste al Verde al comienzo")

personas = int(input("Cuantas personas juegan? "))
while personas < 2 or personas > 4:
    if personas < 2:
        print("Muy pocas")
    else:
        print("Demasiadas")
    personas = int(input("Cuantas personas juegan? "))

ronda = 1
while gano == 0:
    print("------ ronda", ronda, "------")
    x = 6
    while x == 6 and gano == 0:
        x = dado("Jugador 1 Rojo")
        pasos1 = pasos1 + x
        if pasos1 > 65:
            pasos1 = 65 - (pasos1 - 65)
        cas1 = calcular(pasos1, 1)
        revisar(1, cas1)
        if pasos1 == 65:
            gano = 1
    x = 6
    while x == 6 and gano == 0:
        x = dado("Jugador 2 Azul")
        pasos2 = pasos2 + x
        if pasos2 > 65:
            pasos2 = 65 - (pasos2 - 65)
        cas2 = calcular(pasos2, 29)
        revisar(2, cas2)
        if pasos2 == 65:
            gano = 2
    if personas >= 3:
        x = 6
        while x == 6 and gano == 0:
            x = dado("Jugador 3 Amarillo")
            pasos3 = pasos3 + x
            if pasos3 > 65:
                pasos3 = 65 - (pasos3 - 65)
            cas3 = calcular(pasos3, 15)
            revisar(3, cas3)
            if pasos3 == 65:
                gano = 3
    if personas == 4:
        x = 6
        while x == 6 and gano == 0:
            x = dado("Jugador 4 Verde")
            pasos4 = pasos4 + x
            if pasos4 > 65:
                pasos4 = 65 - (pasos4 - 65)
            cas4 = calcular(pasos4, 43)
            revisar(4, cas4)
            if pasos4 == 65:
                gano = 4
    ronda = ronda + 1

print("Termino el juego. Gano el jugador", gano)
