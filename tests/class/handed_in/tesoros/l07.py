from random import *

#literal a
def asignarPosicionElementos():
    L=[]
    while len(L)!=24:
        p=randint(2,50)
        if L.count(p)==0:
            L.append(p)
    return (L[:8],L[8:16],L[16:])

#literal b
def LanzarDado():
    return randint(1,6)

#literal c
def generarEstado():
    return randint(1,3)*-1

#literal d
def mostrarElemento(posicion,coleccion):
    A,V,T=coleccion
    if posicion in A:
        print("Hay armas")
    if posicion in V:
        print("Hay viveres")
    if posicion in T:
        print("Hay tesoros")

#literal e
def recogerElemento(estado,posicion,coleccion):
    pass

#programa principal
tablero=asignarPosicionElementos()
print("Armas:",tablero[0])
print("Viveres:",tablero[1])
print("Tesoros:",tablero[2])
x=1
y=1
while x!=50 and y!=50:
    print("Jugador 1")
    d=LanzarDado()
    print("Dado:",d)
    if x+d<=50:
        x=x+d
        print("Avanza")
    print("Posicion:",x)
    print("Estado:",generarEstado())
    mostrarElemento(x,tablero)
    print()
    if x!=50:
        print("Jugador 2")
        d=LanzarDado()
        print("Dado:",d)
        if y+d<=50:
            y=y+d
            print("Avanza")
        print("Posicion:",y)
        print("Estado:",generarEstado())
        mostrarElemento(y,tablero)
        print()
print("Fin del juego")
