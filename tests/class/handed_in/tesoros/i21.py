import random

def asignarPosicionElementos():
    armas = [3, 9, 14, 20, 27, 33, 40, 46]
    viveres = [5, 11, 16, 22, 29, 35, 42, 47]
    tesoros = [7, 12, 18, 25, 31, 38, 44, 49]
    return [armas, viveres, tesoros]

def LanzarDado():
    d = random.randint(1,6)
    return d

def generarEstado():
    lista = [-1,-2,-3]
    return lista[random.randint(0,2)]

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print ("Elemento: arma")
    elif posicion in coleccion[1]:
        print ("Elemento: viveres")
    elif posicion in coleccion[2]:
        print ("Elemento: tesoro")
    else:
        print ("Elemento: no hay")

def recogerElemento(estado, posicion, coleccion):
    pass

def mostrarMensaje(jugador):
    print (jugador[0], "tiene estado", jugador[2], "y esta en la casilla", jugador[1])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

print ("Juego acumula-tesoros")
nombre1 = input("Jugador 1 escriba su nombre: ")
nombre2 = input("Jugador 2 escriba su nombre: ")
jugadores = [[nombre1, 1, 0], [nombre2, 1, 0]]
coleccion = asignarPosicionElementos()

for i in range(6):
    for jugador in jugadores:
        print ()
        print ("Turno de", jugador[0])
        dado = LanzarDado()
        print ("Dado =", dado)
        jugador[1] = jugador[1] + dado
        jugador[2] = generarEstado()
        print ("Avanza", dado, "casillas")
        mostrarMensaje(jugador)
        mostrarElemento(jugador[1], coleccion)
