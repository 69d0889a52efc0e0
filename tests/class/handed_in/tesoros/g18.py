from random import *

def asignarPosicionElementos():
    armas = []
    viveres = []
    tesoros = []
    sitios = list(range(2, 51))
    for i in range(8):
        armas.append(sitios.pop(randrange(len(sitios))))
        viveres.append(sitios.pop(randrange(len(sitios))))
        tesoros.append(sitios.pop(randrange(len(sitios))))
    return [armas, viveres, tesoros]

def LanzarDado():
    cara = randint(1, 6)
    return cara

def generarEstado():
    e = randint(-3, -1)
    return e

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("Existe un arma")
    if posicion in coleccion[1]:
        print("Existen viveres")
    if posicion in coleccion[2]:
        print("Existe un tesoro")

def recogerElemento(estado, posicion, coleccion):
    if estado == -1 and posicion in coleccion[0]:
        return 1
    if estado == -2 and posicion in coleccion[1]:
        return 2
    if estado == -3 and posicion in coleccion[2]:
        return 3
    return 0

def mostrarMensaje(jugador):
    nombres = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}
    print("Jugador", jugador + 1, "posicion:", lugar[jugador], "estado:", nombres[estado[jugador]])

def calcularRiqueza(armas, viveres, tesoros):
    # pendiente
    pass

# programa
tablero = asignarPosicionElementos()
print("armas en", tablero[0])
print("viveres en", tablero[1])
print("tesoros en", tablero[2])
lugar = [1, 1]
estado = [0, 0]
recogido = [[], []]
for vuelta in range(1, 9):
    print("======== vuelta", vuelta)
    for k in [0, 1]:
        input("Jugador " + str(k + 1) + " presione enter")
        dado = LanzarDado()
        print("Dado", dado, "avanza")
        lugar[k] = lugar[k] + dado
        estado[k] = generarEstado()
        mostrarMensaje(k)
        mostrarElemento(lugar[k], tablero)
        cosa = recogerElemento(estado[k], lugar[k], tablero)
        if cosa > 0:
            tablero[cosa - 1].remove(lugar[k])
            recogido[k].append(["arma", "viveres", "tesoro"][cosa - 1])
            print("Recogio", recogido[k][-1])
print("Jugador 1 lleva", recogido[0])
print("Jugador 2 lleva", recogido[1])
print("hasta aqui alcance profe")
