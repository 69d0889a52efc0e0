import random
posGato = 1
posPerro = 1
estGato = ""
estPerro = ""
cosasGato = [0, 0, 0]
cosasPerro = [0, 0, 0]
pasosGato = []
pasosPerro = []

def asignarPosicionElementos():
    usados = []
    while len(usados) < 24:
        x = random.randint(2, 50)
        if not x in usados:
            usados.append(x)
    return [usados[0:8], usados[8:16], usados[16:24]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return ["fortaleza", "hambre", "superheroe"][random.randint(0, 2)]

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("hay un arma!!")
    if posicion in coleccion[1]:
        print("hay viveres!!")
    if posicion in coleccion[2]:
        print("hay un tesoro!!")
    if posicion not in coleccion[0] + coleccion[1] + coleccion[2]:
        print("no hay nada")

def recogerElemento(estado, posicion, coleccion):
    tipo = 0
    if estado == "fortaleza" and posicion in coleccion[0]: tipo = 1
    if estado == "hambre" and posicion in coleccion[1]: tipo = 2
    if estado == "superheroe" and posicion in coleccion[2]: tipo = 3
    if tipo > 0:
        coleccion[tipo - 1].remove(posicion)
    return tipo

def mostrarMensaje(jugador):
    if jugador == "gato":
        print("el gato esta en", posGato, "con", estGato)
    else:
        print("el perro esta en", posPerro, "con", estPerro)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

col = asignarPosicionElementos()
print("=^.^=  GATO VS PERRO  U^.^U")
while posGato != 50 and posPerro != 50:
    input("\nturno del gato, enter miau ")
    d = LanzarDado()
    print("saco", d)
    estGato = generarEstado()
    if posGato + d > 50:
        print("se pasa, no avanza")
    elif posGato + d in pasosPerro:
        posGato = posGato + d
        print("la", posGato, "huele a perro")
        if cosasGato[2] > 0 and input("dar un tesoro para no retroceder? (s/n) ") == "s":
            cosasGato[2] = cosasGato[2] - 1
            print("avanza y da un tesoro")
        else:
            posGato = max(posGato - 10, 1)
            print("retrocede")
    else:
        posGato = posGato + d
        pasosGato.append(posGato)
        print("avanza")
        mostrarElemento(posGato, col)
        r = recogerElemento(estGato, posGato, col)
        if r != 0:
            cosasGato[r - 1] += 1
            print("lo agarro, ya tiene " + str(cosasGato[r - 1]))
    mostrarMensaje("gato")
    if posGato == 50:
        break
    input("\nturno del perro, enter guau ")
    d = LanzarDado()
    print("saco", d)
    estPerro = generarEstado()
    if posPerro + d > 50:
        print("se pasa, no avanza")
    elif posPerro + d in pasosGato:
        posPerro = posPerro + d
        print("la", posPerro, "huele a gato")
        if cosasPerro[2] > 0 and input("dar un tesoro para no retroceder? (s/n) ") == "s":
            cosasPerro[2] = cosasPerro[2] - 1
            print("avanza y da un tesoro")
        else:
            posPerro = max(posPerro - 10, 1)
            print("retrocede")
    else:
        posPerro = posPerro + d
        pasosPerro.append(posPerro)
        print("avanza")
        mostrarElemento(posPerro, col)
        r = recogerElemento(estPerro, posPerro, col)
        if r != 0:
            cosasPerro[r - 1] += 1
            print("lo agarro, ya tiene " + cosasPerro[r - 1])
    mostrarMensaje("perro")
g = calcularRiqueza(cosasGato[0], cosasGato[1], cosasGato[2])
p = calcularRiqueza(cosasPerro[0], cosasPerro[1], cosasPerro[2])
print("\nriqueza del gato:", g)
print("riqueza del perro:", p)
if g > p: print("gana el gato")
if p > g: print("gana el perro")
if p == g: print("empate")
