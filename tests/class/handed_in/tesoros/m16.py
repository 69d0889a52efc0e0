import random as rd

posiciones = [1, 1]
estados = [0, 0]
armas = [0, 0]
viveres = [0, 0]
tesoros = [0, 0]
recorrido = [[], []]

def asignarPosicionElementos():
    usados = []
    la = []
    lv = []
    lt = []
    for i in range(8):
        p = rd.randint(2, 50)
        while p in usados:
            p = rd.randint(2, 50)
        usados.append(p)
        la.append(p)
    for i in range(8):
        p = rd.randint(2, 50)
        while p in usados:
            p = rd.randint(2, 50)
        usados.append(p)
        lv.append(p)
    for i in range(8):
        p = rd.randint(2, 50)
        while p in usados:
            p = rd.randint(2, 50)
        usados.append(p)
        lt.append(p)
    return la, lv, lt

def LanzarDado():
    return rd.randint(1, 6)

def generarEstado():
    return rd.choice([-1, -2, -3])

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("Se ve un arma")
    elif posicion in coleccion[1]:
        print("Se ven viveres")
    elif posicion in coleccion[2]:
        print("Se ve un tesoro")
    else:
        print("No se ve nada")

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[0] and estado == -1:
        return 1
    elif posicion in coleccion[1] and estado == -2:
        return 2
    elif posicion in coleccion[2] and estado == -3:
        return 3
    else:
        return 0

def mostrarMensaje(jugador):
    if estados[jugador] == -1:
        print("Ahora esta en", posiciones[jugador], "(fortaleza)")
    elif estados[jugador] == -2:
        print("Ahora esta en", posiciones[jugador], "(hambre)")
    else:
        print("Ahora esta en", posiciones[jugador], "(superheroe)")

def calcularRiqueza(a, v, t):
    return (a / 2 + 1) * 100 + 0.5 * v + t

mapa = asignarPosicionElementos()
j = 0
seguir = True
while seguir == True:
    print("______________________")
    print("Va el participante", j + 1)
    dado = LanzarDado()
    estados[j] = generarEstado()
    print("Numero obtenido:", dado)
    nueva = posiciones[j] + dado
    if nueva > 50:
        print("No se mueve")
    elif nueva in recorrido[1 - j]:
        if tesoros[j] > 0:
            tesoros[j] = tesoros[j] - 1
            posiciones[j] = nueva
            print("Avanza pero suelta un tesoro")
        elif nueva > 10:
            posiciones[j] = nueva - 10
            print("Retrocede 10 metros")
        else:
            posiciones[j] = 1
            print("Retrocede al inicio")
    else:
        posiciones[j] = nueva
        print("Avanza")
        if nueva not in recorrido[j]:
            recorrido[j].append(nueva)
            mostrarElemento(nueva, mapa)
            x = recogerElemento(estados[j], nueva, mapa)
            if x == 1:
                armas[j] = armas[j] + 1
                print("Agarra el arma")
            if x == 2:
                viveres[j] = viveres[j] + 1
                print("Agarra los viveres")
            if x == 3:
                tesoros[j] = tesoros[j] + 1
                print("Agarra el tesoro")
    mostrarMensaje(j)
    if posiciones[j] == 50:
        seguir = False
    j = 1 - j

print("Llegaron a la meta, se termina el juego")
riq1 = calcularRiqueza(armas[0], viveres[0], tesoros[0])
riq2 = calcularRiqueza(armas[1], viveres[1], tesoros[1])
print("Riqueza del participante 1: " + riq1)
print("Riqueza del participante 2: " + riq2)
if riq1 > riq2:
    print("Gano el participante 1")
elif riq1 < riq2:
    print("Gano el participante 2")
else:
    print("Iguales")
