# -*- coding: utf-8 -*-
# Le agregué el dibujo del dado y de la pista para que se vea mejor
import random

CARAS = {1: ["     ", "  o  ", "     "], 2: ["o    ", "     ", "    o"],
         3: ["o    ", "  o  ", "    o"], 4: ["o   o", "     ", "o   o"],
         5: ["o   o", "  o  ", "o   o"], 6: ["o   o", "o   o", "o   o"]}
VERDE = "\033[92m"
ROJO = "\033[91m"
NORMAL = "\033[0m"

def asignarPosicionElementos():
    pista = list("A" * 8 + "V" * 8 + "T" * 8 + "." * 25)
    random.shuffle(pista)
    return [[i + 2 for i in range(49) if pista[i] == letra] for letra in "AVT"]

def LanzarDado():
    return random.choice(list(CARAS))

def generarEstado():
    return random.randint(1, 3) - 4

def mostrarElemento(posicion, coleccion):
    for lista, nombre in zip(coleccion, ["⚔ arma", "🍞 víveres", "💎 tesoro"]):
        if posicion in lista:
            print("En el suelo:", nombre)

def recogerElemento(estado, posicion, coleccion):
    n = abs(estado)
    if posicion not in coleccion[n - 1]:
        return 0
    coleccion[n - 1].remove(posicion)
    return n

def mostrarMensaje(jugador):
    e = ["fortaleza", "hambre", "súper-héroe"][abs(est[jugador]) - 1]
    print(jugador, "➜ casilla", pos[jugador], "·", e)

def calcularRiqueza(armas, viveres, tesoros):
    return 100 * (armas / 2 + 1) + viveres * 0.5 + tesoros

def dibujarDado(n):
    print("┌───────┐")
    print("│", CARAS[n][0], "│")
    print("│", CARAS[n][1], "│  dado =", n)
    print("│", CARAS[n][2], "│")
    print("└───────┘")

def dibujarPista():
    fila = ["."] * 50
    for k in range(3):
        for p in objetos[k]:
            fila[p - 1] = "AVT"[k]
    print(" " * (pos["Gato"] - 1) + "G")
    print("".join(fila))
    print(" " * (pos["Perro"] - 1) + "P")

objetos = asignarPosicionElementos()
pos = {"Gato": 1, "Perro": 1}
est = {}
saco = {"Gato": [0, 0, 0], "Perro": [0, 0, 0]}
dueno = [""] * 51
print("★ ACUMULA-TESOROS: Gato vs Perro ★   (A=arma V=víveres T=tesoro)")
dibujarPista()
auto = input("¿Modo automático? (s/n) ").lower().startswith("s")
quien = "Gato"
while 50 not in pos.values():
    print("\n♦ Turno de", quien)
    if not auto:
        input("ENTER para tirar ")
    n = LanzarDado()
    dibujarDado(n)
    est[quien] = generarEstado()
    llega = pos[quien] + n
    if llega > 50:
        print("Choca con la pared del fondo y no se mueve")
    elif dueno[llega] in ("", quien):
        print(VERDE + "Avanza" + NORMAL)
        dueno[llega] = quien
        pos[quien] = llega
        mostrarElemento(llega, objetos)
        r = recogerElemento(est[quien], llega, objetos)
        if r > 0:
            saco[quien][r - 1] += 1
            print("¡Al saco! Recogió", ["un arma", "víveres", "un tesoro"][r - 1])
    else:
        print("Esta casilla ya la visitó", dueno[llega])
        if saco[quien][2] > 0 and (auto or input("¿Sueltas un tesoro? (s/n) ").lower().startswith("s")):
            saco[quien][2] -= 1
            pos[quien] = llega
            print(VERDE + "Suelta un tesoro y avanza" + NORMAL)
        else:
            pos[quien] = max(1, llega - 10)
            print(ROJO + "Retrocede" + NORMAL)
    mostrarMensaje(quien)
    dibujarPista()
    quien = "Perro" if quien == "Gato" else "Gato"

g = calcularRiqueza(saco["Gato"][0], saco["Gato"][1], saco["Gato"][2])
p = calcularRiqueza(saco["Perro"][0], saco["Perro"][1], saco["Perro"][2])
print("\nRiqueza Gato: $", g)
print("Riqueza Perro: $", p)
if g > p:
    print("🏆 Gana Gato")
elif p > g:
    print("🏆 Gana Perro")
else:
    print("Empate")
