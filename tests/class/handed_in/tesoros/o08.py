import random

posiciones = [1, 1]
estados = [0, 0]
armas = [0, 0]
viveres = [0, 0]
tesoros = [0, 0]
visitadas = [[], []]

def asignarPosicionElementos():
    todos = []
    while len(todos) != 24:
        n = random.randint(2, 50)
        if todos.count(n) == 0:
            todos.append(n)
    lista1 = todos[0:8]
    lista2 = todos[8:16]
    lista3 = todos[16:24]
    return [lista1, lista2, lista3]

def LanzarDado():
    dado = random.randint(1, 6)
    return dado

def generarEstado():
    estado = random.randint(-3, -1)
    return estado

def mostrarElemento(posicion, coleccion):
    texto = "nada"
    for i in range(8):
        if coleccion[0][i] == posicion:
            texto = "armas"
        if coleccion[1][i] == posicion:
            texto = "viveres"
        if coleccion[2][i] == posicion:
            texto = "tesoros"
    print("En la casilla hay: " + texto)

def recogerElemento(estado, posicion, coleccion):
    for i in range(8):
        if coleccion[0][i] == posicion and estado == -1:
            coleccion[0][i] = -99
            return 1
        if coleccion[1][i] == posicion and estado == -2:
            coleccion[1][i] = -99
            return 2
        if coleccion[2][i] == posicion and estado == -3:
            coleccion[2][i] = -99
            return 3
    return 0

def mostrarMensaje(jugador):
    if estados[jugador] == -1:
        print("Estado: Fortaleza / Posicion: " + str(posiciones[jugador]))
    if estados[jugador] == -2:
        print("Estado: Hambre / Posicion: " + str(posiciones[jugador]))
    if estados[jugador] == -3:
        print("Estado: Super-heroe / Posicion: " + str(posiciones[jugador]))

def calcularRiqueza(a, v, t):
    return (a / 2 + 1) * 100 + 0.5 * v + t

print("1. Jugar")
print("2. Salir")
op = input("Opcion: ")
if op == "1":
    tablero = asignarPosicionElementos()
    j = 0
    ganador = 0
    while ganador == 0:
        print("==========================")
        input("Jugador " + str(j + 1) + " aplaste ENTER ")
        dado = LanzarDado()
        print("Usted saco " + str(dado))
        estados[j] = generarEstado()
        nueva = posiciones[j] + dado
        if nueva > 50:
            print("Tiene que caer justo en 50, pierde el turno")
        elif nueva in visitadas[1 - j]:
            resp = "no"
            if tesoros[j] >= 1:
                resp = input("Ya fue visitada. Desea perder un tesoro? si/no ")
            if resp == "si":
                tesoros[j] = tesoros[j] - 1
                posiciones[j] = nueva
                print("Usted AVANZA con un tesoro menos")
            else:
                print("Usted RETROCEDE")
                if nueva <= 10:
                    posiciones[j] = 1
                else:
                    posiciones[j] = nueva - 10
        else:
            print("Usted AVANZA")
            posiciones[j] = nueva
            visitadas[j].append(nueva)
            mostrarElemento(nueva, tablero)
            x = recogerElemento(estados[j], nueva, tablero)
            if x == 1:
                armas[j] = armas[j] + 1
                print("Obtuvo armas")
            elif x == 2:
                viveres[j] = viveres[j] + 1
                print("Obtuvo viveres")
            elif x == 3:
                tesoros[j] = tesoros[j] + 1
                print("Obtuvo tesoros")
        mostrarMensaje(j)
        if posiciones[j] == 50:
            ganador = j + 1
        j = 1 - j
    print("Riqueza del jugador 1:", calcularRiqueza(armas[0], viveres[0], tesoros[0]))
    print("Riqueza del jugador 2:", calcularRiqueza(armas[1], viveres[1], tesoros[1]))
    print("FELICIDADES JUGADOR", ganador, "ES EL GANADOR")
print("Gracias por jugar")
