# -*- coding: utf-8 -*-
# DEBER: juego de los tesoros
import random

def asignarPosicionElementos():
    l1 = []
    l2 = []
    l3 = []
    disponibles = []
    for i in range(2, 51):
        disponibles.append(i)
    for i in range(0, 8):
        x = random.choice(disponibles)
        disponibles.remove(x)
        l1.append(x)
        x = random.choice(disponibles)
        disponibles.remove(x)
        l2.append(x)
        x = random.choice(disponibles)
        disponibles.remove(x)
        l3.append(x)
    return l1, l2, l3

def LanzarDado():
    caras = [1, 2, 3, 4, 5, 6]
    random.shuffle(caras)
    return caras[0]

def generarEstado():
    x = random.randint(1, 3)
    if x == 1:
        return -1
    if x == 2:
        return -2
    if x == 3:
        return -3

def mostrarElemento(posicion, coleccion):
    bandera = False
    for i in coleccion[0]:
        if i == posicion:
            print("   Tipo de elemento......: Armas")
            bandera = True
    for i in coleccion[1]:
        if i == posicion:
            print("   Tipo de elemento......: Víveres")
            bandera = True
    for i in coleccion[2]:
        if i == posicion:
            print("   Tipo de elemento......: Tesoros")
            bandera = True
    if bandera == False:
        print("   Tipo de elemento......: Ninguno")

def recogerElemento(estado, posicion, coleccion):
    for i in range(len(coleccion[0])):
        if coleccion[0][i] == posicion and estado == -1:
            del coleccion[0][i]
            return 1
    for i in range(len(coleccion[1])):
        if coleccion[1][i] == posicion and estado == -2:
            del coleccion[1][i]
            return 2
    for i in range(len(coleccion[2])):
        if coleccion[2][i] == posicion and estado == -3:
            del coleccion[2][i]
            return 3
    return 0

def mostrarMensaje(jugador):
    print("   Posición..............:", posiciones[jugador])
    if estados[jugador] == -1:
        print("   Estado................: Fortaleza")
    elif estados[jugador] == -2:
        print("   Estado................: Hambre")
    elif estados[jugador] == -3:
        print("   Estado................: Súper-héroe")

def calcularRiqueza(armas, viveres, tesoros):
    parte1 = (armas / 2 + 1) * 100
    parte2 = 0.5 * viveres
    parte3 = tesoros
    return parte1 + parte2 + parte3

otra = "S"
while otra == "S":
    print("+--------------------------------+")
    print("|        ACUMULA - TESOROS       |")
    print("+--------------------------------+")
    print("1) Jugar paso a paso")
    print("2) Simular todo el juego")
    modo = input("Elija una opción: ")
    while modo != "1" and modo != "2":
        print("Opción incorrecta!!")
        modo = input("Elija una opción: ")
    posiciones = {"J1": 1, "J2": 1}
    estados = {"J1": 0, "J2": 0}
    armas = {"J1": 0, "J2": 0}
    viveres = {"J1": 0, "J2": 0}
    tesoros = {"J1": 0, "J2": 0}
    historial = []
    coleccion = asignarPosicionElementos()
    quien = "J1"
    otro = "J2"
    while posiciones["J1"] != 50 and posiciones["J2"] != 50:
        print()
        print("Turno de:", quien)
        if modo == "1":
            input("(Enter para tirar) ")
        dado = LanzarDado()
        print("   Dado..................:", dado)
        suma = posiciones[quien] + dado
        if suma > 50:
            print("   Acción................: Se queda, sacó de más")
            mostrarMensaje(quien)
        else:
            estados[quien] = generarEstado()
            repetida = False
            for h in historial:
                if h[0] == otro and h[1] == suma:
                    repetida = True
            if repetida == True:
                pagar = "N"
                if tesoros[quien] > 0:
                    if modo == "1":
                        pagar = input("   Casilla visitada. ¿Se deshace de un tesoro? (S/N): ").upper()
                    else:
                        pagar = "S"
                if pagar == "S":
                    tesoros[quien] = tesoros[quien] - 1
                    posiciones[quien] = suma
                    print("   Acción................: Avanza y deja un tesoro")
                else:
                    if suma - 10 < 1:
                        posiciones[quien] = 1
                        print("   Acción................: Retrocede al inicio")
                    else:
                        posiciones[quien] = suma - 10
                        print("   Acción................: Retrocede 10 m")
                mostrarMensaje(quien)
            else:
                posiciones[quien] = suma
                print("   Acción................: Avanza")
                mostrarMensaje(quien)
                mostrarElemento(suma, coleccion)
                z = recogerElemento(estados[quien], suma, coleccion)
                if z == 0:
                    print("   Recogió...............: Nada")
                if z == 1:
                    print("   Recogió...............: Armas")
                    armas[quien] = armas[quien] + 1
                if z == 2:
                    print("   Recogió...............: Víveres")
                    viveres[quien] = viveres[quien] + 1
                if z == 3:
                    print("   Recogió...............: Tesoros")
                    tesoros[quien] = tesoros[quien] + 1
            historial.append([quien, posiciones[quien]])
        aux = quien
        quien = otro
        otro = aux
    rique1 = calcularRiqueza(armas["J1"], viveres["J1"], tesoros["J1"])
    rique2 = calcularRiqueza(armas["J2"], viveres["J2"], tesoros["J2"])
    print()
    if rique1 > rique2:
        print("GANÓ J1 con una riqueza de", rique1)
        print("Perdió J2 con una riqueza de", rique2)
    elif rique2 > rique1:
        print("GANÓ J2 con una riqueza de", rique2)
        print("Perdió J1 con una riqueza de", rique1)
    else:
        print("EMPATE, J1 tiene riqueza", rique1, "y J2 tiene riqueza", rique2)
    otra = input("¿Desea jugar otra vez? (S/N): ").upper()
print("Gracias por jugar :)")
