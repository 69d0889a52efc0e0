import random

def asignarPosicionElementos():
    armas=[]
    viveres=[]
    tesoros=[]
    while len(armas)<8:
        x=random.randint(2,50)
        if x not in armas:
            armas.append(x)
    while len(viveres)<8:
        x=random.randint(2,50)
        if x not in armas and x not in viveres:
            viveres.append(x)
    while len(tesoros)<8:
        x=random.randint(2,50)
        if x not in armas and x not in viveres and x not in tesoros:
            tesoros.append(x)
    return [armas,viveres,tesoros]

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    return random.randint(1,3)*-1

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("Aqui hay un arma")
    elif posicion in coleccion[1]:
        print("Aqui hay viveres")
    elif posicion in coleccion[2]:
        print("Aqui hay un tesoro")
    else:
        print("Aqui no hay nada")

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
        print(nombre1,"esta en la posicion",pos1,"con estado",textos[est1])
    if jugador==2:
        print(nombre2,"esta en la posicion",pos2,"con estado",textos[est2])

def calcularRiqueza(armas,viveres,tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

textos={-1:"fortaleza",-2:"hambre",-3:"super-heroe"}
print("JUEGO ACUMULA TESOROS")
nombre1=input("Nombre del jugador 1: ")
nombre2=input("Nombre del jugador 2: ")
col=asignarPosicionElementos()
pos1=1
pos2=1
a1=0
v1=0
t1=0
a2=0
v2=0
t2=0
vis1=[]
vis2=[]
while pos1!=50 and pos2!=50:
    print("")
    print("Turno de",nombre1)
    input("Presione enter para lanzar")
    d=LanzarDado()
    print("Dado:",d)
    est1=generarEstado()
    if pos1+d>50:
        print("Se pasa, no se mueve")
    elif pos1+d in vis2:
        pos1=pos1+d
        print("Por la",pos1,"ya paso",nombre2)
        r="n"
        if t1>0:
            r=input("Quiere dar un tesoro para quedarse? (s/n): ")
        if r=="s" or r=="S":
            t1=t1-1
            print("Entrega un tesoro y avanza")
        else:
            pos1=pos1-10
            if pos1<1:
                pos1=1
            print("Retrocede")
    else:
        pos1=pos1+d
        vis1.append(pos1)
        print("Avanza")
        mostrarElemento(pos1,col)
        e=recogerElemento(est1,pos1,col)
        if e==1:
            a1=a1+1
            print("Recogio un arma")
        if e==2:
            v1=v1+1
            print("Recogio viveres")
        if e==3:
            t1=t1+1
            print("Recogio un tesoro")
    mostrarMensaje(1)
    if pos1!=50:
        print("")
        print("Turno de",nombre2)
        input("Presione enter para lanzar")
        d=LanzarDado()
        print("Dado:",d)
        est2=generarEstado()
        if pos2+d>50:
            print("Se pasa, no se mueve")
        elif pos2+d in vis1:
            pos2=pos2+d
            print("Por la",pos2,"ya paso",nombre1)
            r="n"
            if t2>0:
                r=input("Quiere dar un tesoro para quedarse? (s/n): ")
            if r=="s" or r=="S":
                t2=t2-1
                print("Entrega un tesoro y avanza")
            else:
                pos2=pos2-10
                if pos2<1:
                    pos2=1
                print("Retrocede")
        else:
            pos2=pos2+d
            vis2.append(pos2)
            print("Avanza")
            mostrarElemento(pos2,col)
            e=recogerElemento(est2,pos2,col)
            if e==1:
                a2=a2+1
                print("Recogio un arma")
            if e==2:
                v2=v2+1
                print("Recogio viveres")
            if e==3:
                t2=t2+1
                print("Recogio un tesoro")
        mostrarMensaje(2)

r1=calcularRiqueza(a1,v1,t1)
r2=calcularRiqueza(a2,v2,t2)
print("")
print("FIN DEL JUEGO")
print("Riqueza de",nombre1,":",r1)
print("Riqueza de",nombre2,":",r2)
if r1>r2:
    print("El ganador es",nombre1)
elif r2>r1:
    print("El ganador es",nombre2)
else:
    print("Empate")
