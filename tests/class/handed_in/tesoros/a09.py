# -*- coding: utf-8 -*-
import os
import random as rd

META = 50


def limpiar():
    os.system("cls" if os.name == "nt" else "clear")


def asignarPosicionElementos():
    # dejo la meta libre de premios
    disponibles = list(range(2, META))
    resultado = {"arma": [], "víveres": [], "tesoro": []}
    for clave in resultado:
        for _ in range(8):
            elegida = rd.choice(disponibles)
            disponibles.remove(elegida)
            resultado[clave].append(elegida)
    return resultado


def LanzarDado():
    return rd.randrange(1, 7)


def generarEstado():
    return rd.randint(1, 3) * -1


def mostrarElemento(posicion, coleccion):
    texto = "está vacía"
    for clave, lugares in coleccion.items():
        if posicion in lugares:
            texto = "contiene: " + clave
    print("La casilla %d %s" % (posicion, texto))


def recogerElemento(estado, posicion, coleccion):
    permitido = {-1: ("arma", 1), -2: ("víveres", 2), -3: ("tesoro", 3)}
    clave, codigo = permitido[estado]
    if posicion not in coleccion[clave]:
        return 0
    coleccion[clave].remove(posicion)
    return codigo


def mostrarMensaje(jugador):
    nombre, posicion, estado = jugador
    etiqueta = ("Fortaleza", "Hambre", "Súper-héroe")[-estado - 1]
    print("%s termina en la posición %d, en estado de %s" % (nombre, posicion, etiqueta))


def calcularRiqueza(armas, viveres, tesoros):
    parte_armas = (armas / 2 + 1) * 100
    return parte_armas + 0.5 * viveres + tesoros


def preguntar(texto):
    while True:
        r = input(texto + " (Si/No): ").strip().lower()
        if r in ("si", "sí", "s"):
            return True
        if r in ("no", "n"):
            return False
        print("No entendí, responde Si o No.")


def partida():
    nombres = []
    for i in (1, 2):
        nombres.append(input("¿Cómo se llama el jugador %d? " % i).strip() or "Jugador %d" % i)
    premios = asignarPosicionElementos()
    posiciones = [1, 1]
    estados = [generarEstado(), generarEstado()]
    mochilas = [[0, 0, 0], [0, 0, 0]]
    visitas = [[], []]
    k = rd.randint(0, 1)
    print("Por sorteo empieza", nombres[k])
    while META not in posiciones:
        print("\n" + "~" * 40)
        input("Turno de %s. [Enter] para tirar " % nombres[k])
        valor = LanzarDado()
        print("🎲 Obtuviste", valor)
        destino = posiciones[k] + valor
        if destino > META:
            print("Te faltaban solo %d, pierdes el tiro." % (META - posiciones[k]))
        elif destino in visitas[1 - k]:
            estados[k] = generarEstado()
            print("¡La casilla %d ya la visitó %s!" % (destino, nombres[1 - k]))
            if mochilas[k][2] >= 1 and preguntar("¿Cambias un tesoro por quedarte?"):
                mochilas[k][2] -= 1
                posiciones[k] = destino
                print("Avanzas, con un tesoro menos.")
            elif destino <= 10:
                posiciones[k] = 1
                print("Retrocedes hasta el inicio.")
            else:
                posiciones[k] = destino - 10
                print("Retrocedes 10 metros.")
        else:
            estados[k] = generarEstado()
            posiciones[k] = destino
            visitas[k].append(destino)
            print("Avanzas %d metros." % valor)
            mostrarElemento(destino, premios)
            codigo = recogerElemento(estados[k], destino, premios)
            if codigo:
                mochilas[k][codigo - 1] += 1
                print("¡A la mochila! Llevas %d armas, %d víveres y %d tesoros." % tuple(mochilas[k]))
        mostrarMensaje((nombres[k], posiciones[k], estados[k]))
        k = 1 - k

    totales = [calcularRiqueza(*m) for m in mochilas]
    print("\n%-14s%7s%9s%9s%9s" % ("Nombre", "Armas", "Víveres", "Tesoros", "Riqueza"))
    for i in (0, 1):
        print("%-14s%7d%9d%9d%9.1f" % (nombres[i], *mochilas[i], totales[i]))
    if totales[0] == totales[1]:
        print("\n¡Empataron!")
    else:
        print("\n🏆 ¡%s gana la partida!" % nombres[totales.index(max(totales))])


opcion = ""
while opcion != "3":
    limpiar()
    print("╔══════════════════════╗")
    print("║   ACUMULA-TESOROS    ║")
    print("╚══════════════════════╝")
    print("1. Instrucciones\n2. Nueva partida\n3. Salir")
    opcion = input("Opción: ").strip()
    if opcion == "1":
        print("Tira el dado, llena tu mochila y evita los pasos de tu rival.")
        input("Enter para volver")
    elif opcion == "2":
        partida()
        input("Enter para volver al menú")
print("¡Hasta pronto!")
