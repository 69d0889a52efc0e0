from random import *

def asignarPosicionElementos():
    armas=[]
    viveres=[]
    tesoros=[]
    while len(armas)<8:
        n=randint(2,50)
        if n not in armas:
            armas.append(n)
    while len(viveres)<8:
        n=randint(2,50)
        if n not in armas+viveres:
            viveres.append(n)
    while len(tesoros)<8:
        n=randint(2,50)
        if n not in armas+viveres+tesoros:
            tesoros.append(n)
    return (armas,viveres,tesoros)

def LanzarDado():
    return randint(1,6)

def generarEstado():
    return randint(-3,-1)

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("hay armas")
    elif posicion in coleccion[1]:
        print("hay viveres")
    elif posicion in coleccion[2]:
        print("hay tesoros")

def recogerElemento(estado,posicion,coleccion):
    r=0
    if estado==-1 and posicion in coleccion[0]:
        r=1
    if estado==-2 and posicion in coleccion[1]:
        r=2
    if estado==-3 and posicion in coleccion[2]:
        r=3
    if r>0:
        coleccion[r-1].remove(posicion)
    return r

def mostrarMensaje(jugador):
    nombres=["super heroe","hambre","fortaleza"]
    print("posicion:",jugador[0],"estado:",nombres[jugador[4]])

def calcularRiqueza(armas,viveres,tesoros):
    return ((armas/2)+1)*100+(0.5*viveres)+tesoros

#jugador = [posicion, armas, viveres, tesoros, estado]
j1=[1,0,0,0,-1]
j2=[1,0,0,0,-1]
v1=[]
v2=[]
col=asignarPosicionElementos()
turno=1
while j1[0]<50 and j2[0]<50:
    if turno==1:
        j=j1
        mias=v1
        suyas=v2
    else:
        j=j2
        mias=v2
        suyas=v1
    print("")
    print("le toca al jugador",turno)
    d=LanzarDado()
    print("salio",d)
    j[0]=j[0]+d
    j[4]=generarEstado()
    if j[0] in suyas:
        if j[3]>0 and input("casilla visitada, quieres botar un tesoro? si/no ")=="si":
            j[3]=j[3]-1
            mias.append(j[0])
            print("avanza botando un tesoro")
        else:
            print("retrocede 10 metros")
            j[0]=j[0]-10
            if j[0]<1:
                j[0]=1
    else:
        print("avanza",d,"metros")
        mias.append(j[0])
        x=recogerElemento(j[4],j[0],col)
        if x!=0:
            j[x]=j[x]+1
            print("recogio",["","armas","viveres","tesoros"][x])
    mostrarMensaje(j)
    turno=3-turno

riq1=calcularRiqueza(j1[1],j1[2],j1[3])
riq2=calcularRiqueza(j2[1],j2[2],j2[3])
print("")
print("se acabo el juego")
print("riqueza del jugador 1:",riq1)
print("riqueza del jugador 2:",riq2)
if riq1>riq2:
    print("gano el jugador 1")
if riq2>riq1:
    print("gano el jugador 2")
if riq1==riq2:
    print("empataron")
