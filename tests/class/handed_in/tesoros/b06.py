# taller de funciones
import random

def asignarPosicionElementos():
    todo = []
    usados = []
    for i in range(3):
        lista = []
        while len(lista) < 8:
            n = random.randint(2, 50)
            if n not in usados:
                usados.append(n)
                lista.append(n)
        todo.append(lista)
    return todo

def LanzarDado():
    cara = random.randint(1, 6)
    return cara

def generarEstado():
    return random.choice(["fortaleza", "hambre", "super-heroe"])

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("hay un arma")
    if posicion in coleccion[1]:
        print("hay viveres")
    if posicion in coleccion[2]:
        print("hay un tesoro")

def recogerElemento(estado, posicion, coleccion):
    return 0

coleccion = asignarPosicionElementos()
uno = 1
dos = 1
print("Bienvenidos al juego")
while True:
    input("jugador 1 de enter ")
    dado = LanzarDado()
    print("le salio", dado)
    if uno + dado <= 50:
        uno = uno + dado
        print("avanza")
    print("jugador 1 esta en", uno, "y tiene", generarEstado())
    mostrarElemento(uno, coleccion)
    if uno == 50:
        print("llego el jugador 1")
        break

    input("jugador 2 de enter ")
    dado = LanzarDado()
    print("le salio", dado)
    if dos + dado <= 50:
        dos = dos + dado
        print("avanza")
    print("jugador 2 esta en", dos, "y tiene", generarEstado())
    mostrarElemento(dos, coleccion)
    if dos == 50:
        print("llego el jugador 2")
        break
print("fin")
