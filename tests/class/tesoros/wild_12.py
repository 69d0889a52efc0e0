# -*- coding: cp1252 -*-
import random, os

def asignarPosicionElementos():
    s = set()
    while len(s) < 24:
        s.add(random.randint(2, 50))
    s = list(s)
    random.shuffle(s)
    return {1: s[:8], 2: s[8:16], 3: s[16:]}

def LanzarDado():
    return random.choice("123456")

def generarEstado():
    return random.choices([-1, -2, -3])[0]

def mostrarElemento(posicion, coleccion):
    for k, nombre in (1, "armas"), (2, "víveres"), (3, "tesoros"):
        if posicion in coleccion[k]:
            print("Objeto:", nombre)
            return k
    print("Objeto: ninguno")
    return 0

def recogerElemento(estado, posicion, coleccion):
    return -estado if posicion in coleccion[-estado] else 0

def mostrarMensaje(jugador):
    print(nombres[jugador], "-> casilla", historial[jugador][-1], "/ estado", estado)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

nombres = [input("¿Cómo se llama el primer jugador? "), input("¿Y el segundo? ")]
objetos = asignarPosicionElementos()
historial = [[1], [1]]
botin = [{1: 0, 2: 0, 3: 0}, {1: 0, 2: 0, 3: 0}]
t = 0
while historial[0][-1] < 50 and historial[1][-1] < 50 and t < 1000:
    j = t % 2
    t = t + 1
    os.system("cls")
    print(objetos)
    while input(nombres[j] + ", escribe T para tirar: ").upper() != "T":
        print("¡Dije T!")
    dado = int(LanzarDado())
    print("Salió", dado)
    casilla = historial[j][-1] + dado
    if casilla >= 50:
        casilla = 50
    if casilla not in historial[j - 1]:
        print("Avanzas")
    elif botin[j][3] > 0 and input("¿Prefieres retroceder (R) o dejar un tesoro (D)? ").upper() == "D":
        botin[j][3] -= 1
        print("Avanzas")
    else:
        casilla = max(casilla - 10, 1)
        print("Retrocedes")
    nueva = casilla not in historial[0] + historial[1]
    historial[j].append(casilla)
    estado = generarEstado()
    mostrarMensaje(j)
    k = mostrarElemento(casilla, objetos)
    if nueva and recogerElemento(estado, casilla, objetos):
        botin[j][k] += 1
        objetos[k].remove(casilla)
        print("¡Es tuyo!")
    print("@recreo", (j + 1, dado, casilla, estado, k))

total = [calcularRiqueza(b[1], b[2], b[3]) for b in botin]
for j in 0, 1:
    print(nombres[j], "acumuló", total[j])
if total[0] == total[1]:
    print("Nadie gana")
    print("@recreo draw")
else:
    g = total.index(max(total))
    print("Ganó", nombres[g])
    print("@recreo winner", g + 1)
