from random import *

# variables de los jugadores  [nombre, posicion, estado, armas, viveres, tesoros]
A = ["Jugador A", 1, "", 0, 0, 0]
B = ["Jugador B", 1, "", 0, 0, 0]
caminoA = []
caminoB = []


def asignarPosicionElementos():
    numeros = list(range(2, 51))
    shuffle(numeros)
    l1 = []
    l2 = []
    l3 = []
    for i in range(8):
        l1.append(numeros.pop())
        l2.append(numeros.pop())
        l3.append(numeros.pop())
    return (l1, l2, l3)
def LanzarDado():
    return choice([1, 2, 3, 4, 5, 6])
def generarEstado():
    return choice(["fortaleza", "hambre", "super-heroe"])
def mostrarElemento(posicion, coleccion):
    texto = "nada"
    for p in coleccion[0]:
        if p == posicion:
            texto = "armas"
    for p in coleccion[1]:
        if p == posicion:
            texto = "viveres"
    for p in coleccion[2]:
        if p == posicion:
            texto = "tesoros"
    print("Mira al piso y encuentra: " + texto)
def recogerElemento(estado, posicion, coleccion):
    tipo = 0
    if estado == "fortaleza":
        if coleccion[0].count(posicion) > 0:
            tipo = 1
    if estado == "hambre":
        if coleccion[1].count(posicion) > 0:
            tipo = 2
    if estado == "super-heroe":
        if coleccion[2].count(posicion) > 0:
            tipo = 3
    if tipo != 0:
        coleccion[tipo - 1].remove(posicion)
    return tipo
def mostrarMensaje(jugador):
    print(jugador[0] + " esta en el metro " + str(jugador[1]) + " con estado " + jugador[2])
def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros


cosas = asignarPosicionElementos()
print("armas", cosas[0])
print("viveres", cosas[1])
print("tesoros", cosas[2])
turno = 0
while A[1] < 50 and B[1] < 50:
    print("-------------------------------")
    if turno % 2 == 0:
        print("TURNO: Jugador A")
        dado = LanzarDado()
        print("El dado cayo en " + str(dado))
        A[1] += dado
        A[2] = generarEstado()
        if A[1] in caminoB:
            if A[5] >= 1:
                A[5] -= 1
                print("Casilla pisada! pero se desase de un tesoro y AVANZA")
            else:
                print("Casilla pisada! RETROCEDE 10 metros")
                if A[1] <= 10:
                    A[1] = 1
                else:
                    A[1] -= 10
            mostrarMensaje(A)
        else:
            print("AVANZA " + str(dado) + " metros")
            caminoA.append(A[1])
            mostrarMensaje(A)
            mostrarElemento(A[1], cosas)
            rec = recogerElemento(A[2], A[1], cosas)
            print("rec =", rec)
            if rec > 0:
                A[2 + rec] += 1
                print("Lo guarda en su mochila", A[3:])
    else:
        print("TURNO: Jugador B")
        dado = LanzarDado()
        print("El dado cayo en " + str(dado))
        B[1] += dado
        B[2] = generarEstado()
        if B[1] in caminoA:
            if B[5] >= 1:
                B[5] -= 1
                print("Casilla pisada! pero se desase de un tesoro y AVANZA")
            else:
                print("Casilla pisada! RETROCEDE 10 metros")
                if B[1] <= 10:
                    B[1] = 1
                else:
                    B[1] -= 10
            mostrarMensaje(B)
        else:
            print("AVANZA " + str(dado) + " metros")
            caminoB.append(B[1])
            mostrarMensaje(B)
            mostrarElemento(B[1], cosas)
            rec = recogerElemento(B[2], B[1], cosas)
            print("rec =", rec)
            if rec > 0:
                B[2 + rec] += 1
                print("Lo guarda en su mochila", B[3:])
    turno += 1

print("===== GAME OVER =====")
ra = calcularRiqueza(A[3], A[4], A[5])
rb = calcularRiqueza(B[3], B[4], B[5])
print("Riqueza del Jugador A: $" + str(ra))
print("Riqueza del Jugador B: $" + str(rb))
if ra == rb:
    print("Nadie gana es un empate")
if ra > rb:
    print("El ganador es el Jugador A")
if ra < rb:
    print("El ganador es el Jugador B")
