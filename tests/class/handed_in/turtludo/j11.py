# TurtLudo por consola (no nos funciono la ventana de turtle en el computador)
import random

def coordenada(jugador, n):
    x = -280
    y = 80
    i = 1
    while i <= n:
        if i <= 3 or 10 <= i <= 15 or 46 <= i <= 51 or i == 58:
            y = y - 40
        elif 18 <= i <= 23 or 30 <= i <= 31 or 38 <= i <= 43:
            y = y + 40
        elif 32 <= i <= 37 or 44 <= i <= 45 or 52 <= i <= 57:
            x = x - 40
        else:
            x = x + 40
        i = i + 1
    if jugador == 1:
        return (x, y)
    if jugador == 2:
        return (-x, -y)
    if jugador == 3:
        return (-y, x)
    return (y, -x)

def dado():
    return str(random.randint(1, 6))

def mostrar():
    if n >= 1:
        print("   rojo esta en", coordenada(1, p1))
    if n >= 2:
        print("   azul esta en", coordenada(2, p2))
    if n >= 3:
        print("   amarillo esta en", coordenada(3, p3))
    if n >= 4:
        print("   verde esta en", coordenada(4, p4))

print("TURTLUDO")
n = int(input("Jugadores: "))
while n < 2 or n > 4:
    print("Deben ser entre 2 y 4")
    n = int(input("Jugadores: "))
p1 = 0
p2 = 0
p3 = 0
p4 = 0
mostrar()
quien = 1
gano = 0
while gano == 0:
    e = input("Jugador " + str(quien) + ", ingresa l: ")
    if e != "l":
        continue
    cara = dado()
    print("Tu dado dio " + cara)
    if quien == 1:
        p1 = p1 + int(cara)
        if p1 > 65:
            print("Rebotas en la meta")
            p1 = 130 - p1
        if p1 == 65:
            gano = 1
        if coordenada(1, p1) == coordenada(2, p2):
            print("Mandaste al azul al inicio")
            p2 = 0
        if coordenada(1, p1) == coordenada(3, p3):
            print("Mandaste al amarillo al inicio")
            p3 = 0
        if coordenada(1, p1) == coordenada(4, p4):
            print("Mandaste al verde al inicio")
            p4 = 0
    if quien == 2:
        p2 = p2 + int(cara)
        if p2 > 65:
            print("Rebotas en la meta")
            p2 = 130 - p2
        if p2 == 65:
            gano = 2
        if coordenada(2, p2) == coordenada(1, p1):
            print("Mandaste al rojo al inicio")
            p1 = 0
        if coordenada(2, p2) == coordenada(3, p3):
            print("Mandaste al amarillo al inicio")
            p3 = 0
        if coordenada(2, p2) == coordenada(4, p4):
            print("Mandaste al verde al inicio")
            p4 = 0
    if quien == 3:
        p3 = p3 + int(cara)
        if p3 > 65:
            print("Rebotas en la meta")
            p3 = 130 - p3
        if p3 == 65:
            gano = 3
        if coordenada(3, p3) == coordenada(1, p1):
            print("Mandaste al rojo al inicio")
            p1 = 0
        if coordenada(3, p3) == coordenada(2, p2):
            print("Mandaste al azul al inicio")
            p2 = 0
        if coordenada(3, p3) == coordenada(4, p4):
            print("Mandaste al verde al inicio")
            p4 = 0
    if quien == 4:
        p4 = p4 + int(cara)
        if p4 > 65:
            print("Rebotas en la meta")
            p4 = 130 - p4
        if p4 == 65:
            gano = 4
        if coordenada(4, p4) == coordenada(1, p1):
            print("Mandaste al rojo al inicio")
            p1 = 0
        if coordenada(4, p4) == coordenada(2, p2):
            print("Mandaste al azul al inicio")
            p2 = 0
        if coordenada(4, p4) == coordenada(3, p3):
            print("Mandaste al amarillo al inicio")
            p3 = 0
    mostrar()
    if cara == 6:
        print("Vuelves a lanzar")
    elif quien < n:
        quien = quien + 1
    else:
        quien = 1
print("Gana el jugador " + str(gano))
