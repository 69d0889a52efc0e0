from random import *

def asignarPosicionElementos():
    numeros = sample(range(2,51),24)
    return [numeros[:8],numeros[8:16],numeros[16:]]

def LanzarDado():
    return randrange(1,7)

def generarEstado():
    return choice([-1,-2,-3])

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]: print("Elemento: ARMAS")
    if posicion in coleccion[1]: print("Elemento: VIVERES")
    if posicion in coleccion[2]: print("Elemento: TESOROS")

def recogerElemento(estado,posicion,coleccion):
    r = 0
    if estado==-1 and posicion in coleccion[0]: r = 1
    if estado==-2 and posicion in coleccion[1]: r = 2
    if estado==-3 and posicion in coleccion[2]: r = 3
    if r!=0:
        coleccion[r-1].remove(posicion)
    return r

def mostrarMensaje(jugador):
    if jugador[2]==-1: print(jugador[0]+" esta en "+str(jugador[1])+" con fortaleza")
    if jugador[2]==-2: print(jugador[0]+" esta en "+str(jugador[1])+" con hambre")
    if jugador[2]==-3: print(jugador[0]+" esta en "+str(jugador[1])+" como super heroe")

def calcularRiqueza(armas,viveres,tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

def turnoA():
    global recogidoA
    print("##### TURNO DE "+A[0]+" #####")
    dado = LanzarDado()
    print("Lanzamiento: "+str(dado))
    if A[1]+dado>50:
        print("Se queda quieto")
    else:
        A[1] += dado
        A[2] = generarEstado()
        if A[1] in caminoB and 3 in recogidoA:
            recogidoA.remove(3)
            print("Avanza y se deshace de un tesoro")
        elif A[1] in caminoB:
            A[1] -= 10
            if A[1]<1: A[1] = 1
            print("Retrocede")
        else:
            print("Avanza")
            caminoA.append(A[1])
            mostrarElemento(A[1],tablero)
            r = recogerElemento(A[2],A[1],tablero)
            if r>0:
                recogidoA = recogidoA+[r]
                print("Recogido!!")
    mostrarMensaje(A)

def turnoB():
    global recogidoB
    print("##### TURNO DE "+B[0]+" #####")
    dado = LanzarDado()
    print("Lanzamiento: "+str(dado))
    if B[1]+dado>50:
        print("Se queda quieto")
    else:
        B[1] += dado
        B[2] = generarEstado()
        if B[1] in caminoA and 3 in recogidoB:
            recogidoB.remove(3)
            print("Avanza y se deshace de un tesoro")
        elif B[1] in caminoA:
            B[1] -= 10
            if B[1]<1: B[1] = 1
            print("Retrocede")
        else:
            print("Avanza")
            caminoB.append(B[1])
            mostrarElemento(B[1],tablero)
            r = recogerElemento(B[2],B[1],tablero)
            if r>0:
                recogidoB = recogidoB+[r]
                print("Recogido!!")
    mostrarMensaje(B)

A = [input("Escriba un nombre: "),1,-1]
B = [input("Escriba otro nombre: "),1,-1]
caminoA = []
caminoB = []
recogidoA = []
recogidoB = []
tablero = asignarPosicionElementos()
while A[1]!=50 and B[1]!=50:
    turnoA()
    if A[1]!=50:
        turnoB()
print("Llegaron al final del corredor")
riquezaA = calcularRiqueza(recogidoA.count(1),recogidoA.count(2),recogidoA.count(3))
riquezaB = calcularRiqueza(recogidoB.count(1),recogidoB.count(2),recogidoB.count(3))
print("Riqueza de "+A[0]+": "+riquezaA)
print("Riqueza de "+B[0]+": "+riquezaB)
if riquezaA>riquezaB: print("Gana "+A[0])
elif riquezaB>riquezaA: print("Gana "+B[0])
else: print("Empate")
