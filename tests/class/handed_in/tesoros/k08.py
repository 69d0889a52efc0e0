# Examen primera evaluacion, tema 3
from random import *

def asignarPosicionElementos():
    libres = []
    for i in range(2, 51):
        libres.append(i)
    coleccion = {"arma": [], "viver": [], "tesoro": []}
    for i in range(8):
        coleccion["arma"].append(libres.pop(randrange(len(libres))))
    for i in range(8):
        coleccion["viver"].append(libres.pop(randrange(len(libres))))
    for i in range(8):
        coleccion["tesoro"].append(libres.pop(randrange(len(libres))))
    return coleccion

def lanzarDado():
    valor = randrange(1, 7)
    return valor

def generarEstado():
    valor = randrange(1, 4)
    if valor == 1:
        return -1
    if valor == 2:
        return -2
    if valor == 3:
        return -3

def mostrarElemento(posicion, coleccion):
    encontro = False
    for clave in coleccion:
        if posicion in coleccion[clave]:
            print("* Encontraste: " + clave)
            encontro = True
    if encontro == False:
        print("* No encontraste nada")

def recogerElemento(estado, posicion, coleccion):
    tipo = 0
    if posicion in coleccion["arma"] and estado == -1:
        tipo = 1
    if posicion in coleccion["viver"] and estado == -2:
        tipo = 2
    if posicion in coleccion["tesoro"] and estado == -3:
        tipo = 3
    return tipo

def mostrarMensaje(jugador):
    if estados[jugador] == -1:
        palabra = "Fortaleza"
    elif estados[jugador] == -2:
        palabra = "Hambre"
    else:
        palabra = "Super-heroe"
    print("* Tu estado es: " + palabra)
    print("* Tu nueva posicion es: " + str(posiciones[jugador]))

def calcularRiqueza(armas, viveres, tesoros):
    riqueza = (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros
    return riqueza

nombres = []
nombres.append(input("Como se llama el primer jugador? "))
nombres.append(input("Como se llama el segundo jugador? "))
posiciones = [1, 1]
estados = [0, 0]
mochila1 = []
mochila2 = []
corredor = ["libre"] * 51
elementos = asignarPosicionElementos()
t = 0
termino = 0
while termino == 0:
    print("______________________________")
    input(nombres[t] + ", es tu turno. [ENTER]")
    dado = lanzarDado()
    print("* Sacaste " + str(dado))
    estados[t] = generarEstado()
    nueva = posiciones[t] + dado
    if t == 0:
        mochila = mochila1
    else:
        mochila = mochila2
    if nueva > 50:
        print("* Te pasaste, pierdes el tiro")
    elif corredor[nueva] == "libre":
        print("* Avanzas")
        posiciones[t] = nueva
        corredor[nueva] = t
        mostrarElemento(nueva, elementos)
        tipo = recogerElemento(estados[t], nueva, elementos)
        if tipo == 1:
            mochila.append("arma")
            print("* Recogiste un arma")
        elif tipo == 2:
            mochila.append("viver")
            print("* Recogiste un viver")
        elif tipo == 3:
            mochila.append("tesoro")
            print("* Recogiste un tesoro")
    elif corredor[nueva] == t:
        print("* Avanzas")
        posiciones[t] = nueva
    else:
        print("* Tu rival ya paso por la " + str(nueva))
        if "tesoro" in mochila and input("* Das un tesoro para salvarte? (si/no) ").lower() in ["si", "s"]:
            mochila.remove("tesoro")
            print("* Diste un tesoro, avanzas")
            posiciones[t] = nueva
        elif nueva - 10 >= 1:
            print("* Retrocedes 10 metros")
            posiciones[t] = nueva - 10
        else:
            print("* Retrocedes hasta el inicio")
            posiciones[t] = 1
    mostrarMensaje(t)
    if posiciones[t] == 50:
        termino = 1
    if t == 0:
        t = 1
    else:
        t = 0

a = 0
v = 0
te = 0
for cosa in mochila1:
    if cosa == "arma":
        a += 1
    if cosa == "viver":
        v += 1
    if cosa == "tesoro":
        te += 1
total1 = calcularRiqueza(a, v, te)
for cosa in mochila2:
    if cosa == "arma":
        a += 1
    if cosa == "viver":
        v += 1
    if cosa == "tesoro":
        te += 1
total2 = calcularRiqueza(a, v, te)
print("______________________________")
print("RESULTADOS")
print(nombres[0] + " - riqueza: " + str(total1))
print(nombres[1] + " - riqueza: " + str(total2))
if total1 > total2:
    print("GANO " + nombres[0])
elif total2 > total1:
    print("GANO " + nombres[1])
else:
    print("EMPATARON")
