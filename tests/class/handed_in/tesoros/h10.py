import random as rd

def asignarPosicionElementos():
    t = [1]*8 + [2]*8 + [3]*8 + [0]*25
    rd.shuffle(t)
    return [[i+2 for i in range(49) if t[i] == k] for k in (1, 2, 3)]

def LanzarDado():
    return rd.randint(1, 6)

def generarEstado():
    return rd.randint(1, 3) * -1

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("hay arma", end="; ")
    elif posicion in coleccion[1]:
        print("hay viveres", end="; ")
    elif posicion in coleccion[2]:
        print("hay tesoro", end="; ")
    else:
        print("sin elemento", end="; ")

def recogerElemento(estado, posicion, coleccion):
    k = abs(estado)
    if coleccion[k-1].count(posicion) == 0:
        return 0
    del coleccion[k-1][coleccion[k-1].index(posicion)]
    return k

def mostrarMensaje(jugador):
    print("pos", P[jugador], end="; ")
    print(["fortaleza", "hambre", "superheroe"][abs(E[jugador])-1], end="; ")

def calcularRiqueza(armas, viveres, tesoros):
    return ((armas/2)+1)*100 + (0.5*viveres) + tesoros

def jugar(j):
    d = LanzarDado()
    print("J" + str(j+1), "dado", d, end="; ")
    E[j] = generarEstado()
    if P[j]+d > 50:
        print("excede, quieto", end="; ")
        mostrarMensaje(j)
        return
    P[j] += d
    if P[j] in V[1-j]:
        if B[j][2] >= 1:
            B[j][2] -= 1
            print("avanza y cede tesoro", end="; ")
        else:
            print("choca en", P[j], "y retrocede", end="; ")
            P[j] = P[j]-10 if P[j] > 10 else 1
        mostrarMensaje(j)
        return
    V[j].add(P[j])
    print("avanza", end="; ")
    mostrarMensaje(j)
    mostrarElemento(P[j], C)
    x = recogerElemento(E[j], P[j], C)
    if x:
        B[j][x-1] += 1
        print("recoge tipo", x, end="")

P = [1, 1]
E = [0, 0]
V = [set(), set()]
B = [[0, 0, 0], [0, 0, 0]]
C = asignarPosicionElementos()
print(C)
n = 0
while max(P) < 50:
    jugar(n % 2)
    print()
    n += 1
R = [calcularRiqueza(b[0], b[1], b[2]) for b in B]
print("J1", B[0], "riqueza", R[0])
print("J2", B[1], "riqueza", R[1])
if R[0] != R[1]:
    print("gana J" + str(R.index(max(R))+1))
else:
    print("empate")
