import random as rd
def asignarPosicionElementos():
    todos=[]
    while len(todos)!=24:
        x=rd.randint(2,50)
        if todos.count(x)==0:
            todos=todos+[x]
    return [sorted(todos[0:8]),sorted(todos[8:16]),sorted(todos[16:24])]
def LanzarDado():
    return rd.randint(1,6)
def generarEstado():
    return rd.randint(-3,-1)
def mostrarElemento(posicion,coleccion):
    que="VACIO"
    for i in range(3):
        if posicion in coleccion[i]:
            que=rotulo[i]
    linea("ELEMENTO",que)
def recogerElemento(estado,posicion,coleccion):
    for i in range(3):
        if posicion in coleccion[i] and estado==-(i+1):
            coleccion[i].remove(posicion)
            return i+1
    return 0
def mostrarMensaje(jugador):
    linea("POSICION",P[jugador])
    linea("ESTADO",["SUPER-HEROE","HAMBRE","FORTALEZA"][S[jugador]+3])
def calcularRiqueza(armas,viveres,tesoros):
    return 50*armas+100+0.5*viveres+tesoros
def linea(a,b):
    print(a.ljust(14,".")+str(b).rjust(16,"."))

rotulo=["ARMA","VIVERES","TESORO"]
otra="S"
while otra=="S":
    P=[1,1]
    S=[0,0]
    M=[[0,0,0],[0,0,0]]
    V=[[],[]]
    C=asignarPosicionElementos()
    n=0
    while max(P)<50:
        j=n%2
        n=n+1
        print("\n-------- TICKET "+str(n).zfill(4)+" ---------")
        linea("JUGADOR",j+1)
        d=LanzarDado()
        linea("DADO",d)
        S[j]=generarEstado()
        if P[j]+d>50:
            linea("MOVIMIENTO","NINGUNO")
            mostrarMensaje(j)
        elif P[j]+d in V[1-j]:
            P[j]=P[j]+d
            linea("YA VISITADA",P[j])
            if M[j][2]>=1:
                M[j][2]=M[j][2]-1
                linea("MOVIMIENTO","AVANZA")
                linea("PAGA","1 TESORO")
            else:
                P[j]=P[j]-10 if P[j]>10 else 1
                linea("MOVIMIENTO","RETROCEDE")
            mostrarMensaje(j)
        else:
            P[j]=P[j]+d
            V[j].append(P[j])
            linea("MOVIMIENTO","AVANZA")
            mostrarMensaje(j)
            mostrarElemento(P[j],C)
            g=recogerElemento(S[j],P[j],C)
            if g>0:
                M[j][g-1]+=1
                linea("RECOGE",rotulo[g-1])
    print("\n======= CIERRE DE CAJA =======")
    R=[]
    for j in range(2):
        linea("JUGADOR",j+1)
        for i in range(3):
            linea(" "+rotulo[i],M[j][i])
        R.append(calcularRiqueza(M[j][0],M[j][1],M[j][2]))
        linea(" RIQUEZA",R[j])
    linea("GANADOR","EMPATE" if R[0]==R[1] else "JUGADOR "+str(R.index(max(R))+1))
    otra=input("OTRA PARTIDA? S/N ").upper()
