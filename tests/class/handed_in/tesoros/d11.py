import random as rd
import os

nombres = ["Explorador", "Aventurera"]
lugar = [1, 1]
animo = [-1, -1]
saco = [[0, 0, 0], [0, 0, 0]]
marcas = [None] * 51

def asignarPosicionElementos():
    coleccion = []
    usadas = []
    for tipo in range(3):
        lista = []
        for i in range(1, 8):
            p = rd.randint(2, 50)
            while p in usadas:
                p = rd.randint(2, 50)
            usadas.append(p)
            lista.append(p)
        coleccion.append(lista)
    return coleccion

def LanzarDado():
    return rd.randint(1, 6)

def generarEstado():
    return -rd.randint(1, 3)

def mostrarElemento(posicion, coleccion):
    for lista, texto in zip(coleccion, ("armas", "viveres", "tesoro")):
        if posicion in lista:
            print("Elemento a la vista:", texto)

def recogerElemento(estado, posicion, coleccion):
    tipo = estado * -1
    if posicion in coleccion[tipo - 1]:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0

def mostrarMensaje(jugador):
    print(nombres[jugador], "-> casillero", lugar[jugador], "/", ["super-heroe", "hambre", "fortaleza"][animo[jugador]])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros

os.system("cls")
mapa = asignarPosicionElementos()
print("MAPA")
for i in range(3):
    print(["Armas:", "Viveres:", "Tesoros:"][i], sorted(mapa[i]))
k = 0
while 50 not in lugar:
    input("\n>> " + nombres[k] + ", es tu turno")
    cara = LanzarDado()
    animo[k] = generarEstado()
    print("Cara del dado:", cara)
    meta = lugar[k] + cara
    if meta > 50:
        print("Sobra puntaje, permanece")
    elif marcas[meta] == 1 - k:
        if saco[k][2] >= 1:
            saco[k][2] -= 1
            lugar[k] = meta
            print("Avanza sacrificando un tesoro")
        else:
            lugar[k] = max(1, meta - 10)
            print("Retrocede")
    else:
        print("Avanza")
        lugar[k] = meta
        marcas[meta] = k
        mostrarElemento(meta, mapa)
        q = recogerElemento(animo[k], meta, mapa)
        if q != 0:
            saco[k][q - 1] += 1
            print("Lo guarda en el saco", saco[k])
    mostrarMensaje(k)
    k = 1 - k
total = [calcularRiqueza(s[0], s[1], s[2]) for s in saco]
for i in (0, 1):
    print(nombres[i], "riqueza", total[i])
print("Empate" if total[0] == total[1] else "Triunfa " + nombres[total.index(max(total))])
