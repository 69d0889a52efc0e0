# -*- coding: cp1252 -*-
import random
import os
import winsound

estados = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
elementos = ["ninguno", "armas", "víveres", "tesoros"]

def asignarPosicionElementos():
    l = range(2, 51)
    random.shuffle(l)
    return [l[0:8], l[8:16], l[16:24]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice(estados.keys())

def mostrarElemento(posicion, coleccion):
    for i in xrange(3):
        if posicion in coleccion[i]:
            print "Aquí hay", elementos[i + 1]
            return
    print "Casilla vacía"

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado - 1]:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    print jugador["nombre"], "está en la posición", jugador["pos"], "con estado", estados[jugador["estado"]]

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2.0 + 1) * 100 + 0.5 * viveres + tesoros

os.system("chcp 1252 > nul")
col = asignarPosicionElementos()
a = {"nombre": "Jugador 1", "pos": 1, "bolsa": [0, 0, 0, 0], "pisadas": []}
b = {"nombre": "Jugador 2", "pos": 1, "bolsa": [0, 0, 0, 0], "pisadas": []}
yo, otro = a, b
while a["pos"] <> 50 and b["pos"] <> 50:
    raw_input("\nTurno de " + yo["nombre"] + " (Enter)")
    d = LanzarDado()
    yo["estado"] = generarEstado()
    print "Dado:", d
    nueva = yo["pos"] + d
    if nueva > 50:
        print "No avanza, necesita el número exacto"
        nueva = yo["pos"]
    elif nueva not in otro["pisadas"]:
        print "Avanza"
        mostrarElemento(nueva, col)
        e = recogerElemento(yo["estado"], nueva, col)
        if e:
            winsound.Beep(900, 100)
            yo["bolsa"][e] += 1
            print "Recogió", elementos[e]
    elif yo["bolsa"][3] > 0:
        yo["bolsa"][3] -= 1
        print "Avanza y deja un tesoro para quedarse"
    else:
        print "Casilla visitada, retrocede 10"
        nueva = max(1, nueva - 10)
    yo["pos"] = nueva
    yo["pisadas"].append(nueva)
    mostrarMensaje(yo)
    yo, otro = otro, yo
ra = calcularRiqueza(*a["bolsa"][1:])
rb = calcularRiqueza(*b["bolsa"][1:])
print "Riqueza Jugador 1:", ra
print "Riqueza Jugador 2:", rb
print ["Empate", "Gana Jugador 1", "Gana Jugador 2"][cmp(ra, rb)]
os.system("pause")
