from random import *

def asignarPosicionElementos():
    armas = []
    viveres = []
    tesoros = []
    for i in range(1, 8):
        for l in (armas, viveres, tesoros):
            x = randint(2, 50)
            while x in armas + viveres + tesoros:
                x = randint(2, 50)
            l.append(x)
    return armas, viveres, tesoros
def LanzarDado():
    return randrange(6) + 1
def generarEstado():
    return randint(-3, -1)
def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]: print("elemento: armas")
    elif posicion in coleccion[1]: print("elemento: viveres")
    elif posicion in coleccion[2]: print("elemento: tesoros")
    else: print("elemento: ninguno")
def recogerElemento(estado, posicion, coleccion):
    for k in (1, 2, 3):
        if estado == -k and posicion in coleccion[k-1]:
            coleccion[k-1].remove(posicion)
            return k
    return 0
def mostrarMensaje(jugador):
    print("jugador", jugador+1, "estado:", E[jugador], "posicion:", P[jugador])
def calcularRiqueza(armas, viveres, tesoros):
    return (armas/2+1)*100+0.5*viveres+tesoros

c = asignarPosicionElementos()
print("armas en", c[0])
print("viveres en", c[1])
print("tesoros en", c[2])
P = [1, 1]
E = [0, 0]
V = [[], []]
R = [[], []]
n = 0
while 50 not in P:
    j = n % 2
    n = n + 1
    d = LanzarDado()
    E[j] = generarEstado()
    print("------------\nturno: jugador", j+1, "\ndado:", d)
    if P[j] + d <= 50:
        P[j] += d
        if P[j] not in V[1-j]:
            print("avanza")
            V[j].append(P[j])
            mostrarElemento(P[j], c)
            R[j].append(recogerElemento(E[j], P[j], c))
            print("recogido:", R[j][-1])
        elif 3 in R[j]:
            R[j].remove(3)
            print("avanza, pierde un tesoro")
        else:
            P[j] = max(P[j]-10, 1)
            print("retrocede")
    else:
        print("no avanza")
    mostrarMensaje(j)
w = [calcularRiqueza(r.count(1), r.count(2), r.count(3)) for r in R]
print("riqueza 1:", w[0], " riqueza 2:", w[1])
if w[0] > w[1]: print("ganador: jugador 1")
elif w[0] < w[1]: print("ganador: jugador 2")
else: print("empate")
