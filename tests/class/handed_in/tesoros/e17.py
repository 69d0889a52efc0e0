import random

def asignarPosicionElementos():
    a = []
    v = []
    t = []
    while len(t) < 8:
        x = random.randint(2, 50)
        if x in a or x in v or x in t:
            continue
        if len(a) < 8:
            a.append(x)
        elif len(v) < 8:
            v.append(x)
        else:
            t.append(x)
    return [a, v, t]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(1, 3) * (-1)

def mostrarElemento(posicion, coleccion):
    n = 0
    for nombre in ["un arma", "viveres", "un tesoro"]:
        if posicion in coleccion[n]:
            print("se encontro con", nombre)
        n = n + 1

def recogerElemento(estado, posicion, coleccion):
    if coleccion[abs(estado) - 1].count(posicion) == 1:
        coleccion[abs(estado) - 1].remove(posicion)
        return abs(estado)
    else:
        return 0

def mostrarMensaje(jugador):
    texto = "super heroe"
    if estados[jugador] == -1:
        texto = "fortaleza"
    if estados[jugador] == -2:
        texto = "hambre"
    print(nombres[jugador], "esta en la casilla", posiciones[jugador], "en estado", texto)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

nombres = [input("ingrese jugador 1: "), input("ingrese jugador 2: ")]
posiciones = [1, 1]
estados = [0, 0]
cuenta = [[0, 0, 0, 0], [0, 0, 0, 0]]
corredor = [-1] * 51
premios = asignarPosicionElementos()
i = 0
while posiciones.count(50) == 0:
    print("..............................")
    print("turno de", nombres[i])
    dado = LanzarDado()
    print("el dado cayo en", dado)
    estados[i] = generarEstado()
    sig = posiciones[i] + dado
    if corredor[sig] == 1 - i:
        if cuenta[i][3] > 0:
            cuenta[i][3] -= 1
            posiciones[i] = sig
            print("entrega un tesoro y avanza")
        else:
            posiciones[i] = max(sig - 10, 1)
            print("le toca retroceder")
    elif sig > 50:
        print("se paso, no avanza")
    else:
        corredor[sig] = i
        posiciones[i] = sig
        print("avanza", dado, "casillas")
        mostrarElemento(sig, premios)
        cosa = recogerElemento(estados[i], sig, premios)
        if cosa != 0:
            cuenta[i][cosa] += 1
            print("y lo pudo recoger")
    mostrarMensaje(i)
    i = (i + 1) % 2
x = calcularRiqueza(cuenta[0][1], cuenta[0][2], cuenta[0][3])
y = calcularRiqueza(cuenta[1][1], cuenta[1][2], cuenta[1][3])
print("riqueza de", nombres[0], ":", x)
print("riqueza de", nombres[1], ":", y)
if x > y:
    print("el ganador es", nombres[0])
elif x < y:
    print("el ganador es", nombres[1])
else:
    print("no hay ganador, empate")
