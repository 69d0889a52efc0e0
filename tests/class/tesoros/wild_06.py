import random as r

def asignarPosicionElementos():
    coleccion=[]
    usadas=[]
    for i in range(3):
        lista=[]
        for k in range(8):
            x=r.randint(2,50)
            if x not in usadas:
                lista.append(x)
                usadas.append(x)
        coleccion.append(lista)
    return coleccion

def LanzarDado():
    dado=r.randint(1,6)
    return dado

def generarEstado():
    estado=r.randint(1,3)*-1
    return estado

def mostrarElemento(posicion,coleccion):
    global elem
    elem=0
    if posicion in coleccion[0]: elem=1
    if posicion in coleccion[1]: elem=2
    if posicion in coleccion[2]: elem=3
    print("elemento en la casilla:",elem)

def recogerElemento(estado,posicion,coleccion):
    if estado==-1 and posicion in coleccion[0]: return 1
    elif estado==-2 and posicion in coleccion[1]: return 2
    elif estado==-3 and posicion in coleccion[2]: return 3
    else: return 0

def mostrarMensaje(jugador):
    print("el jugador",jugador[0],"esta en",jugador[1],"y su estado es",jugador[2])

def calcularRiqueza(armas,viveres,tesoros):
    return ((armas/2)+1)*100+(0.5*viveres)+tesoros

def turno(j,mias,suyas):
    d=LanzarDado()
    print("turno del jugador",j[0],"dado",d)
    if j[1]+d>50:
        print("no avanza")
        print("@recreo",j[0],d,j[1],0,0)
        return
    j[1]+=d
    if j[1] in suyas:
        resp="no"
        if j[5]>=1:
            resp=input("quiere perder un tesoro y quedarse? si/no ")
        if resp.lower()=="si":
            j[5]-=1
        else:
            print("retrocede")
            j[1]-=10
            if j[1]<1: j[1]=1
    else:
        print("avanza")
    j[2]=generarEstado()
    mostrarMensaje(j)
    mostrarElemento(j[1],tablero)
    if j[1] not in mias and j[1] not in suyas:
        x=recogerElemento(j[2],j[1],tablero)
        if x>0:
            j[2+x]+=1
            tablero[x-1].remove(j[1])
            print("recogio",x)
    mias.append(j[1])
    print("@recreo",j[0],d,j[1],j[2],elem)

tablero=asignarPosicionElementos()
print(tablero)
j1=[1,1,0,0,0,0]
j2=[2,1,0,0,0,0]
v1=[1]
v2=[1]
rondas=0
while j1[1]!=50 and j2[1]!=50 and rondas<500:
    turno(j1,v1,v2)
    if j1[1]!=50:
        turno(j2,v2,v1)
    rondas+=1
q1=calcularRiqueza(j1[3],j1[4],j1[5])
q2=calcularRiqueza(j2[3],j2[4],j2[5])
print("jugador 1:",q1,"jugador 2:",q2)
if q1>q2: print("gano el 1 @recreo winner 1")
if q2>q1: print("gano el 2 @recreo winner 2")
if q1==q2: print("empate @recreo draw")
