import random

def asignarPosicionElementos():
    usadas = []
    while len(usadas) < 24:
        n = random.randrange(2, 51)
        if n not in usadas:
            usadas.append(n)
    return [usadas[:8], usadas[8:16], usadas[16:]]

def LanzarDado():
    cara = random.randrange(1, 7)
    return cara

def generarEstado():
    e = random.randrange(1, 4)
    return -e

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("Se ve un arma")
    elif posicion in coleccion[1]:
        print("Se ven viveres")
    elif posicion in coleccion[2]:
        print("Se ve un tesoro")
    else:
        print("No se ve nada")

def recogerElemento(estado, posicion, coleccion):
    pass

def mostrarMensaje(jugador):
    if jugador[2] == -1:
        e = "fortaleza"
    elif jugador[2] == -2:
        e = "hambre"
    else:
        e = "super heroe"
    print(jugador[0], "posicion", jugador[1], "estado", e)

uno = ["Jugador 1", 1, 0]
dos = ["Jugador 2", 1, 0]
tablero = asignarPosicionElementos()
actual = uno
fin = False
print("ACUMULA TESOROS version 1")
while not fin:
    print()
    print("Turno:", actual[0])
    input("lanzar> ")
    d = LanzarDado()
    print("Dado:", d)
    if actual[1] + d <= 50:
        actual[1] = actual[1] + d
        print("Avanza", d, "metros")
    else:
        print("Se queda")
    actual[2] = generarEstado()
    mostrarElemento(actual[1], tablero)
    mostrarMensaje(actual)
    if actual[1] == 50:
        fin = True
    elif actual is uno:
        actual = dos
    else:
        actual = uno
print(actual[0], "llego al final")
