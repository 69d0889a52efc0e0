import random

# variables del juego
posicionUno = 1
posicionDos = 1
estadoUno = "ninguno"
estadoDos = "ninguno"
cosasUno = [0, 0, 0, 0]
cosasDos = [0, 0, 0, 0]
marcas = []

def asignarPosicionElementos():
    lista1 = []
    lista2 = []
    lista3 = []
    contador = 0
    while contador < 24:
        numero = int(random.random() * 49) + 2
        repetido = "no"
        for x in lista1 + lista2 + lista3:
            if x == numero:
                repetido = "si"
        if repetido == "no":
            if contador < 8:
                lista1 = lista1 + [numero]
            elif contador < 16:
                lista2 = lista2 + [numero]
            else:
                lista3 = lista3 + [numero]
            contador = contador + 1
    return [lista1, lista2, lista3]

def LanzarDado():
    return int(random.random() * 6) + 1

def generarEstado():
    numero = int(random.random() * 3)
    if numero == 0:
        return "FORTALEZA"
    elif numero == 1:
        return "HAMBRE"
    else:
        return "SUPER HEROE"

def mostrarElemento(posicion, coleccion):
    mensaje = "NADA"
    for x in coleccion[0]:
        if x == posicion:
            mensaje = "ARMAS"
    for x in coleccion[1]:
        if x == posicion:
            mensaje = "VIVERES"
    for x in coleccion[2]:
        if x == posicion:
            mensaje = "TESOROS"
    print("EN LA CASILLA HAY:", mensaje)

def recogerElemento(estado, posicion, coleccion):
    for x in coleccion[0]:
        if x == posicion and estado == "FORTALEZA":
            print("USTED RECOGE ARMAS")
            return 1
    for x in coleccion[1]:
        if x == posicion and estado == "HAMBRE":
            print("USTED RECOGE VIVERES")
            return 2
    for x in coleccion[2]:
        if x == posicion and estado == "SUPER HEROE":
            print("USTED RECOGE TESOROS")
            return 3
    return 0

def mostrarMensaje(jugador):
    if jugador == 1:
        print("ESTADO:", estadoUno)
        print("POSICION ACTUAL:", posicionUno)
    if jugador == 2:
        print("ESTADO:", estadoDos)
        print("POSICION ACTUAL:", posicionDos)

def calcularRiqueza(armas, viveres, tesoros):
    return ((armas / 2) + 1) * 100 + (0.5 * viveres) + tesoros

def turnoUno():
    global posicionUno, estadoUno
    print("TURNO DEL JUGADOR UNO")
    dado = LanzarDado()
    print("DADO:", dado)
    estadoUno = generarEstado()
    p = posicionUno + dado
    if p > 50:
        print("SE QUEDA IGUAL PORQUE SE PASA")
    else:
        if [p, 2] in marcas:
            if cosasUno[3] > 0:
                cosasUno[3] = cosasUno[3] - 1
                print("AVANZA PERO PIERDE UN TESORO POR CASILLA VISITADA")
                posicionUno = p
            else:
                print("RETROCEDE POR CASILLA VISITADA")
                if p > 10:
                    posicionUno = p - 10
                else:
                    posicionUno = 1
        else:
            print("AVANZA", dado, "METROS")
            posicionUno = p
            if [p, 1] not in marcas:
                marcas.append([p, 1])
                mostrarElemento(p, premios)
                que = recogerElemento(estadoUno, p, premios)
                cosasUno[que] = cosasUno[que] + 1
    mostrarMensaje(1)
    print()

def turnoDos():
    global posicionDos, estadoDos
    print("TURNO DEL JUGADOR DOS")
    dado = LanzarDado()
    print("DADO:", dado)
    estadoDos = generarEstado()
    p = posicionDos + dado
    if p > 50:
        print("SE QUEDA IGUAL PORQUE SE PASA")
    else:
        if [p, 1] in marcas:
            if cosasDos[3] > 0:
                cosasDos[3] = cosasDos[3] - 1
                print("AVANZA PERO PIERDE UN TESORO POR CASILLA VISITADA")
                posicionDos = p
            else:
                print("RETROCEDE POR CASILLA VISITADA")
                if p > 10:
                    posicionDos = p - 10
                else:
                    posicionDos = 1
        else:
            print("AVANZA", dado, "METROS")
            posicionDos = p
            if [p, 2] not in marcas:
                marcas.append([p, 2])
                mostrarElemento(p, premios)
                que = recogerElemento(estadoDos, p, premios)
                cosasDos[que] = cosasDos[que] + 1
    mostrarMensaje(2)
    print()

otra = "SI"
while otra == "SI":
    posicionUno = 1
    posicionDos = 1
    cosasUno = [0, 0, 0, 0]
    cosasDos = [0, 0, 0, 0]
    marcas = []
    premios = asignarPosicionElementos()
    print("BIENVENIDOS AL JUEGO")
    print()
    while posicionUno < 50 and posicionDos < 50:
        turnoUno()
        if posicionUno < 50:
            turnoDos()
    rUno = calcularRiqueza(cosasUno[1], cosasUno[2], cosasUno[3])
    rDos = calcularRiqueza(cosasDos[1], cosasDos[2], cosasDos[3])
    print("RIQUEZA DEL JUGADOR UNO:", rUno)
    print("RIQUEZA DEL JUGADOR DOS:", rDos)
    if rUno > rDos:
        print("EL GANADOR ES EL JUGADOR UNO")
    if rDos > rUno:
        print("EL GANADOR ES EL JUGADOR DOS")
    if rUno == rDos:
        print("NO HAY GANADOR, EMPATE")
    otra = input("DESEA JUGAR OTRA VEZ? (SI/NO): ").upper()
