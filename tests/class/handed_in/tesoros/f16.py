import random, msvcrt, os

armas1=0; viveres1=0; tesoros1=0; casilla1=1; estado1=-1; camino1=[]
armas2=0; viveres2=0; tesoros2=0; casilla2=1; estado2=-1; camino2=[]

def asignarPosicionElementos():
    L=[[],[],[]]
    while len(L[2])<8:
        n=random.randint(2,50)
        if n not in L[0] and n not in L[1] and n not in L[2]:
            if len(L[0])<8: L[0].append(n)
            elif len(L[1])<8: L[1].append(n)
            else: L[2].append(n)
    return L
def LanzarDado():
    return random.randint(1,6)
def generarEstado():
    return random.randint(0,2)-3
def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]: print("SE VE UN ARMA")
    elif posicion in coleccion[1]: print("SE VEN VIVERES")
    elif posicion in coleccion[2]: print("SE VE UN TESORO")
    else: print("NO SE VE NADA")
def recogerElemento(estado,posicion,coleccion):
    r=0
    if estado==-1 and posicion in coleccion[0]: r=1
    if estado==-2 and posicion in coleccion[1]: r=2
    if estado==-3 and posicion in coleccion[2]: r=3
    if r>0: coleccion[r-1].remove(posicion)
    return r
def mostrarMensaje(jugador):
    t={-1:"FORTALEZA",-2:"HAMBRE",-3:"SUPER-HEROE"}
    if jugador==1: print("NORTE: ESTADO",t[estado1],"CASILLA",casilla1)
    if jugador==2: print("SUR: ESTADO",t[estado2],"CASILLA",casilla2)
def calcularRiqueza(armas,viveres,tesoros):
    return (int(armas/2)+1)*100+0.5*viveres+tesoros

L=asignarPosicionElementos()
toca=1
while casilla1!=50 and casilla2!=50:
    print("PRESIONE CUALQUIER TECLA",flush=True)
    msvcrt.getch()
    os.system("cls")
    dado=LanzarDado()
    if toca==1:
        print("JUEGA NORTE, DADO:",dado)
        if casilla1+dado>50: print("NO AVANZA")
        else:
            casilla1+=dado
            estado1=generarEstado()
            if casilla1 not in camino2:
                print("AVANZA")
                camino1.append(casilla1)
                mostrarElemento(casilla1,L)
                r=recogerElemento(estado1,casilla1,L)
                armas1+=r==1; viveres1+=r==2; tesoros1+=r==3
            elif tesoros1>0:
                tesoros1-=1
                print("AVANZA PERO DEJA UN TESORO")
            else:
                print("RETROCEDE")
                casilla1-=10
                if casilla1<=0: casilla1=1
    else:
        print("JUEGA SUR, DADO:",dado)
        if casilla2+dado>50: print("NO AVANZA")
        else:
            casilla2+=dado
            estado2=generarEstado()
            if casilla2 not in camino1:
                print("AVANZA")
                camino2.append(casilla2)
                mostrarElemento(casilla2,L)
                r=recogerElemento(estado2,casilla2,L)
                armas2+=r==1; viveres2+=r==2; tesoros2+=r==3
            elif tesoros2>0:
                tesoros2-=1
                print("AVANZA PERO DEJA UN TESORO")
            else:
                print("RETROCEDE")
                casilla2-=10
                if casilla2<=0: casilla2=1
    mostrarMensaje(toca)
    print("\n\tNORTE\tSUR\nARMAS\t%d\t%d\nVIVERES\t%d\t%d\nTESOROS\t%d\t%d"%(armas1,armas2,viveres1,viveres2,tesoros1,tesoros2))
    toca=toca%2+1
n=calcularRiqueza(armas1,viveres1,tesoros1)
s=calcularRiqueza(armas2,viveres2,tesoros2)
print("RIQUEZA\t",n,"\t",s,sep="")
if n>s: print("GANO NORTE")
elif s>n: print("GANO SUR")
else: print("EMPATE")
