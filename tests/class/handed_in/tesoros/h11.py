#Proyecto primer parcial
import random

def asignarPosicionElementos():
    armas=[]
    viveres=[]
    tesoros=[]
    while len(tesoros)<8:
        n=random.randint(2,50)
        if n in armas or n in viveres or n in tesoros:
            continue
        if len(armas)<8:
            armas.append(n)
        elif len(viveres)<8:
            viveres.append(n)
        else:
            tesoros.append(n)
    return [armas,viveres,tesoros]
def LanzarDado():
    return random.randint(1,6)
def generarEstado():
    return random.randint(-3,-1)
def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]: print("==> En esta casilla hay: ARMAS")
    elif posicion in coleccion[1]: print("==> En esta casilla hay: VIVERES")
    elif posicion in coleccion[2]: print("==> En esta casilla hay: TESOROS")
    else: print("==> En esta casilla hay: NADA")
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
    nombres={-1:"FORTALEZA",-2:"HAMBRE",-3:"SUPER-HEROE"}
    print("==> Jugador",jugador["n"],"nueva posicion:",jugador["pos"],"estado:",nombres[jugador["est"]])
def calcularRiqueza(armas,viveres,tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

j1={"n":1,"pos":1,"est":0,"a":0,"v":0,"t":0,"vis":[]}
j2={"n":2,"pos":1,"est":0,"a":0,"v":0,"t":0,"vis":[]}
resp=""
while resp not in ("si","s"):
    resp=input("Estan listos para jugar? Si/No: ").lower()
    if resp in ("no","n"):
        exit()
coleccion=asignarPosicionElementos()
actual=j1
otro=j2
while j1["pos"]!=50 and j2["pos"]!=50:
    print("")
    print("TURNO DEL JUGADOR",actual["n"])
    input("Presione una tecla y enter")
    dado=LanzarDado()
    print("==> Resultado del dado:",dado)
    actual["est"]=generarEstado()
    destino=actual["pos"]+dado
    if destino>50:
        print("==> No avanza, tiene que caer justo")
        mostrarMensaje(actual)
    elif destino in otro["vis"]:
        print("==> La casilla",destino,"ya la visito el jugador",otro["n"])
        if actual["t"]>0 and input("Desea dar un tesoro? Si/No: ").lower() in ("si","s"):
            actual["t"]=actual["t"]-1
            actual["pos"]=destino
            print("==> Avanza, dio un tesoro")
            mostrarMensaje(actual)
        else:
            actual["pos"]=destino-10
            if actual["pos"]<1:
                actual["pos"]=1
            print("==> Retrocede")
            mostrarMensaje(actual)
            continue
    else:
        actual["pos"]=destino
        actual["vis"].append(destino)
        print("==> Avanza")
        mostrarMensaje(actual)
        mostrarElemento(destino,coleccion)
        e=recogerElemento(actual["est"],destino,coleccion)
        if e!=0:
            actual[" avt"[e]]+=1
            print("==> Lo pudo recoger")
    aux=actual
    actual=otro
    otro=aux
r1=calcularRiqueza(j1["a"],j1["v"],j1["t"])
r2=calcularRiqueza(j2["a"],j2["v"],j2["t"])
print("La riqueza del jugador 1 es",r1)
print("La riqueza del jugador 2 es",r2)
if r1>r2:
    print("GANO EL JUGADOR 1")
elif r2>r1:
    print("GANO EL JUGADOR 2")
else:
    print("EMPATARON")
