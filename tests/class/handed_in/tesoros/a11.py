import random
import time

# ---------- funciones ----------

def asignarPosicionElementos():
    libres = set(range(2, 51))
    armas = random.sample(sorted(libres), 8)
    libres -= set(armas)
    viveres = random.sample(sorted(libres), 8)
    libres -= set(viveres)
    tesoros = random.sample(sorted(libres), 8)
    return [armas, viveres, tesoros]

def LanzarDado():
    caras = [1, 2, 3, 4, 5, 6]
    random.shuffle(caras)
    return caras[0]

def generarEstado():
    return -random.randint(1, 3)

def mostrarElemento(posicion, coleccion):
    for nombre, lista in zip(objetos, coleccion):
        if posicion in lista:
            print("Se topa con " + nombre + ".")

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[estado]:
        coleccion[estado].remove(posicion)
        return estado + 4
    else:
        return 0

def mostrarMensaje(jugador):
    if animo[jugador] == -1:
        e = "fortaleza"
    elif animo[jugador] == -2:
        e = "hambre"
    else:
        e = "súper-héroe"
    print(jugador + " se encuentra en la casilla " + str(lugar[jugador]) + " y su estado es " + e + ".")

def calcularRiqueza(armas, viveres, tesoros):
    riqueza = (armas / 2 + 1) * 100
    riqueza += 0.5 * viveres
    riqueza += tesoros
    return riqueza

# ---------- programa principal ----------

objetos = ["un arma", "unos víveres", "un tesoro"]
print("Hola! Este es el juego de acumular tesoros.")
n1 = input("Primer jugador, escribe tu nombre: ")
n2 = input("Segundo jugador, escribe tu nombre: ")
if n1 == n2:
    n2 = n2 + " II"

lugar = {n1: 1, n2: 1}
animo = {}
botin = {n1: {1: 0, 2: 0, 3: 0}, n2: {1: 0, 2: 0, 3: 0}}
dueno = [None] * 51
corredor = asignarPosicionElementos()
ronda = 0
terminado = False

while not terminado:
    ronda += 1
    print("\n######## Ronda", ronda, "########")
    for quien in (n1, n2):
        time.sleep(0.3)
        tiro = LanzarDado()
        print("\n" + quien + " lanza el dado y saca " + str(tiro) + ".")
        if lugar[quien] + tiro > 50:
            print("Es demasiado, así que espera.")
            mostrarMensaje(quien)
            continue
        lugar[quien] += tiro
        animo[quien] = generarEstado()
        if dueno[lugar[quien]] in (None, quien):
            dueno[lugar[quien]] = quien
            print("Avanza sin problemas.")
            mostrarElemento(lugar[quien], corredor)
            premio = recogerElemento(animo[quien], lugar[quien], corredor)
            if premio != 0:
                botin[quien][premio] += 1
                print("Recoge " + objetos[premio - 1] + "!")
        elif botin[quien][3] > 0:
            botin[quien][3] -= 1
            print("Avanza a una casilla ajena y se salva soltando un tesoro.")
        else:
            print("Cayó en una casilla ajena y retrocede.")
            lugar[quien] = lugar[quien] - 10 if lugar[quien] > 10 else 1
        mostrarMensaje(quien)
        if lugar[quien] == 50:
            terminado = True
            break

print("\nSe acabó el juego!")
final = {}
for quien in (n1, n2):
    final[quien] = calcularRiqueza(botin[quien][1], botin[quien][2], botin[quien][3])
    print("La riqueza de", quien, "es", final[quien])
if final[n1] == final[n2]:
    print("Los dos tienen lo mismo, es un empate.")
else:
    print("El ganador es", max(final, key=final.get))
