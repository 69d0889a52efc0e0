import random
pos1=1
pos2=1
estado1=0
estado2=0
armas1=0
armas2=0
viveres1=0
viveres2=0
tesoros1=0
tesoros2=0
lista1=[]
lista2=[]

def asignarPosicionElementos():
    todos=[]
    while len(todos)!=24:
        n=random.randint(2,49)
        if todos.count(n)==0:
            todos.append(n)
    a=todos[0:8]
    b=todos[8:16]
    c=todos[16:24]
    return [a,b,c]
def LanzarDado():
    dado=random.randint(1,6)
    return dado
def generarEstado():
    e=random.randint(1,3)
    return e*(-1)
def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("en la casilla hay un arma")
    elif posicion in coleccion[1]:
        print("en la casilla hay viveres")
    elif posicion in coleccion[2]:
        print("en la casilla hay un tesoro")
    else:
        print("en la casilla no hay nada")
def recogerElemento(estado,posicion,coleccion):
    if estado==-1 and posicion in coleccion[0]:
        coleccion[0].remove(posicion)
        return 1
    if estado==-2 and posicion in coleccion[1]:
        coleccion[1].remove(posicion)
        return 2
    if estado==-3 and posicion in coleccion[2]:
        coleccion[2].remove(posicion)
        return 3
    return 0
def mostrarMensaje(jugador):
    if jugador==1:
        print("su nueva posicion es",pos1,"y su estado es",estado1)
    if jugador==2:
        print("su nueva posicion es",pos2,"y su estado es",estado2)
def calcularRiqueza(armas,viveres,tesoros):
    return ((armas/2)+1)*100+(0.5*viveres)+tesoros

print("BIENVENIDOS")
print("estados: -1 fortaleza, -2 hambre, -3 super heroe")
coleccion=asignarPosicionElementos()
fin=False
while fin==False:
    print("")
    print("turno del jugador 1")
    d=LanzarDado()
    print("salio",d)
    if pos1+d<=50:
        pos1=pos1+d
        estado1=generarEstado()
        if pos1 in lista2:
            if tesoros1>0:
                tesoros1=tesoros1-1
                print("el jugador 2 ya paso por aqui, pierde un tesoro pero avanza")
            else:
                print("el jugador 2 ya paso por aqui, retrocede")
                if pos1<=10:
                    pos1=1
                else:
                    pos1=pos1-10
        else:
            print("avanza")
            lista1.append(pos1)
            mostrarElemento(pos1,coleccion)
            x=recogerElemento(estado1,pos1,coleccion)
            if x==1:
                armas1=armas1+1
            if x==2:
                viveres1=viveres1+1
            if x==3:
                tesoros1=tesoros1+1
    else:
        print("no avanza porque se pasa de 50")
    mostrarMensaje(1)
    print("armas",armas1,"viveres",viveres1,"tesoros",tesoros1)
    if pos1==50:
        fin=True
    else:
        print("")
        print("turno del jugador 2")
        d=LanzarDado()
        print("salio",d)
        if pos2+d<=50:
            pos2=pos2+d
            estado2=generarEstado()
            if pos2 in lista1:
                if tesoros2>0:
                    tesoros2=tesoros2-1
                    print("el jugador 1 ya paso por aqui, pierde un tesoro pero avanza")
                else:
                    print("el jugador 1 ya paso por aqui, retrocede")
                    if pos2<=10:
                        pos2=1
                    else:
                        pos2=pos2-10
            else:
                print("avanza")
                lista2.append(pos2)
                mostrarElemento(pos2,coleccion)
                x=recogerElemento(estado2,pos2,coleccion)
                if x==1:
                    armas2=armas2+1
                if x==2:
                    viveres2=viveres2+1
                if x==3:
                    tesoros2=tesoros2+1
        else:
            print("no avanza porque se pasa de 50")
        mostrarMensaje(2)
        print("armas",armas2,"viveres",viveres2,"tesoros",tesoros2)
        if pos2==50:
            fin=True
        else:
            input("enter para la siguiente ronda")
r1=calcularRiqueza(armas1,viveres1,tesoros1)
r2=calcularRiqueza(armas2,viveres2,tesoros2)
print("la riqueza del jugador 1 es",r1)
print("la riqueza del jugador 2 es",r2)
if r1>r2:
    print("gano el jugador 1")
elif r1<r2:
    print("gano el jugador 2")
else:
    print("empate")
