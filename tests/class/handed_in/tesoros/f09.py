import random as rd

def asignarPosicionElementos():
    s = []
    while len(s) < 24:
        x = rd.randint(2, 49)
        if s.count(x) == 0:
            s += [x]
    return (sorted(s[:8]), sorted(s[8:16]), sorted(s[16:]))

def LanzarDado():
    return rd.randint(1, 6)

def generarEstado():
    return rd.randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
    t = "--"
    for nom, l in zip(("arma", "viveres", "tesoro"), coleccion):
        if posicion in l:
            t = nom
    print(t.ljust(9), end="|")

def recogerElemento(estado, posicion, coleccion):
    l = coleccion[~estado]
    if posicion in l:
        del l[l.index(posicion)]
        return ~estado + 1
    return 0

def mostrarMensaje(jugador):
    print(str(P[jugador]).rjust(4), "|", ("fortaleza", "hambre", "superheroe")[~E[jugador]].ljust(10), end="|")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + .5 * viveres + tesoros

def simular():
    global P, E
    P, E = [1, 1], [-1, -1]
    C = asignarPosicionElementos()
    M = [[0, 0, 0], [0, 0, 0]]
    V = [None] * 51
    print("jug|dado|accion        |elemento | pos | estado    | A V T")
    k = 1
    while P[k] != 50:
        k = 1 - k
        d = LanzarDado()
        E[k] = generarEstado()
        n = P[k] + d
        if n > 50:
            n, acc = P[k], "espera"
        elif V[n] != 1 - k:
            V[n], acc = k, "avanza"
        elif M[k][2]:
            M[k][2] -= 1
            acc = "avanza (paga)"
        else:
            n, acc = max(1, n - 10), "retrocede"
        P[k] = n
        print(" %d | %d  |%-14s" % (k + 1, d, acc), end="|")
        mostrarElemento(n, C)
        if acc == "avanza":
            r = recogerElemento(E[k], n, C)
            if r:
                M[k][r - 1] += 1
        mostrarMensaje(k)
        print("", *M[k])
    R = [calcularRiqueza(m[0], m[1], m[2]) for m in M]
    print("riqueza jug 1:", R[0])
    print("riqueza jug 2:", R[1])
    print("ganador:", "ninguno (empate)" if R[0] == R[1] else "jug " + str(1 + (R[1] > R[0])))

op = ""
while op != "0":
    op = input("\n[1] Ayuda\n[2] Simular partida\n[0] Salir\n>> ").strip()
    if op == "1":
        print("Cada fila de la tabla es una jugada. A V T es lo que lleva cargado.")
    elif op == "2":
        simular()
