from random import *
# Supuestos: si me paso del 50 reboto. Al retroceder no se recoge nada.
# Si tengo un tesoro siempre lo uso.

def asignarPosicionElementos():
    l = list(range(2, 51))
    shuffle(l)
    return (l[0:8], l[8:16], l[16:24])
def LanzarDado():
    return choice(range(1, 7))
def generarEstado():
    return choice((-1, -2, -3))
def tipo(p, c):
    return 1 if p in c[0] else 2 if p in c[1] else 3 if p in c[2] else 0
def mostrarElemento(p, c):
    print("  elemento:", ("ninguno", "armas", "viveres", "tesoros")[tipo(p, c)])
def recogerElemento(e, p, c):
    t = tipo(p, c)
    if t + e == 0:
        c[t-1].remove(p)
        return t
    return 0
def mostrarMensaje(j):
    print("  nueva posicion", P[j], "estado", E[j])
def calcularRiqueza(a, v, t):
    return (a/2 + 1)*100 + v*0.5 + t

C = asignarPosicionElementos()
P = [1, 1]
E = [0, 0]
V = [{1}, {1}]
I = [[0, 0, 0], [0, 0, 0]]
k = 0
while 50 not in P and k < 1000:
    j = k % 2
    k += 1
    d = LanzarDado()
    print("JUGADOR", j+1, "dado", d)
    p = P[j] + d
    if p > 50:
        p = 100 - p
    libre = p not in V[0] | V[1]
    if p in V[1-j] and I[j][2] == 0:
        p = p - 10 if p > 10 else 1
        print("  retrocede")
    elif p in V[1-j]:
        I[j][2] -= 1
        print("  deja un tesoro y avanza")
    else:
        print("  avanza")
    P[j] = p
    E[j] = generarEstado()
    mostrarMensaje(j)
    mostrarElemento(p, C)
    print("@recreo", j+1, d, p, E[j], tipo(p, C))
    if libre:
        t = recogerElemento(E[j], p, C)
        if t != 0:
            I[j][t-1] += 1
    V[j].add(p)
R = [calcularRiqueza(i[0], i[1], i[2]) for i in I]
print("riquezas", R)
if R[0] != R[1]:
    print("gana el jugador", R.index(max(R)) + 1)
    print("@recreo winner", R.index(max(R)) + 1)
else:
    print("empate")
    print("@recreo draw")
