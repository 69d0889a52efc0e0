import random as rd

def asignarPosicionElementos():
    usados = [1]
    c = [[], [], []]
    for k in range(3):
        for i in range(8):
            n = 1
            while n in usados:
                n = rd.randint(2, 49)
            usados.append(n)
            c[k].append(n)
        c[k].sort()
    return c

def LanzarDado():
    return int(rd.random() * 6) + 1

def generarEstado():
    n = rd.randint(1, 3)
    if n == 1:
        return -1
    if n == 2:
        return -2
    if n == 3:
        return -3

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("elemento = armas (1)")
    elif posicion in coleccion[1]:
        print("elemento = viveres (2)")
    elif posicion in coleccion[2]:
        print("elemento = tesoros (3)")
    else:
        print("elemento = no hay")

def recogerElemento(estado, posicion, coleccion):
    r = 0
    if posicion in coleccion[0]:
        if estado == -1:
            r = 1
    if posicion in coleccion[1]:
        if estado == -2:
            r = 2
    if posicion in coleccion[2]:
        if estado == -3:
            r = 3
    if r != 0:
        coleccion[r - 1].remove(posicion)
    return r

def mostrarMensaje(jugador):
    if jugador == 1:
        print("J1 estado =", ej1, "posicion =", pj1)
    else:
        print("J2 estado =", ej2, "posicion =", pj2)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def turno1():
    global pj1, ej1
    d = LanzarDado()
    print("\nturno = J1   dado =", d)
    ej1 = generarEstado()
    if pj1 + d > 50:
        print("se queda donde esta")
        return
    pj1 += d
    if camino[pj1] == "J2":
        if inv1[3] > 0 and input("1=pagar tesoro 0=ir atras: ") == "1":
            inv1[3] -= 1
            print("avanza pagando")
        else:
            print("retrocede 10")
            pj1 -= 10
            if pj1 <= 0:
                pj1 = 1
    else:
        print("avanza", d)
        camino[pj1] = "J1"
        mostrarElemento(pj1, elementos)
        r = recogerElemento(ej1, pj1, elementos)
        inv1[r] += 1
        print("recogido =", r)

def turno2():
    global pj2, ej2
    d = LanzarDado()
    print("\nturno = J2   dado =", d)
    ej2 = generarEstado()
    if pj2 + d > 50:
        print("se queda donde esta")
        return
    pj2 += d
    if camino[pj2] == "J1":
        if inv2[3] > 0 and input("1=pagar tesoro 0=ir atras: ") == "1":
            inv2[3] -= 1
            print("avanza pagando")
        else:
            print("retrocede 10")
            pj2 -= 10
            if pj2 <= 0:
                pj2 = 1
    else:
        print("avanza", d)
        camino[pj2] = "J2"
        mostrarElemento(pj2, elementos)
        r = recogerElemento(ej2, pj2, elementos)
        inv2[r] += 1
        print("recogido =", r)

seguir = "S"
while seguir == "S":
    pj1 = 1
    pj2 = 1
    inv1 = [0, 0, 0, 0]
    inv2 = [0, 0, 0, 0]
    camino = [""] * 51
    elementos = asignarPosicionElementos()
    print("armas en", elementos[0])
    print("viveres en", elementos[1])
    print("tesoros en", elementos[2])
    print("estados: -1 fortaleza, -2 hambre, -3 superheroe")
    while True:
        turno1()
        mostrarMensaje(1)
        if pj1 == 50:
            break
        turno2()
        mostrarMensaje(2)
        if pj2 == 50:
            break
    x = calcularRiqueza(inv1[1], inv1[2], inv1[3])
    y = calcularRiqueza(inv2[1], inv2[2], inv2[3])
    print("\nriqueza J1 =", x, "  riqueza J2 =", y)
    if x > y:
        print("ganador = J1")
    if y > x:
        print("ganador = J2")
    if x == y:
        print("no hay ganador, iguales")
    seguir = input("otra partida? S/N ").upper()
