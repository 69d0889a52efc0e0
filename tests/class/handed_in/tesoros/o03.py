# deber tema 3
from random import *

def asignarPosicionElementos():
    l = list(range(2, 51))
    shuffle(l)
    return l[0:8], l[8:16], l[16:24]

def LanzarDado():
    return randrange(1, 7)

def generarEstado():
    return choice(["fortaleza", "hambre", "superheroe"])

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("encontro: ARMA")
    if posicion in coleccion[1]:
        print("encontro: VIVERES")
    if posicion in coleccion[2]:
        print("encontro: TESORO")

def recogerElemento(estado, posicion, coleccion):
    n = ["fortaleza", "hambre", "superheroe"].index(estado)
    if posicion in coleccion[n]:
        coleccion[n].remove(posicion)
        print("se lleva", ["ARMA", "VIVERES", "TESORO"][n])
        return n + 1
    return 0

def mostrarMensaje(jugador):
    print("nueva posicion:", jugador[0], " estado:", jugador[1])

def calcularRiqueza(armas, viveres, tesoros):
    r = ((armas / 2) + 1) * 100
    r = r + viveres * 0.5
    r = r + tesoros
    return r

c = asignarPosicionElementos()
A = [1, ""]
B = [1, ""]
cosasA = []
cosasB = []
listaA = []
listaB = []
while True:
    print("------ juega A ------")
    dadoA = LanzarDado()
    print("el dado dio", dadoA)
    A[0] = A[0] + dadoA
    A[1] = generarEstado()
    if A[0] in listaB:
        if 3 in cosasA:
            cosasA.remove(3)
            print("ya estaba visitada, bota un tesoro y avanza")
        else:
            print("ya estaba visitada, retrocede")
            A[0] = max(1, A[0] - 10)
    else:
        print("avanza")
        listaA.append(A[0])
        mostrarElemento(A[0], c)
        cosasA.append(recogerElemento(A[1], A[0], c))
    mostrarMensaje(A)
    if A[0] >= 50:
        break
    print("------ juega B ------")
    dadoB = LanzarDado()
    print("el dado dio", dadoB)
    B[0] = B[0] + dadoA
    B[1] = generarEstado()
    if B[0] in listaA:
        if 3 in cosasB:
            cosasB.remove(3)
            print("ya estaba visitada, bota un tesoro y avanza")
        else:
            print("ya estaba visitada, retrocede")
            B[0] = max(1, B[0] - 10)
    else:
        print("avanza")
        listaB.append(B[0])
        mostrarElemento(B[0], c)
        cosasB.append(recogerElemento(B[1], B[0], c))
    mostrarMensaje(B)
    if B[0] >= 50:
        break

ra = calcularRiqueza(cosasA.count(1), cosasA.count(2), cosasA.count(3))
rb = calcularRiqueza(cosasB.count(1), cosasB.count(2), cosasB.count(3))
print("se acabo el juego")
print("riqueza de A =", ra)
print("riqueza de B =", rb)
if ra == rb:
    print("empataron")
elif ra > rb:
    print("gano A")
else:
    print("gano B")
