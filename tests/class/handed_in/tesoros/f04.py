import random
import os

ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
NOMBRES = ["armas", "víveres", "tesoros"]

def asignarPosicionElementos():
    todo = [[], [], []]
    for lista in todo:
        for i in range(8):
            n = random.randint(2, 50)
            if n in todo[0] + todo[1] + todo[2]:
                i = i - 1
            else:
                lista.append(n)
    return todo

def LanzarDado():
    return random.randrange(6) + 1

def generarEstado():
    return random.choice(list(ESTADOS))

def mostrarElemento(posicion, coleccion):
    hay = [NOMBRES[i] for i in range(3) if posicion in coleccion[i]]
    print("Aquí hay:", hay[0] if hay else "nada")

def recogerElemento(estado, posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i] and estado + i + 1 == 0:
            coleccion[i].remove(posicion)
            return i + 1
    return 0

def mostrarMensaje(jugador):
    print("Ficha %s -> posición %d, estado %s" % (jugador, donde[jugador], ESTADOS[como[jugador]]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas // 2 + 1) * 100 + 0.5 * viveres + tesoros

def dibujar():
    linea = ""
    for c in range(1, 51):
        letra = "_"
        for i in range(3):
            if c in col[i]:
                letra = "avt"[i]
        linea += letra
    print(" " * (donde["X"] - 1) + "X")
    print(linea)
    print(" " * (donde["O"] - 1) + "O")

os.system("cls")
col = asignarPosicionElementos()
donde = {"X": 1, "O": 1}
como = {}
bolso = {"X": [0, 0, 0], "O": [0, 0, 0]}
marca = {}
dibujar()
f = "X"
while 50 not in donde.values():
    input("Va la ficha " + f + " <enter>")
    dado = LanzarDado()
    como[f] = generarEstado()
    n = donde[f] + dado
    print("Dado =", dado)
    if n > 50:
        print("No cabe, se queda")
    elif marca.get(n, f) == f:
        marca[n] = f
        donde[f] = n
        print("Avanza")
        mostrarElemento(n, col)
        e = recogerElemento(como[f], n, col)
        if e > 0:
            bolso[f][e - 1] += 1
            print("Recogió", NOMBRES[e - 1])
    elif bolso[f][2] > 0 and input("Casilla ajena. 1) pagar tesoro 2) retroceder: ") == "1":
        bolso[f][2] -= 1
        donde[f] = n
        print("Avanza pagando un tesoro")
    else:
        donde[f] = max(n - 10, 1)
        print("Casilla ajena, retrocede")
    mostrarMensaje(f)
    dibujar()
    f = "O" if f == "X" else "X"
x = calcularRiqueza(*bolso["X"])
o = calcularRiqueza(*bolso["O"])
print("Riqueza X:", x, " Riqueza O:", o)
print("Ganó X" if x > o else "Ganó O" if o > x else "Empataron")
