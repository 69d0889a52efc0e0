import os
import random

juego = {}

def asignarPosicionElementos():
    c = random.sample(range(2, 50), 24)
    return {"armas": c[0:8], "viveres": c[8:16], "tesoros": c[16:24]}

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(1, 3) * -1

def mostrarElemento(posicion, coleccion):
    for nombre in coleccion:
        if posicion in coleccion[nombre]:
            print("La casilla guarda:", nombre)
            return
    print("La casilla esta vacia")

def recogerElemento(estado, posicion, coleccion):
    nombre = list(coleccion)[-estado - 1]
    if posicion in coleccion[nombre]:
        coleccion[nombre].remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    e = juego["estado" + jugador]
    print("Jugador", jugador, "| posicion", juego["pos" + jugador], "| estado",
          ("fortaleza", "hambre", "super heroe")[-e - 1], "(" + str(e) + ")")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def lanzar(j, rival):
    d = LanzarDado()
    p = juego["pos" + j] + d
    print("Jugador", j, "obtuvo", d)
    juego["estado" + j] = generarEstado()
    if p > 50:
        p = 100 - p
        print("Avanza, choca con la pared y rebota a la", p)
    else:
        print("Avanza a la", p)
    if p in juego["vis" + rival]:
        print("Esa ya la visito", rival)
        if juego["inv" + j][2] > 0 and input("a) dar un tesoro  b) retroceder -> ").lower() == "a":
            juego["inv" + j][2] -= 1
            print("Dio un tesoro")
        else:
            p = max(1, p - 10)
            print("Retrocede a la", p)
    else:
        juego["vis" + j].append(p)
        mostrarElemento(p, premios)
        t = recogerElemento(juego["estado" + j], p, premios)
        if t != 0:
            juego["inv" + j][t - 1] += 1
            print("Recoge", list(premios)[t - 1])
    juego["pos" + j] = p
    mostrarMensaje(j)

os.system("cls")
for j in "AB":
    juego["pos" + j] = 1
    juego["inv" + j] = [0, 0, 0]
    juego["vis" + j] = []
premios = asignarPosicionElementos()
j, rival = "A", "B"
while juego["posA"] != 50 and juego["posB"] != 50:
    op = input("\nTURNO " + j + "   1) Ver mochila   2) Ver premios   otra tecla) Lanzar: ")
    if op == "1":
        print("armas, viveres, tesoros =", juego["inv" + j])
    if op == "2":
        print(premios)
    lanzar(j, rival)
    j, rival = rival, j
total = {}
for j in "AB":
    a, v, t = juego["inv" + j]
    total[j] = calcularRiqueza(a, v, t)
    print("Jugador", j, "con", a, "armas,", v, "viveres,", t, "tesoros tiene riqueza", total[j])
if total["A"] == total["B"]:
    print("HAY EMPATE")
else:
    print("GANA EL JUGADOR", max(total, key=total.get))
