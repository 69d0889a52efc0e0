from random import *

def asignarPosicionElementos():
    armas=[]
    viveres=[]
    tesoros=[]
    while len(tesoros)<8:
        n=randint(2,50)
        if n not in armas+viveres+tesoros:
            if len(armas)<8:
                armas.append(n)
            elif len(viveres)<8:
                viveres.append(n)
            else:
                tesoros.append(n)
    return (armas,viveres,tesoros)

def LanzarDado():
    return randrange(6)+1

def generarEstado():
    return randint(-3,-1)

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("elemento: arma")
    elif posicion in coleccion[1]:
        print("elemento: viveres")
    elif posicion in coleccion[2]:
        print("elemento: tesoro")
    else:
        print("elemento: ninguno")

def recogerElemento(estado,posicion,coleccion):
    a,v,t=coleccion
    if estado==-1 and posicion in a:
        a.remove(posicion)
        return 1
    if estado==-2 and posicion in v:
        v.remove(posicion)
        return 2
    if estado==-3 and posicion in t:
        t.remove(posicion)
        return 3
    return 0

def mostrarMensaje(jugador):
    print("estado:",["superheroe","hambre","fortaleza"][jugador[5]])
    print("nueva posicion:",jugador[4])

def calcularRiqueza(armas,viveres,tesoros):
    return ((armas/2)+1)*100+viveres*0.5+tesoros

# letra, armas, viveres, tesoros, posicion, estado
A=["A",0,0,0,1,-1]
B=["B",0,0,0,1,-1]
col=asignarPosicionElementos()
marcas={}
n=0
while A[4]<50 and B[4]<50:
    if n%2==0:
        J=A
    else:
        J=B
    n=n+1
    print("-----------------")
    print("turno: jugador",J[0])
    d=LanzarDado()
    print("dado:",d)
    J[4]=J[4]+d
    J[5]=generarEstado()
    if marcas.get(J[4],J[0])==J[0]:
        marcas[J[4]]=J[0]
        print("avanza")
        mostrarElemento(J[4],col)
        x=recogerElemento(J[5],J[4],col)
        if x>0:
            J[x]=J[x]+1
            print("recogido")
    elif J[3]>0:
        J[3]=J[3]-1
        print("avanza (casilla visitada, pierde 1 tesoro)")
    else:
        print("retrocede")
        if J[4]<=10:
            J[4]=1
        else:
            J[4]=J[4]-10
    mostrarMensaje(J)

print("=================")
ra=calcularRiqueza(A[1],A[2],A[3])
rb=calcularRiqueza(B[1],B[2],B[3])
print("riqueza A:",ra)
print("riqueza B:",rb)
if ra==rb:
    print("no hay ganador, empate")
elif ra>rb:
    print("ganador: A")
else:
    print("ganador: B")
