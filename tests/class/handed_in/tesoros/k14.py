#juego acumula tesoros
import random

def asignarPosicionElementos():
    casillas=list(range(2,51))
    armas=random.sample(casillas,8)
    for a in armas:
        casillas.remove(a)
    viveres=random.sample(casillas,8)
    for v in viveres:
        casillas.remove(v)
    tesoros=random.sample(casillas,8)
    return armas,viveres,tesoros

def LanzarDado():
    dado=random.randint(1,6)
    return dado

def generarEstado():
    estado=random.randint(1,3)
    return estado*-1

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("En el metro "+str(posicion)+" existe un arma")
    if posicion in coleccion[1]:
        print("En el metro "+str(posicion)+" existen viveres")
    if posicion in coleccion[2]:
        print("En el metro "+str(posicion)+" existe un tesoro")

def recogerElemento(estado,posicion,coleccion):
    if posicion in coleccion[0] and estado==-1:
        coleccion[0].remove(posicion)
        return 1
    elif posicion in coleccion[1] and estado==-2:
        coleccion[1].remove(posicion)
        return 2
    elif posicion in coleccion[2] and estado==-3:
        coleccion[2].remove(posicion)
        return 3
    else:
        return 0

def mostrarMensaje(jugador):
    texto=""
    if jugador["estado"]==-1:
        texto="fortaleza"
    if jugador["estado"]==-2:
        texto="hambre"
    if jugador["estado"]==-3:
        texto="super heroe"
    print("El jugador "+jugador["color"]+" quedo en la posicion "+str(jugador["posicion"])+" con estado "+texto)

def calcularRiqueza(armas,viveres,tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

rojo={}
rojo["color"]="rojo"
rojo["posicion"]=1
rojo["estado"]=0
rojo["armas"]=[]
rojo["viveres"]=[]
rojo["tesoros"]=[]
rojo["visitadas"]=[]
verde={}
verde["color"]="verde"
verde["posicion"]=1
verde["estado"]=0
verde["armas"]=[]
verde["viveres"]=[]
verde["tesoros"]=[]
verde["visitadas"]=[]
coleccion=asignarPosicionElementos()
print("Hola! Juegan el rojo contra el verde")
turno="rojo"
while rojo["posicion"]!=50 and verde["posicion"]!=50:
    if turno=="rojo":
        yo=rojo
        el=verde
        turno="verde"
    else:
        yo=verde
        el=rojo
        turno="rojo"
    print("..................................")
    print("Es el turno del jugador "+yo["color"])
    dado=LanzarDado()
    print("El dado dio "+str(dado))
    yo["estado"]=generarEstado()
    if yo["posicion"]+dado>50:
        print("Con eso se sale del corredor asi que no avanza")
    else:
        yo["posicion"]=yo["posicion"]+dado
        if yo["posicion"] in el["visitadas"]:
            print("Uy, el otro ya visito esa casilla")
            if len(yo["tesoros"])>0:
                ultimo=yo["tesoros"][len(yo["tesoros"])-1]
                yo["tesoros"].pop(ultimo)
                print("Se deshace de un tesoro y no retrocede")
            else:
                if yo["posicion"]<=10:
                    yo["posicion"]=1
                    print("Retrocede al inicio")
                else:
                    yo["posicion"]=yo["posicion"]-10
                    print("Retrocede 10 casillas")
        else:
            print("Avanza "+str(dado)+" casillas")
            yo["visitadas"].append(yo["posicion"])
            mostrarElemento(yo["posicion"],coleccion)
            recogido=recogerElemento(yo["estado"],yo["posicion"],coleccion)
            if recogido==1:
                yo["armas"].append(yo["posicion"])
                print("Pudo recoger el arma")
            if recogido==2:
                yo["viveres"].append(yo["posicion"])
                print("Pudo recoger los viveres")
            if recogido==3:
                yo["tesoros"].append(yo["posicion"])
                print("Pudo recoger el tesoro")
    mostrarMensaje(yo)

riquezaRojo=calcularRiqueza(len(rojo["armas"]),len(rojo["viveres"]),len(rojo["tesoros"]))
riquezaVerde=calcularRiqueza(len(verde["armas"]),len(verde["viveres"]),len(verde["tesoros"]))
print("..................................")
print("La riqueza del rojo es "+str(riquezaRojo))
print("La riqueza del verde es "+str(riquezaVerde))
if riquezaRojo>riquezaVerde:
    print("Gana el rojo")
elif riquezaVerde>riquezaRojo:
    print("Gana el verde")
else:
    print("Es empate")
