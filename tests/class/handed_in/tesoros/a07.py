import random


def asignarPosicionElementos():
    todas = []
    coleccion = []
    for i in range(3):
        lista = []
        while len(lista) != 8:
            numero = random.randint(2, 50)
            if todas.count(numero) == 0:
                todas.append(numero)
                lista.append(numero)
        coleccion.append(lista)
    return coleccion


def LanzarDado():
    cara = random.randint(1, 6)
    return cara


def generarEstado():
    estados = ["fortaleza", "hambre", "super heroe"]
    return estados[random.randint(0, 2)]


def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("Aqui hay armas")
    if posicion in coleccion[1]:
        print("Aqui hay viveres")
    if posicion in coleccion[2]:
        print("Aqui hay tesoros")


def recogerElemento(estado, posicion, coleccion):
    return 0


print("Juego del corredor")
coleccion = asignarPosicionElementos()
print("Armas:", coleccion[0])
print("Viveres:", coleccion[1])
print("Tesoros:", coleccion[2])
pos1 = 1
pos2 = 1
seguir = True
while seguir:
    input("\nLe toca al jugador 1, de enter")
    dado = LanzarDado()
    print("El dado cayo en", dado)
    if pos1 + dado <= 50:
        pos1 = pos1 + dado
        print("Avanza a la casilla", pos1)
        print("Su estado es", generarEstado())
        mostrarElemento(pos1, coleccion)
    else:
        print("Se queda en la casilla", pos1)
    if pos1 == 50:
        print("El jugador 1 llego al final")
        break

    input("\nLe toca al jugador 2, de enter")
    dado = LanzarDado()
    print("El dado cayo en", dado)
    if pos2 + dado <= 50:
        pos2 = pos2 + dado
        print("Avanza a la casilla", pos2)
        print("Su estado es", generarEstado())
        mostrarElemento(pos2, coleccion)
    else:
        print("Se queda en la casilla", pos2)
    if pos2 == 50:
        print("El jugador 2 llego al final")
        seguir = False

print("Gracias por jugar")
