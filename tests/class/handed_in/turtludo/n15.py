# Ludo en texto. Casillas 1 a 52 contra el reloj, despues F1..F6 y la META
from random import randint

def casilla(pasos, entrada):
    if pasos == 0:
        return "INICIO"
    if pasos == 61:
        return "META"
    if pasos > 54:
        return "F" + str(pasos - 54)
    c = entrada + pasos - 1
    while c > 52:
        c = c - 52
    return str(c)

def sumar(pasos):
    pasos = pasos + dado
    if pasos > 61:
        print("Sobran", pasos - 61, "asi que retrocedes")
        pasos = 122 - pasos
    return pasos

def pisar(donde):
    global rojo, azul, amarillo, verde
    if donde.isdigit():
        if turno != 1 and casilla(rojo, 1) == donde:
            rojo = 0
            print("Pisaste a", nombre1, "y tiene que empezar de cero")
        if turno != 2 and casilla(azul, 27) == donde:
            azul = 0
            print("Pisaste a", nombre2, "y tiene que empezar de cero")
        if turno != 3 and casilla(amarillo, 14) == donde:
            amarillo = 0
            print("Pisaste a", nombre3, "y tiene que empezar de cero")
        if turno != 4 and casilla(verde, 40) == donde:
            verde = 0
            print("Pisaste a", nombre4, "y tiene que empezar de cero")

cantidad = input("Hola! cuantos jugadores? ")
while cantidad != "2" and cantidad != "3" and cantidad != "4":
    cantidad = input("Uy no, de 2 a 4 jugadores porfa: ")
cantidad = int(cantidad)
nombre1 = input("Nombre del jugador 1 (rojo): ")
nombre2 = input("Nombre del jugador 2 (azul): ")
nombre3 = ""
nombre4 = ""
if cantidad >= 3:
    nombre3 = input("Nombre del jugador 3 (amarillo): ")
if cantidad == 4:
    nombre4 = input("Nombre del jugador 4 (verde): ")
rojo = 0
azul = 0
amarillo = 0
verde = 0
turno = 1
while True:
    if turno == 1:
        nombre = nombre1
    if turno == 2:
        nombre = nombre2
    if turno == 3:
        nombre = nombre3
    if turno == 4:
        nombre = nombre4
    x = input("Dale " + nombre + " (jugador " + str(turno) + "), escribe l: ")
    while x != "l" and x != "L":
        x = input("Con la l se lanza: ")
    dado = randint(1, 6)
    print(nombre, "saco", dado)
    if turno == 1:
        rojo = sumar(rojo)
        pisar(casilla(rojo, 1))
    if turno == 2:
        azul = sumar(azul)
        pisar(casilla(azul, 27))
    if turno == 3:
        amarillo = sumar(amarillo)
        pisar(casilla(amarillo, 14))
    if turno == 4:
        verde = sumar(verde)
        pisar(casilla(verde, 40))
    print("   Rojo:", casilla(rojo, 1))
    print("   Azul:", casilla(azul, 27))
    if cantidad >= 3:
        print("   Amarillo:", casilla(amarillo, 14))
    if cantidad == 4:
        print("   Verde:", casilla(verde, 40))
    if rojo == 61 or azul == 61 or amarillo == 61 or verde == 61:
        print("Gano el jugador", turno, "- grande", nombre + "!")
        break
    if dado == 6:
        print("Con 6 sigues tu")
    elif turno == cantidad:
        turno = 1
    else:
        turno = turno + 1
