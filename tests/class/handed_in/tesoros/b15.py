from random import randint

def asignarPosicionElementos():
    A=[];V=[];T=[]
    while len(T)<8:
        n=randint(2,50)
        if n in A or n in V or n in T: continue
        if len(A)<8: A.append(n)
        elif len(V)<8: V.append(n)
        else: T.append(n)
    return [A,V,T]
def LanzarDado():
    return randint(1,6)
def generarEstado():
    return randint(1,3)*(-1)
def mostrarElemento(posicion,coleccion):
    tipo=0
    for i in 0,1,2:
        if posicion in coleccion[i]: tipo=i+1
    print("Tipo de elemento:",tipo,["(no hay)","(armas)","(viveres)","(tesoros)"][tipo])
def recogerElemento(estado,posicion,coleccion):
    if estado==-1 and posicion in coleccion[0]: return 1
    if estado==-2 and posicion in coleccion[1]: return 2
    if estado==-3 and posicion in coleccion[2]: return 3
    return 0
def mostrarMensaje(jugador):
    print("Estado:",estado,"  Nueva posicion:",pos[jugador])
def calcularRiqueza(armas,viveres,tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros
def marcador():
    print("      pos  arm  viv  tes")
    for k in 1,2:
        print(" #%d %5d%5d%5d%5d"%(k,pos[k],cont[k][1],cont[k][2],cont[k][3]))

pos=[0,1,1]
cont=[0,[0]*4,[0]*4]
visita=[0]*51
tab=asignarPosicionElementos()
turno=randint(1,2)
print("Por sorteo comienza el #",turno)
marcador()
fin=False
while not fin:
    x=input("\nParticipante #"+str(turno)+" escriba L para lanzar: ")
    dado=LanzarDado()
    estado=generarEstado()
    print("Valor del dado:",dado)
    nueva=pos[turno]+dado
    if nueva>50:
        print("Movimiento: ninguno")
    elif visita[nueva]!=0 and visita[nueva]!=turno:
        if cont[turno][3]>0:
            cont[turno][3]-=1
            pos[turno]=nueva
            print("Movimiento: avanza a cambio de 1 tesoro")
        else:
            pos[turno]=nueva-10
            if pos[turno]<1: pos[turno]=1
            print("Movimiento: retrocede")
    else:
        pos[turno]=nueva
        visita[nueva]=turno
        print("Movimiento: avanza")
        mostrarElemento(nueva,tab)
        el=recogerElemento(estado,nueva,tab)
        if el>0:
            cont[turno][el]+=1
            tab[el-1].remove(nueva)
    mostrarMensaje(turno)
    marcador()
    fin=pos[turno]==50
    turno=3-turno
R1=calcularRiqueza(cont[1][1],cont[1][2],cont[1][3])
R2=calcularRiqueza(cont[2][1],cont[2][2],cont[2][3])
print("Riqueza del #1:",R1)
print("Riqueza del #2:",R2)
if R1==R2: print("Resultado: empate")
else: print("Resultado: gana el #"+("1" if R1>R2 else "2"))
