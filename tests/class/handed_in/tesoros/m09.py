from random import *

def asignarPosicionElementos():
    A=[]
    V=[]
    T=[]
    c=0
    while c<24:
        n=randint(2,50)
        if (n in A)==False and (n in V)==False and (n in T)==False:
            if c<8:
                A.append(n)
            elif c<16:
                V.append(n)
            else:
                T.append(n)
            c=c+1
    return {"armas":A,"viveres":V,"tesoros":T}
def LanzarDado():
    caras=[1,2,3,4,5,6]
    return caras[randint(0,5)]
def generarEstado():
    estados=["fortaleza","hambre","super heroe"]
    return estados[randint(0,2)]
def mostrarElemento(posicion,coleccion):
    cosa="nada"
    for k in coleccion:
        if posicion in coleccion[k]:
            cosa=k
    print("encontraste "+cosa)
def recogerElemento(estado,posicion,coleccion):
    if estado=="fortaleza":
        if posicion in coleccion["armas"]:
            return 1
    if estado=="hambre":
        if posicion in coleccion["viveres"]:
            return 2
    if estado=="super heroe":
        if posicion in coleccion["tesoros"]:
            return 3
    return 0
def mostrarMensaje(jugador):
    print(jugador[0]+" estas en la posicion "+str(jugador[1])+" y tu estado es "+jugador[2])
def calcularRiqueza(armas,viveres,tesoros):
    x=armas/2
    x=x+1
    x=x*100
    x=x+viveres*0.5
    x=x+tesoros
    return x

def turno1():
    global pa,ea,armasA,viveresA,tesorosA
    input("\nTurno de "+na+" (ENTER) ")
    d=LanzarDado()
    print("sacaste "+str(d))
    if pa+d>50:
        print("te pasas!! no avanzas")
    else:
        pa=pa+d
        ea=generarEstado()
        print("avanzas")
        if tablero[pa]=="B":
            o="no"
            if tesorosA>0:
                o=input("casilla ya pisada, usas un tesoro? si/no: ")
                while o!="si" and o!="no":
                    o=input("escribe si o no: ")
            if o=="si":
                tesorosA=tesorosA-1
                print("te salvaste pero tienes un tesoro menos")
            else:
                print("tu rival ya piso esa casilla, retrocedes")
                pa=pa-10
                if pa<=0:
                    pa=1
                if tablero[pa]=="" and pa!=1:
                    tablero[pa]="A"
        elif tablero[pa]=="":
            tablero[pa]="A"
            mostrarElemento(pa,cosas)
            r=recogerElemento(ea,pa,cosas)
            if r==1:
                armasA=armasA+1
                print("te llevas armas")
            elif r==2:
                viveresA=viveresA+1
                print("te llevas viveres")
            elif r==3:
                tesorosA=tesorosA+1
                print("te llevas tesoros")
    mostrarMensaje([na,pa,ea])

def turno2():
    global pb,eb,armasB,viveresB,tesorosB
    input("\nTurno de "+nb+" (ENTER) ")
    d=LanzarDado()
    print("sacaste "+str(d))
    if pb+d>50:
        print("te pasas!! no avanzas")
    else:
        pb=pb+d
        eb=generarEstado()
        print("avanzas")
        if tablero[pb]=="A":
            o="no"
            if tesorosB>0:
                o=input("casilla ya pisada, usas un tesoro? si/no: ")
                while o!="si" and o!="no":
                    o=input("escribe si o no: ")
            if o=="si":
                tesorosB=tesorosB-1
                print("te salvaste pero tienes un tesoro menos")
            else:
                print("tu rival ya piso esa casilla, retrocedes")
                pb=pb-10
                if pb<=0:
                    pb=1
                if tablero[pb]=="" and pb!=1:
                    tablero[pb]="B"
        elif tablero[pb]=="":
            tablero[pb]="B"
            mostrarElemento(pb,cosas)
            r=recogerElemento(eb,pb,cosas)
            if r==1:
                armasB=armasB+1
                print("te llevas armas")
            elif r==2:
                viveresB=viveresB+1
                print("te llevas viveres")
            elif r==3:
                tesorosB=tesorosB+1
                print("te llevas tesoros")
    mostrarMensaje([nb,pb,eb])

op=""
while op!="3":
    print("MENU")
    print("1. Jugar")
    print("2. Ayuda")
    print("3. Salir")
    op=input("Elija: ")
    if op=="1":
        na=input("Primer jugador, tu nombre: ")
        nb=input("Segundo jugador, tu nombre: ")
        pa=1
        pb=1
        ea=generarEstado()
        eb=generarEstado()
        armasA=0
        viveresA=0
        tesorosA=0
        armasB=0
        viveresB=0
        tesorosB=0
        tablero=[""]*51
        cosas=asignarPosicionElementos()
        while pa!=50 and pb!=50:
            turno1()
            if pa!=50:
                turno2()
        ra=calcularRiqueza(armasA,viveresA,tesorosA)
        rb=calcularRiqueza(armasB,viveresB,tesorosB)
        print("\nTERMINO")
        print(na+" tiene una riqueza de "+str(ra))
        print(nb+" tiene una riqueza de "+str(rb))
        if ra>rb:
            print("felicidades "+na+" ganaste")
        if rb>ra:
            print("felicidades "+nb+" ganaste")
        if ra==rb:
            print("empataron")
    elif op=="2":
        print("Tira el dado, junta cosas y no pises donde piso el otro.")
    elif op!="3":
        print("opcion incorrecta")
print("chao")
