import random

def asignarPosicionElementos():
    n = list(range(2, 51))
    random.shuffle(n)
    return [n[:8], n[20:28], n[-8:]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice([-1, -2, -3])

def mostrarElemento(posicion, coleccion):
    texto = "sin premio"
    for i in 0, 1, 2:
        if posicion in coleccion[i]:
            texto = PREMIO[i]
    print("# Casilla:", texto)

def recogerElemento(estado, posicion, coleccion):
    i = abs(estado) - 1
    if posicion in coleccion[i]:
        del coleccion[i][coleccion[i].index(posicion)]
        return i + 1
    else:
        return 0

def mostrarMensaje(jugador):
    print("# Jugador %d -> posición %d, %s" % (jugador, pos[jugador], ESTADO[est[jugador]]))

def calcularRiqueza(armas, viveres, tesoros):
    riqueza = (armas / 2 + 1) * 100
    riqueza += viveres * 0.5
    riqueza += tesoros
    return riqueza

PREMIO = ["armas", "víveres", "tesoro"]
ESTADO = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
pos = {1: 1, 2: 1}
est = {1: -1, 2: -1}
inv = {1: [0, 0, 0], 2: [0, 0, 0]}
pisada = [0] * 51
lugares = asignarPosicionElementos()
print("#" * 34)
print("#   BIENVENIDOS A LOS TESOROS    #")
print("#" * 34)
t = 2
while pos[t] != 50:
    t = t % 2 + 1
    input("\n# Turno del jugador %d... " % t)
    d = LanzarDado()
    print("# Dado:", d)
    est[t] = generarEstado()
    nueva = pos[t] + d
    if nueva > 50:
        print("# No avanza, le faltaban " + (50 - pos[t]) + " exactos")
    elif pisada[nueva] not in (0, t):
        print("# La", nueva, "ya fue pisada por el contrincante")
        if inv[t][2] > 0:
            inv[t][2] -= 1
            pos[t] = nueva
            print("# Avanza a cambio de un tesoro")
        else:
            pos[t] = max(nueva - 10, 1)
            print("# Retrocede")
    else:
        pos[t] = nueva
        pisada[nueva] = t
        print("# Avanza")
        mostrarElemento(nueva, lugares)
        q = recogerElemento(est[t], nueva, lugares)
        if q:
            inv[t][q - 1] += 1
            print("# Recoge", PREMIO[q - 1])
    mostrarMensaje(t)

uno = calcularRiqueza(inv[1][0], inv[1][1], inv[1][2])
dos = calcularRiqueza(inv[2][0], inv[2][1], inv[2][2])
print("\n# Riqueza jugador 1:", uno)
print("# Riqueza jugador 2:", dos)
if uno > dos:
    print("# Ganador: jugador 1")
elif dos > uno:
    print("# Ganador: jugador 2")
else:
    print("# Empate")
