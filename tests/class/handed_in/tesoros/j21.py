# Examen tema 3 (lo volvi a hacer en la casa)
import random

P = {1: 1, 2: 1}      #posiciones
E = {1: 0, 2: 0}      #estados
inv1 = [0, 0, 0]
inv2 = [0, 0, 0]
lista1 = []
lista2 = []

def asignarPosicionElementos():
    conjunto = []
    for veces in range(3):
        sub = []
        conjunto.append(sub)
        while len(sub) < 8:
            num = random.randint(2, 50)
            sirve = True
            for s in conjunto:
                if num in s:
                    sirve = False
            if sirve == True:
                sub.append(num)
        sub.sort()
    return conjunto

def lanzarDado():
    caras = [1, 2, 3, 4, 5, 6]
    random.shuffle(caras)
    return caras[0]

def generarEstado():
    posibles = [-1, -2, -3]
    random.shuffle(posibles)
    return posibles[0]

def mostrarElemento(posicion, coleccion):
    msj = "ningun elemento"
    if posicion in coleccion[0]: msj = "armas"
    if posicion in coleccion[1]: msj = "viveres"
    if posicion in coleccion[2]: msj = "tesoros"
    print("\tLa casilla", posicion, "tiene", msj)

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[0] and estado == -1: return 1
    if posicion in coleccion[1] and estado == -2: return 2
    if posicion in coleccion[2] and estado == -3: return 3
    return 0

def mostrarMensaje(jugador):
    if E[jugador] == -1: t = "fortaleza(-1)"
    elif E[jugador] == -2: t = "hambre(-2)"
    else: t = "super-heroe(-3)"
    print("\tEstado del jugador", jugador, ":", t)
    print("\tPosicion del jugador", jugador, ":", P[jugador])

def calcularRiqueza(armas, viveres, tesoros):
    riqueza = float(armas) / 2
    riqueza = (riqueza + 1) * 100
    riqueza = riqueza + 0.5 * viveres + tesoros
    return riqueza

K = asignarPosicionElementos()
print("DEBUG", K)
print("Para ver quien empieza se lanza una moneda")
toca = random.randint(1, 2)
print("Empieza el jugador", toca)
acabo = "no"
while acabo == "no":
    if toca == 1:
        input("\nJUGADOR 1 >> enter para tirar ")
        D = lanzarDado()
        print("\tObtuvo un", D)
        E[1] = generarEstado()
        if P[1] + D <= 50:
            print("\tAvanza de", P[1], "a", P[1] + D)
            P[1] = P[1] + D
            if lista2.count(P[1]) == 0:
                lista1.append(P[1])
                mostrarElemento(P[1], K)
                R = recogerElemento(E[1], P[1], K)
                if R != 0:
                    inv1[R - 1] = inv1[R - 1] + 1
                    K[R - 1].remove(P[1])
                    print("\tBien!! lo pudo recojer")
            else:
                print("\tPero el jugador 2 ya paso por ahi")
                dec = "r"
                if inv1[2] > 0:
                    dec = ""
                    while dec != "t" and dec != "r":
                        dec = input("\tQue hace? (t) deja un tesoro (r) retrocede: ").lower()
                if dec == "t":
                    inv1[2] = inv1[2] - 1
                    print("\tDejo un tesoro")
                else:
                    antes = P[1]
                    P[1] = max(P[1] - 10, 1)
                    print("\tRetrocede de", antes, "a", P[1])
        else:
            print("\tCon eso se pasa, intente el proximo turno")
        mostrarMensaje(1)
        toca = 2
    elif toca == 2:
        input("\nJUGADOR 2 >> enter para tirar ")
        D = lanzarDado()
        print("\tObtuvo un", D)
        E[2] = generarEstado()
        if P[2] + D <= 50:
            print("\tAvanza de", P[2], "a", P[2] + D)
            P[2] = P[2] + D
            if lista1.count(P[2]) == 0:
                lista2.append(P[2])
                mostrarElemento(P[2], K)
                R = recogerElemento(E[2], P[2], K)
                if R != 0:
                    inv2[R - 1] = inv2[R - 1] + 1
                    K[R - 1].remove(P[2])
                    print("\tBien!! lo pudo recojer")
            else:
                print("\tPero el jugador 1 ya paso por ahi")
                dec = "r"
                if inv2[2] > 0:
                    dec = ""
                    while dec != "t" and dec != "r":
                        dec = input("\tQue hace? (t) deja un tesoro (r) retrocede: ").lower()
                if dec == "t":
                    inv2[2] = inv2[2] - 1
                    print("\tDejo un tesoro")
                else:
                    antes = P[2]
                    P[2] = max(P[2] - 10, 1)
                    print("\tRetrocede de", antes, "a", P[2])
        else:
            print("\tCon eso se pasa, intente el proximo turno")
        mostrarMensaje(2)
        toca = 1
    print("DEBUG", inv1, inv2)
    if P[1] == 50 or P[2] == 50:
        acabo = "si"

uno = calcularRiqueza(inv1[0], inv1[1], inv1[2])
dos = calcularRiqueza(inv2[0], inv2[1], inv2[2])
print("\nRESULTADOS FINALES")
print("JUGADOR 1 ---> riqueza", uno)
print("JUGADOR 2 ---> riqueza", dos)
if uno > dos:
    print("El mas rico y ganador es el JUGADOR 1")
elif dos > uno:
    print("El mas rico y ganador es el JUGADOR 2")
else:
    print("Tienen igual riqueza, es empate")
