from random import *

def asignarPosicionElementos():
    l = list(range(2, 51))
    shuffle(l)
    return l[:8], l[8:16], l[16:24]

def LanzarDado():
    cara = randrange(1, 6)
    return cara

def generarEstado():
    return choice([-1, -2, -3])

def mostrarElemento(posicion, coleccion):
    que = "vacio"
    for nombre, lista in zip(["armas", "viveres", "tesoros"], coleccion):
        if posicion in lista:
            que = nombre
    print("   contenido:", que)

def recogerElemento(estado, posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i] and estado == -(i + 1):
            coleccion[i].remove(posicion)
            return i + 1
    return 0

def mostrarMensaje(jugador):
    print("   jugador %d esta en %d con %s" % (jugador + 1, P[jugador], ESTADOS[E[jugador]]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres / 2 + tesoros

ESTADOS = ["", "super-heroe", "hambre", "fortaleza"]
P = [1, 1]
E = [0, 0]
M = [[0, 0, 0], [0, 0, 0]]
V = [set(), set()]
C = asignarPosicionElementos()
print("Armas en", sorted(C[0]))
print("Viveres en", sorted(C[1]))
print("Tesoros en", sorted(C[2]))
ronda = 0
while 50 not in P:
    ronda += 1
    print("------ ronda", ronda, "------")
    for j in (0, 1):
        dado = LanzarDado()
        E[j] = generarEstado()
        print("jugador", j + 1, "lanza:", dado)
        if P[j] + dado > 50:
            print("   necesita", 50 - P[j], "exacto")
        else:
            P[j] += dado
            if P[j] not in V[1 - j]:
                print("   avanza")
                V[j].add(P[j])
                mostrarElemento(P[j], C)
                e = recogerElemento(E[j], P[j], C)
                if e:
                    M[j][e - 1] += 1
                    print("   recogido, ahora lleva", M[j])
            elif M[j][2] > 0:
                M[j][2] -= 1
                print("   avanza pero deja un tesoro")
            else:
                P[j] = max(1, P[j] - 10)
                print("   retrocede (ya visitada)")
        mostrarMensaje(j)
        if P[j] == 50:
            break
R = [calcularRiqueza(*m) for m in M]
print("riqueza jugador 1 =", R[0])
print("riqueza jugador 2 =", R[1])
if R[0] == R[1]:
    print("empate")
else:
    print("el ganador es el jugador", R.index(max(R)) + 1)
