# -*- coding: utf-8 -*-
import random

#################### FUNCIONES ####################
def asignarPosicionElementos():
    tablero = [0]*51
    for tipo in [1,2,3]:
        c = 0
        while c < 8:
            i = random.randint(2,50)
            if tablero[i] == 0:
                tablero[i] = tipo
                c = c + 1
    LA = []
    LV = []
    LT = []
    for i in range(51):
        if tablero[i] == 1:
            LA.append(i)
        if tablero[i] == 2:
            LV.append(i)
        if tablero[i] == 3:
            LT.append(i)
    return [LA,LV,LT]

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    return random.randint(1,3) - 4

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("Objeto.......: Armas")
    else:
        if posicion in coleccion[1]:
            print("Objeto.......: Víveres")
        else:
            if posicion in coleccion[2]:
                print("Objeto.......: Tesoro")
            else:
                print("Objeto.......: (no hay)")

def recogerElemento(estado, posicion, coleccion):
    salida = 0
    if estado == -1 and posicion in coleccion[0]:
        salida = 1
        del coleccion[0][coleccion[0].index(posicion)]
    if estado == -2 and posicion in coleccion[1]:
        salida = 2
        del coleccion[1][coleccion[1].index(posicion)]
    if estado == -3 and posicion in coleccion[2]:
        salida = 3
        del coleccion[2][coleccion[2].index(posicion)]
    return salida

def mostrarMensaje(jugador):
    print("Posición.....:", jugador["posicion"])
    if jugador["estado"] == -1:
        print("Estado.......: Fortaleza")
    elif jugador["estado"] == -2:
        print("Estado.......: Hambre")
    else:
        print("Estado.......: Súper-héroe")

def calcularRiqueza(armas, viveres, tesoros):
    parte1 = (armas/2 + 1)*100
    parte2 = 0.5*viveres
    return parte1 + parte2 + tesoros

#################### MENU ####################
opcion = ""
while opcion != "3":
    print()
    print("+-------------------------+")
    print("|     ACUMULA TESOROS     |")
    print("+-------------------------+")
    print("1) Instrucciones")
    print("2) Jugar")
    print("3) Salir")
    opcion = input("Escoja una opción: ")
    if opcion == "1":
        print("Cada jugador lanza el dado. Si cae donde ya estuvo el otro retrocede 10 metros")
        print("a menos que de un tesoro. Al final gana el que tenga mas riqueza. Suerte!")
    elif opcion == "2":
        col = asignarPosicionElementos()
        jug1 = {"posicion":1, "estado":-1, "armas":0, "viveres":0, "tesoros":0, "pasos":[]}
        jug2 = {"posicion":1, "estado":-1, "armas":0, "viveres":0, "tesoros":0, "pasos":[]}
        bandera = 0
        while bandera == 0:
            #------------ jugador 1
            print()
            print("Turno........: Jugador 1")
            n = LanzarDado()
            print("Dado.........:", n)
            jug1["estado"] = generarEstado()
            aux = jug1["posicion"] + n
            if aux > 50:
                print("Movimiento...: ninguno (se pasa de 50)")
            if aux <= 50 and aux in jug2["pasos"]:
                r = "N"
                if jug1["tesoros"] != 0:
                    r = input("La casilla ya fue visitada. ¿Sacrificar un tesoro? [S/N]: ")
                if r.upper() == "S":
                    jug1["tesoros"] = jug1["tesoros"] - 1
                    jug1["posicion"] = aux
                    print("Movimiento...: avanza sacrificando un tesoro")
                elif aux <= 10:
                    jug1["posicion"] = 1
                    print("Movimiento...: retrocede al inicio")
                else:
                    jug1["posicion"] = aux - 10
                    print("Movimiento...: retrocede 10 m")
            if aux <= 50 and aux not in jug2["pasos"]:
                jug1["posicion"] = aux
                jug1["pasos"].append(aux)
                print("Movimiento...: avanza")
                mostrarElemento(aux, col)
                el = recogerElemento(jug1["estado"], aux, col)
                if el == 1:
                    jug1["armas"] = jug1["armas"] + 1
                if el == 2:
                    jug1["viveres"] = jug1["viveres"] + 1
                if el == 3:
                    jug1["tesoros"] = jug1["tesoros"] + 1
            mostrarMensaje(jug1)
            print("Inventario...:", jug1["armas"], "armas,", jug1["viveres"], "víveres,", jug1["tesoros"], "tesoros")
            if jug1["posicion"] == 50:
                bandera = 1
                continue
            #------------ jugador 2
            print()
            print("Turno........: Jugador 2")
            n = LanzarDado()
            print("Dado.........:", n)
            jug2["estado"] = generarEstado()
            aux = jug2["posicion"] + n
            if aux > 50:
                print("Movimiento...: ninguno (se pasa de 50)")
            if aux <= 50 and aux in jug1["pasos"]:
                r = "N"
                if jug2["tesoros"] != 0:
                    r = input("La casilla ya fue visitada. ¿Sacrificar un tesoro? [S/N]: ")
                if r.upper() == "S":
                    jug2["tesoros"] = jug2["tesoros"] - 1
                    jug2["posicion"] = aux
                    print("Movimiento...: avanza sacrificando un tesoro")
                elif aux <= 10:
                    jug2["posicion"] = 1
                    print("Movimiento...: retrocede al inicio")
                else:
                    jug2["posicion"] = aux - 10
                    print("Movimiento...: retrocede 10 m")
            if aux <= 50 and aux not in jug1["pasos"]:
                jug2["posicion"] = aux
                jug2["pasos"].append(aux)
                print("Movimiento...: avanza")
                mostrarElemento(aux, col)
                el = recogerElemento(jug2["estado"], aux, col)
                if el == 1:
                    jug2["armas"] = jug2["armas"] + 1
                if el == 2:
                    jug2["viveres"] = jug2["viveres"] + 1
                if el == 3:
                    jug2["tesoros"] = jug2["tesoros"] + 1
            mostrarMensaje(jug2)
            print("Inventario...:", jug2["armas"], "armas,", jug2["viveres"], "víveres,", jug2["tesoros"], "tesoros")
            if jug2["posicion"] == 50:
                bandera = 1
        R1 = calcularRiqueza(jug1["armas"], jug1["viveres"], jug1["tesoros"])
        R2 = calcularRiqueza(jug2["armas"], jug2["viveres"], jug2["tesoros"])
        print()
        print("Riqueza Jugador 1:", R1)
        print("Riqueza Jugador 2:", R2)
        if R1 > R2:
            print("¡¡¡ Ganó el Jugador 1 !!!")
        elif R1 < R2:
            print("¡¡¡ Ganó el Jugador 2 !!!")
        else:
            print("¡¡¡ Empate !!!")
    elif opcion == "3":
        print("Adios")
    else:
        print("Opción incorrecta")
