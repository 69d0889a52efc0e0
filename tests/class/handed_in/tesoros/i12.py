# -*- coding: utf-8 -*-
# Deber: juego de los tesoros
from random import randint, choice


def asignarPosicionElementos():
    A = [randint(1, 50) for i in range(8)]
    V = [randint(1, 50) for i in range(8)]
    T = [randint(1, 50) for i in range(8)]
    return [A, V, T]

def LanzarDado():
    return choice([1, 2, 3, 4, 5, 6])

def generarEstado():
    return choice(["fortaleza", "hambre", "super-heroe"])

def mostrarElemento(posicion, coleccion):
    A, V, T = coleccion
    if posicion in A: print("\tVes un arma en el piso")
    if posicion in V: print("\tVes víveres en el piso")
    if posicion in T: print("\tVes un tesoro en el piso")

def recogerElemento(estado, posicion, coleccion):
    i = ["fortaleza", "hambre", "super-heroe"].index(estado)
    if coleccion[i].count(posicion) == 0:
        return 0
    coleccion[i].remove(posicion)
    return i + 1

def mostrarMensaje(jugador):
    print("\tAhora estás en la casilla", jugador["casilla"], "y tu estado es", jugador["estado"])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros


def jugar():
    tablero = asignarPosicionElementos()
    print("Armas en:", sorted(tablero[0]))
    print("Víveres en:", sorted(tablero[1]))
    print("Tesoros en:", sorted(tablero[2]))
    cola = []
    for n in ["Jugador 1", "Jugador 2"]:
        cola.append(dict(id=n, casilla=1, estado="", cosas=[0, 0, 0], ruta=[]))
    todos = cola[:]

    while cola[1]["casilla"] != 50:
        p = cola.pop(0)
        input(p["id"] + ", es tu turno. Pulsa Enter ")
        x = LanzarDado()
        p["estado"] = generarEstado()
        print("\tSacaste", x)
        c = p["casilla"] + x
        if c > 50:
            print("\tTe pasas del final, espera otro turno")
        elif c in cola[0]["ruta"]:
            print("\tUps, tu oponente ya visitó la", c)
            if p["cosas"][2] and input("\tEscribe T para dejar un tesoro o R para retroceder: ").upper() == "T":
                p["cosas"][2] -= 1
                p["casilla"] = c
                p["ruta"].append(c)
                print("\tDejaste un tesoro, te quedas")
            else:
                p["casilla"] = max(c - 10, 1)
                print("\tRetrocedes")
        else:
            print("\tAvanzas")
            p["casilla"] = c
            p["ruta"].append(c)
            mostrarElemento(c, tablero)
            k = recogerElemento(p["estado"], c, tablero)
            if k > 0:
                p["cosas"][k - 1] += 1
                print("\tConseguiste", ("un arma", "víveres", "un tesoro")[k - 1])
        mostrarMensaje(p)
        cola.append(p)

    R = []
    for p in todos:
        R.append(calcularRiqueza(*p["cosas"]))
        print(p["id"], "- riqueza:", R[-1])
    if R[0] != R[1]:
        print("Ha ganado el", todos[R.index(max(R))]["id"], "!!!")
    else:
        print("Nadie gana, es empate")


otra = "s"
while otra == "s":
    jugar()
    otra = input("¿Jugar otra vez? (s/n) ")
print("Gracias por jugar")
