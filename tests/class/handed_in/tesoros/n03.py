from random import randint, shuffle

# jugador = [nombre, posicion, estado, armas, viveres, tesoros]

def asignarPosicionElementos():
    l = list(range(2, 51))
    shuffle(l)
    return (l[0:8], l[8:16], l[16:24])

def lanzarDado():
    return randint(1, 6)

def generarEstado():
    return randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("  Encuentras un arma")
    elif posicion in coleccion[1]:
        print("  Encuentras viveres")
    elif posicion in coleccion[2]:
        print("  Encuentras un tesoro")
    else:
        print("  No hay nada aqui")

def recogerElemento(estado, posicion, coleccion):
    for k in (1, 2, 3):
        if estado == -k and posicion in coleccion[k - 1]:
            coleccion[k - 1].remove(posicion)
            return k
    return 0

def mostrarMensaje(jugador):
    print("  Nueva posicion: %d | Estado: %s" % (jugador[1], ["superheroe", "hambre", "fortaleza"][jugador[2] + 3]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros

def jugar():
    js = [[input("Primer jugador: "), 1, 0, 0, 0, 0], [input("Segundo jugador: "), 1, 0, 0, 0, 0]]
    vistas = [[], []]
    c = asignarPosicionElementos()
    i = 0
    while js[0][1] < 50 and js[1][1] < 50:
        j = js[i]
        d = lanzarDado()
        print("Juega", j[0])
        print("  El dado cae en", d)
        j[1] += d
        j[2] = generarEstado()
        if j[1] in vistas[1 - i]:
            if j[5] > 0 and input("  Casilla ya visitada. Sacrificas un tesoro? si/no: ").lower() in ("si", "s"):
                j[5] -= 1
                print("  Avanzas, pero con un tesoro menos")
            else:
                print("  Retrocedes porque el otro ya estuvo en la", j[1])
                j[1] = max(j[1] - 10, 1)
            mostrarMensaje(j)
        else:
            print("  Avanzas")
            vistas[i].append(j[1])
            mostrarMensaje(j)
            mostrarElemento(j[1], c)
            e = recogerElemento(j[2], j[1], c)
            if e > 0:
                j[2 + e] += 1
                print("  Lo guardas en la mochila")
        i = 1 - i
    r = [calcularRiqueza(j[3], j[4], j[5]) for j in js]
    print("-" * 30)
    print("Riqueza de", js[0][0], "=", r[0])
    print("Riqueza de", js[1][0], "=", r[1])
    if r[0] == r[1]:
        print("Quedaron empatados")
    else:
        print("El ganador es", js[r.index(max(r))][0])

otra = "si"
while otra in ("si", "s"):
    jugar()
    otra = input("Jugar de nuevo? si/no: ").lower()
print("Gracias por jugar")
