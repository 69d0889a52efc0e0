#Deber acumula tesoros
#fundamentos de programacion paralelo 7
import random

def asignarPosicionElementos():
    armas=[]
    viveres=[]
    tesoros=[]
    while len(armas)<8:
        n=random.randint(2,50)
        if n not in armas:
            armas.append(n)
    while len(viveres)<8:
        n=random.randint(2,50)
        if n not in armas and n not in viveres:
            viveres.append(n)
    while len(tesoros)<8:
        n=random.randint(2,50)
        if n not in armas and n not in viveres and n not in tesoros:
            tesoros.append(n)
    coleccion=[armas,viveres,tesoros]
    return coleccion

def LanzarDado():
    dado=random.randint(1,6)
    return dado

def generarEstado():
    e=random.randint(1,3)
    e=e*-1
    return e

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("en esta casilla ahi un arma")
    elif posicion in coleccion[1]:
        print("en esta casilla ahi viveres")
    elif posicion in coleccion[2]:
        print("en esta casilla ahi un tesoro!!")
    else:
        print("en esta casilla no ahi nada")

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
        if estado1==-1:
            print(nombre1,"tiene fortaleza y su nueva posicion es",pos1)
        if estado1==-2:
            print(nombre1,"tiene hambre y su nueva posicion es",pos1)
        if estado1==-3:
            print(nombre1,"es super heroe y su nueva posicion es",pos1)
    if jugador==2:
        if estado2==-1:
            print(nombre2,"tiene fortaleza y su nueva posicion es",pos2)
        if estado2==-2:
            print(nombre2,"tiene hambre y su nueva posicion es",pos2)
        if estado2==-3:
            print(nombre2,"es super heroe y su nueva posicion es",pos2)

def calcularRiqueza(armas,viveres,tesoros):
    r=((armas/2)+1)*100+0.5*viveres+tesoros
    return r

print("*********************************************")
print("   BIENBENIDOS AL JUEGO ACUMULA TESOROS")
print("*********************************************")
nombre1=input("Ingrese el nombre del jugador 1: ")
nombre2=input("Ingrese el nombre del jugador 2: ")
coleccion=asignarPosicionElementos()
print(coleccion)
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
visitadas1=[]
visitadas2=[]
fin=False
while fin==False:
    print("")
    print("Le toca a",nombre1)
    input("aplaste enter para lansar el dado")
    d=LanzarDado()
    print("te salio",d)
    estado1=generarEstado()
    if pos1+d>50:
        print("te pasastes, tienes que sacar exacto asi que no te mueves")
    else:
        pos1=pos1+d
        print("avanzas a la casilla",pos1)
        if pos1 in visitadas2:
            print("uy por aqui ya paso",nombre2)
            resp="no"
            if tesoros1>0:
                resp=input("quieres botar un tesoro para no retroceder? (si/no): ")
            if resp=="si" or resp=="SI" or resp=="Si":
                tesoros1=tesoros1-1
                print("botaste un tesoro, te quedan",tesoros1)
            else:
                pos1=pos1-10
                if pos1<1:
                    pos1=1
                print("retrocedes a la casilla",pos1)
        else:
            visitadas1.append(pos1)
            mostrarElemento(pos1,coleccion)
            x=recogerElemento(estado1,pos1,coleccion)
            if x==1:
                armas1=armas1+1
                print("recojiste un arma")
            if x==2:
                viveres1=viveres1+1
                print("recojiste viveres")
            if x==3:
                tesoros1=tesoros1+1
                print("recojiste un tesoro")
    mostrarMensaje(1)
    if pos1==50:
        fin=True
        print(nombre1,"llego al final")

    if fin==False:
        print("")
        print("Le toca a",nombre2)
        input("aplaste enter para lansar el dado")
        d=LanzarDado()
        print("te salio",d)
        estado2=generarEstado()
        if pos2+d>50:
            print("te pasastes, tienes que sacar exacto asi que no te mueves")
        else:
            pos2=pos2+d
            print("avanzas a la casilla",pos2)
            if pos2 in visitadas1:
                print("uy por aqui ya paso",nombre1)
                resp="no"
                if tesoros2>0:
                    resp=input("quieres botar un tesoro para no retroceder? (si/no): ")
                if resp=="si" or resp=="SI" or resp=="Si":
                    tesoros2=tesoros2-1
                    print("botaste un tesoro, te quedan",tesoros2)
                else:
                    pos2=pos2-10
                    if pos2<1:
                        pos2=1
                    print("retrocedes a la casilla",pos2)
            else:
                visitadas2.append(pos2)
                mostrarElemento(pos2,coleccion)
                x=recogerElemento(estado2,pos2,coleccion)
                if x==1:
                    armas2=armas2+1
                    print("recojiste un arma")
                if x==2:
                    viveres2=viveres2+1
                    print("recojiste viveres")
                if x==3:
                    tesoros2=tesoros2+1
                    print("recojiste un tesoro")
        mostrarMensaje(2)
        if pos2==50:
            fin=True
            print(nombre2,"llego al final")

r1=calcularRiqueza(armas1,viveres1,tesoros1)
r2=calcularRiqueza(armas2,viveres2,tesoros2)
print("")
print("SE ACABO EL JUEGO")
print(nombre1,"junto",armas1,"armas",viveres1,"viveres y",tesoros1,"tesoros, su riquesa es",r1)
print(nombre2,"junto",armas2,"armas",viveres2,"viveres y",tesoros2,"tesoros, su riquesa es",r2)
if r1>r2:
    print("FELISIDADES",nombre1,"GANASTE")
elif r2>r1:
    print("FELISIDADES",nombre2,"GANASTE")
else:
    print("quedaron empates")
