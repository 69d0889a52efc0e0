from random import randint, shuffle

# jugador = [numero, casilla, estado, armas, viveres, tesoros, visitadas]

def asignarPosicionElementos():
    todas = [i for i in range(2, 51)]
    shuffle(todas)
    return todas[0:8], todas[8:16], todas[16:24]

def LanzarDado():
    return randint(1, 6)

def generarEstado():
    return randint(1, 3) * -1

def codigo(c, A, V, T):
    if c in A: return 1
    elif c in V: return 2
    elif c in T: return 3
    else: return 0

def mostrarElemento(c, A, V, T):
    print(">> Aqui hay", ["puro aire", "un arma", "viveres", "un tesoro"][codigo(c, A, V, T)])

def recogerElemento(e, c, A, V, T):
    k = codigo(c, A, V, T)
    if k == abs(e):
        [A, V, T][k - 1].remove(c)
        return k
    return 0

def mostrarMensaje(jug):
    print(">> Jugador %d, casilla %d, estado %s" % (jug[0], jug[1], ["super heroe", "hambre", "fortaleza"][jug[2] + 3]))

def calcularRiqueza(a, v, t):
    return (a / 2 + 1) * 100 + 0.5 * v + t

def retroceder(c):
    pasos = 0
    while pasos < 10:
        if c > 1:
            c = c - 1
            pasos = pasos + 1
    return c

def jugar(jug, otro):
    input("Le toca al jugador %d (enter)" % jug[0])
    d = LanzarDado()
    print(">> El dado dice", d)
    c = jug[1] + d
    e = 0
    r = 0
    if c < 51:
        if c in otro[6]:
            print(">> Huellas del enemigo!")
            if jug[5] > 0:
                jug[5] -= 1
                print(">> Lo sobornas con un tesoro")
            else:
                c = retroceder(c)
                print(">> Para atras")
        else:
            print(">> Para adelante")
        jug[1] = c
        jug[2] = generarEstado()
        mostrarMensaje(jug)
        mostrarElemento(c, A, V, T)
        e = codigo(c, A, V, T)
        if not (c in jug[6] or c in otro[6]):
            r = recogerElemento(jug[2], c, A, V, T)
            if r != 0:
                jug[2 + r] += 1
                print(">> A la bolsa")
        jug[6].append(c)
    else:
        print(">> Necesitas el numero exacto")
    print("@recreo", jug[0], d, jug[1], jug[2], e, r)

A, V, T = asignarPosicionElementos()
print("Mapa:", *[codigo(c, A, V, T) for c in range(1, 51)])
p1 = [1, 1, -1, 0, 0, 0, [1]]
p2 = [2, 1, -1, 0, 0, 0, [1]]
for ronda in range(500):
    jugar(p1, p2)
    if p1[1] == 50: break
    jugar(p2, p1)
    if p2[1] == 50: break

r1 = calcularRiqueza(p1[3], p1[4], p1[5])
r2 = calcularRiqueza(p2[3], p2[4], p2[5])
if r1 > r2:
    print("El jugador 1 le gana al jugador 2 por", r1, "a", r2)
elif r1 < r2:
    print("El jugador 2 le gana al jugador 1 por", r2, "a", r1)
else:
    print("Empate a", r1)
