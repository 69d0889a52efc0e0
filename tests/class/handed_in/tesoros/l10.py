import random

def asignarPosicionElementos():
    lista_armas=[]
    lista_viveres=[]
    lista_tesoros=[]
    for i in range(8):
        numero=random.randint(2,50)
        if numero not in lista_armas:
            lista_armas.append(numero)
    for i in range(8):
        numero=random.randint(2,50)
        if numero not in lista_armas+lista_viveres:
            lista_viveres.append(numero)
    for i in range(8):
        numero=random.randint(2,50)
        if numero not in lista_armas+lista_viveres+lista_tesoros:
            lista_tesoros.append(numero)
    return {"armas":lista_armas,"viveres":lista_viveres,"tesoros":lista_tesoros}

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    lista_estados=["fortaleza","hambre","super-heroe"]
    return lista_estados[random.randint(0,2)]

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion["armas"]:
        print("La casilla contiene armas")
    else:
        if posicion in coleccion["viveres"]:
            print("La casilla contiene viveres")
        else:
            if posicion in coleccion["tesoros"]:
                print("La casilla contiene tesoros")
            else:
                print("La casilla esta vacia")

def recogerElemento(estado,posicion,coleccion):
    resultado=0
    if estado=="fortaleza":
        if posicion in coleccion["armas"]:
            resultado=1
            coleccion["armas"].remove(posicion)
    if estado=="hambre":
        if posicion in coleccion["viveres"]:
            resultado=2
            coleccion["viveres"].remove(posicion)
    if estado=="super-heroe":
        if posicion in coleccion["tesoros"]:
            resultado=3
            coleccion["tesoros"].remove(posicion)
    return resultado

def mostrarMensaje(jugador):
    print("Su nueva posicion es: "+str(jugador["posicion"]))
    print("Su estado es: "+jugador["estado"])

def calcularRiqueza(armas,viveres,tesoros):
    return ((armas/2)+1)*100+(0.5*viveres)+tesoros

jugadorA={"nombre":"Jugador A","posicion":1,"estado":"","armas":0,"viveres":0,"tesoros":0,"visitas":[]}
jugadorB={"nombre":"Jugador B","posicion":1,"estado":"","armas":0,"viveres":0,"tesoros":0,"visitas":[]}
coleccion=asignarPosicionElementos()
print("Las armas estan en: "+str(coleccion["armas"]))
print("Los viveres estan en: "+str(coleccion["viveres"]))
print("Los tesoros estan en: "+str(coleccion["tesoros"]))
input("Aplaste ENTER para comenzar...")
contador=0
seguir=True
while seguir==True:
    if contador%2==0:
        actual=jugadorA
        contrario=jugadorB
    else:
        actual=jugadorB
        contrario=jugadorA
    print("=========================================")
    print("Es el turno del "+actual["nombre"])
    dado=LanzarDado()
    print("El resultado del dado es: "+str(dado))
    nueva=actual["posicion"]+dado
    if nueva>50:
        print("El jugador no puede avanzar")
        mostrarMensaje(actual)
    elif nueva in contrario["visitas"] and actual["tesoros"]>0:
        print("El jugador avanza pero pierde un tesoro por caer en casilla visitada")
        actual["tesoros"]=actual["tesoros"]-1
        actual["posicion"]=nueva
        actual["estado"]=generarEstado()
        mostrarMensaje(actual)
    elif nueva in contrario["visitas"] and nueva<=10:
        print("El jugador retrocede al inicio")
        actual["posicion"]=1
        actual["estado"]=generarEstado()
        mostrarMensaje(actual)
    elif nueva in contrario["visitas"] and nueva>10:
        print("El jugador retrocede 10 metros")
        actual["posicion"]=nueva-10
        actual["estado"]=generarEstado()
        mostrarMensaje(actual)
    else:
        print("El jugador avanza")
        actual["posicion"]=nueva
        actual["estado"]=generarEstado()
        mostrarMensaje(actual)
        mostrarElemento(nueva,coleccion)
        recogido=recogerElemento(actual["estado"],nueva,coleccion)
        if recogido==1:
            actual["armas"]=actual["armas"]+1
            print("Ha recogido armas")
        elif recogido==2:
            actual["viveres"]=actual["viveres"]+1
            print("Ha recogido viveres")
        elif recogido==3:
            actual["tesoros"]=actual["tesoros"]+1
            print("Ha recogido tesoros")
        else:
            print("No ha recogido nada")
    actual["visitas"].append(actual["posicion"])
    if actual["posicion"]==50:
        seguir=False
    contador=contador+1

riquezaA=calcularRiqueza(jugadorA["armas"],jugadorA["viveres"],jugadorA["tesoros"])
riquezaB=calcularRiqueza(jugadorB["armas"],jugadorB["viveres"],jugadorB["tesoros"])
print("=========================================")
if riquezaA>riquezaB:
    print("El ganador es el Jugador A")
if riquezaB>riquezaA:
    print("El ganador es el Jugador B")
if riquezaA==riquezaB:
    print("Hubo un empate")
print("Riqueza del Jugador A: "+str(riquezaA))
print("Riqueza del Jugador B: "+str(riquezaB))
