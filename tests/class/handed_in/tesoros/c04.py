from random import randint

def asignarPosicionElementos():
    armas = []
    viveres = []
    tesoros = []
    for lista in (armas, viveres, tesoros):
        for i in range(1, 8):
            x = randint(2, 50)
            while x in armas + viveres + tesoros:
                x = randint(2, 50)
            lista.append(x)
    return armas, viveres, tesoros

def LanzarDado():
    return randint(1, 6)

def generarEstado():
    return randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]: print("hay un arma")
    elif posicion in coleccion[1]: print("hay viveres")
    elif posicion in coleccion[2]: print("hay un tesoro")
    else: print("casilla vacia")

def recogerElemento(estado, posicion, coleccion):
    for k in (1, 2, 3):
        if estado == -k and posicion in coleccion[k-1]:
            coleccion[k-1].remove(posicion)
            return k
    return 0

def mostrarMensaje(jugador):
    print("posicion:", P[jugador], " estado:", ["superheroe", "hambre", "fortaleza"][E[jugador]])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

P = [1, 1]
E = [-1, -1]
M = [[0, 0, 0], [0, 0, 0]]
V = [set(), set()]
C = asignarPosicionElementos()
print("armas:", C[0], "\nviveres:", C[1], "\ntesoros:", C[2])
n = 0
while 50 not in P:
    j = n % 2
    n += 1
    d = LanzarDado()
    print("-----\njugador", j+1, "\ndado:", d)
    E[j] = generarEstado()
    if P[j]+d > 50:
        print("no avanza, necesita", 50-P[j])
    elif P[j]+d in V[1-j]:
        P[j] += d
        if M[j][2] > 0:
            M[j][2] -= 1
            print("avanza y bota un tesoro por pisar casilla visitada")
        else:
            P[j] = P[j]-10 if P[j] > 10 else 1
            print("retrocede")
    else:
        P[j] += d
        V[j].add(P[j])
        print("avanza")
        mostrarElemento(P[j], C)
        k = recogerElemento(E[j], P[j], C)
        if k != 0:
            M[j][k-1] += 1
            print("recogido")
    mostrarMensaje(j)
r1 = calcularRiqueza(M[0][0], M[0][1], M[0][2])
r2 = calcularRiqueza(M[1][0], M[1][1], M[1][2])
print("riqueza 1 =", r1, " riqueza 2 =", r2)
if r1 > r2: print("gano el jugador 1")
elif r2 > r1: print("gano el jugador 2")
else: print("empate")
