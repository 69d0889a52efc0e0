import random

NOMBRES = ["nada", "armas", "viveres", "tesoros"]

def asignarPosicionElementos():
    libres = list(range(2, 51))
    return [[libres.pop(random.randrange(len(libres))) for i in range(8)] for k in range(3)]

def LanzarDado():
    return int(random.random() * 6) + 1

def generarEstado():
    return -random.choice([1, 2, 3])

def queHay(posicion, coleccion):
    return sum(k + 1 for k in range(3) if posicion in coleccion[k])

def mostrarElemento(posicion, coleccion):
    print("Encuentra:", NOMBRES[queHay(posicion, coleccion)])

def recogerElemento(estado, posicion, coleccion):
    k = queHay(posicion, coleccion)
    if k == abs(estado):
        coleccion[k - 1].remove(posicion)
        return k
    return 0

def mostrarMensaje(jugador):
    print("Casilla {pos}, estado {estado}".format(**jugador))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros
