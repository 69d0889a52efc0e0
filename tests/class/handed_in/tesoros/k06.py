import random as rd

def asignarPosicionElementos():
    todos=[]
    while len(todos)!=24:
        x=rd.randint(2,50)
        if todos.count(x)==0:
            todos.append(x)
    la=todos[0:8]
    lv=todos[8:16]
    lt=todos[16:24]
    return (la,lv,lt)
def LanzarDado():
    caras=[1,2,3,4,5,6]
    return rd.choice(caras)
def generarEstado():
    estados=["fortaleza","hambre","super-heroe"]
    return rd.choice(estados)
def mostrarElemento(posicion,coleccion):
    la,lv,lt=coleccion
    if posicion in la:
        print("Elemento de la casilla: armas")
    elif posicion in lv:
        print("Elemento de la casilla: viveres")
    elif posicion in lt:
        print("Elemento de la casilla: tesoros")
    else:
        print("Elemento de la casilla: no hay")
def recogerElemento(estado,posicion,coleccion):
    la,lv,lt=coleccion
    if estado=="fortaleza":
        if posicion in la:
            la.remove(posicion)
            return 1
    elif estado=="hambre":
        if posicion in lv:
            lv.remove(posicion)
            return 2
    else:
        if posicion in lt:
            lt.remove(posicion)
            return 3
    return 0
def mostrarMensaje(jugador):
    print("Posicion:",jugador[0],"  Estado:",jugador[1])
def calcularRiqueza(armas,viveres,tesoros):
    parte1=(armas/2+1)*100
    parte2=0.5*viveres
    return parte1+parte2+tesoros
#decide que pasa cuando cae donde ya estuvo el otro
def castigo(posicion,tesoros):
    print("Casilla",posicion,"ya visitada por el otro jugador")
    if tesoros>0:
        tesoros=tesoros-1
        print("Usa un tesoro para no retroceder")
        return posicion
    print("Retrocede")
    if posicion<=10:
        return 1
    return posicion-10

#programa principal
c=asignarPosicionElementos()
print("Armas en:",c[0])
print("Viveres en:",c[1])
print("Tesoros en:",c[2])
j1=[1,"",0,0,0]
j2=[1,"",0,0,0]
v1=[]
v2=[]
seguir=True
n=0
while seguir==True:
    n=n+1
    if n%2==1:
        print("\n>>> JUGADOR 1")
        d=LanzarDado()
        print("Resultado del dado:",d)
        j1[1]=generarEstado()
        if j1[0]+d>50:
            print("No puede avanzar")
        elif j1[0]+d in v2:
            j1[0]=castigo(j1[0]+d,j1[4])
        else:
            j1[0]=j1[0]+d
            v1.append(j1[0])
            print("Avanza")
            mostrarElemento(j1[0],c)
            e=recogerElemento(j1[1],j1[0],c)
            if e==1:
                print("Ha recogido armas")
                j1[2]=j1[2]+1
            elif e==2:
                print("Ha recogido viveres")
                j1[3]=j1[3]+1
            elif e==3:
                print("Ha recogido tesoros")
                j1[4]=j1[4]+1
        mostrarMensaje(j1)
        print("Lleva -> armas:",j1[2],"viveres:",j1[3],"tesoros:",j1[4])
        if j1[0]==50:
            seguir=False
    if n%2==0:
        print("\n>>> JUGADOR 2")
        d=LanzarDado()
        print("Resultado del dado:",d)
        j2[1]=generarEstado()
        if j2[0]+d>50:
            print("No puede avanzar")
        elif j2[0]+d in v1:
            j2[0]=castigo(j2[0]+d,j2[4])
        else:
            j2[0]=j2[0]+d
            v2.append(j2[0])
            print("Avanza")
            mostrarElemento(j2[0],c)
            e=recogerElemento(j2[1],j2[0],c)
            if e==1:
                print("Ha recogido armas")
                j2[2]=j2[2]+1
            elif e==2:
                print("Ha recogido viveres")
                j2[3]=j2[3]+1
            elif e==3:
                print("Ha recogido tesoros")
                j2[4]=j2[4]+1
        mostrarMensaje(j2)
        print("Lleva -> armas:",j2[2],"viveres:",j2[3],"tesoros:",j2[4])
        if j2[0]==50:
            seguir=False
ra=calcularRiqueza(j1[2],j1[3],j1[4])
rb=calcularRiqueza(j2[2],j2[3],j2[4])
print("\nLa riqueza del jugador 1 es",ra)
print("La riqueza del jugador 2 es",rb)
if ra>rb:
    print("Felicidades jugador 1, ganaste")
elif ra<rb:
    print("Felicidades jugador 2, ganaste")
else:
    print("Hay un empate")
