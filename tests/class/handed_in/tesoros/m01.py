# Deber: juego acumula tesoros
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
    return random.randint(-3,-1)

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("Aqui hay: armas")
    elif posicion in coleccion[1]:
        print("Aqui hay: viveres")
    elif posicion in coleccion[2]:
        print("Aqui hay: tesoros")
    else:
        print("Aqui hay: nada")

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
        print("Jugador 1 posicion:",pos1,"estado:",nombres[est1])
    if jugador==2:
        print("Jugador 2 posicion:",pos2,"estado:",nombres[est2])

def calcularRiqueza(armas,viveres,tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

nombres={-1:"fortaleza",-2:"hambre",-3:"super-heroe"}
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
col=asignarPosicionElementos()
print("******** ACUMULA TESOROS ********")
while pos1<50 and pos2<50:
    print("")
    print("TURNO DEL JUGADOR 1")
    input("Presione enter para lanzar")
    d=LanzarDado()
    print("Dado:",d)
    pos1=pos1+d
    est1=generarEstado()
    print("Avanza a",pos1)
    if pos1 in vis2:
        r="n"
        if t1>0:
            r=input("Casilla del rival. Quiere botar un tesoro? (s/n) ")
        if r=="s":
            t1=t1-1
            print("Boto un tesoro y se queda")
        else:
            pos1=pos1-10
            if pos1<1:
                pos1=1
            print("Retrocede a",pos1)
    else:
        vis1.append(pos1)
        mostrarElemento(pos1,col)
        e=recogerElemento(est1,pos1,col)
        if e==1:
            a1=a1+1
            print("Recogio armas")
        if e==2:
            v1=v1+1
            print("Recogio viveres")
        if e==3:
            t1=t1+1
            print("Recogio tesoros")
    mostrarMensaje(1)
    if pos1<50:
        print("")
        print("TURNO DEL JUGADOR 2")
        input("Presione enter para lanzar")
        d=LanzarDado()
        print("Dado:",d)
        pos2=pos2+d
        est2=generarEstado()
        print("Avanza a",pos2)
        if pos2 in vis1:
            r="n"
            if t2>0:
                r=input("Casilla del rival. Quiere botar un tesoro? (s/n) ")
            if r=="s":
                t2=t2-1
                print("Boto un tesoro y se queda")
            else:
                pos2=pos2-10
                if pos2<1:
                    pos2=1
                print("Retrocede a",pos2)
        else:
            vis2.append(pos2)
            mostrarElemento(pos2,col)
            e=recogerElemento(est2,pos2,col)
            if e==1:
                a2=a2+1
                print("Recogio armas")
            if e==2:
                v2=v2+1
                print("Recogio viveres")
            if e==3:
                t2=t2+1
                print("Recogio tesoros")
        mostrarMensaje(2)

r1=calcularRiqueza(a1,v1,t1)
r2=calcularRiqueza(a2,v2,t2)
print("FIN DEL JUEGO")
print("Riqueza jugador 1:",r1)
print("Riqueza jugador 2:",r2)
if r1>r2:
    print("Gana el jugador 1")
elif r2>r1:
    print("Gana el jugador 2")
else:
    print("Empate")
