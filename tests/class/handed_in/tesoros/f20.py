import random as azar

COSAS = ["", "armas", "viveres", "tesoros"]

def asignarPosicionElementos():
    pasillo = [1] * 8 + [2] * 8 + [3] * 8 + [0] * 25
    azar.shuffle(pasillo)
    res = [[], [], []]
    for i in range(49):
        if pasillo[i] != 0:
            res[pasillo[i] - 1].append(i + 2)
    return res

def LanzarDado():
    return azar.randint(1, 6)

def generarEstado():
    return azar.randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    for n in range(1, 4):
        if posicion in coleccion[n - 1]:
            print("Las camaras muestran que hay", COSAS[n])

def recogerElemento(estado, posicion, coleccion):
    n = estado * -1
    if coleccion[n - 1].count(posicion) == 1:
        coleccion[n - 1].remove(posicion)
        return n
    return 0

def mostrarMensaje(jugador):
    e = "fortaleza hambre super-heroe".split()[-estados[jugador] - 1]
    print("El corredor", jugador + 1, "se planta en la casilla", metros[jugador], "sintiendo", e)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def estadisticas():
    print("-------- pausa comercial --------")
    for i in (0, 1):
        print("Corredor", i + 1, "lleva", sum(botin[i]), "objetos")
        print("   consigue uno cada", round(tiros / 2 / sum(botin[i]), 1), "tiros")
    print("---------------------------------")

metros = [1, 1]
estados = [-1, -1]
botin = [[0, 0, 0], [0, 0, 0]]
historial = []
tiros = 0
premios = asignarPosicionElementos()
input("Buenas noches querido publico! Enter para empezar la transmision")
while max(metros) < 50:
    c = tiros % 2
    d = LanzarDado()
    tiros += 1
    print("\nLanza el corredor", c + 1, "y es un", d)
    n = metros[c] + d
    estados[c] = generarEstado()
    if n > 50:
        print("Se fue larga! no se mueve")
    elif (1 - c, n) not in historial:
        historial.append((c, n))
        metros[c] = n
        print("Avanza señores")
        mostrarElemento(n, premios)
        p = recogerElemento(estados[c], n, premios)
        if p:
            botin[c][p - 1] += 1
            print("Y recoge", COSAS[p])
    elif botin[c][2] >= 1:
        botin[c][2] -= 1
        metros[c] = n
        print("Avanza pero le cuesta un tesoro")
    else:
        metros[c] = n - 10 if n > 10 else 1
        print("Casilla repetida, retrocede, que dolor")
    mostrarMensaje(c)
    if tiros % 20 == 0:
        estadisticas()
f = [calcularRiqueza(b[0], b[1], b[2]) for b in botin]
print("\nRiqueza del corredor 1:", f[0], "- Riqueza del corredor 2:", f[1])
if f[0] != f[1]:
    print("Gana el corredor", f.index(max(f)) + 1)
else:
    print("Empate señores")
