import random

nombres = ["", ""]
posiciones = [1, 1]
estados = ["", ""]
armas = [0, 0]
viveres = [0, 0]
tesoros = [0, 0]
visitas = [0] * 51

def asignarPosicionElementos():
    l1 = []
    l2 = []
    l3 = []
    while len(l1) < 8:
        n = random.randint(2, 50)
        if n not in l1 + l2 + l3:
            l1.append(n)
    while len(l2) < 8:
        n = random.randint(2, 50)
        if n not in l1 + l2 + l3:
            l2.append(n)
    while len(l3) < 8:
        n = random.randint(2, 50)
        if n not in l1 + l2 + l3:
            l3.append(n)
    return l1, l2, l3

def LanzarDado():
    return random.choice([1, 2, 3, 4, 5, 6])

def generarEstado():
    return random.choice(["fortaleza", "hambre", "super-heroe"])

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("Mira, un arma!")
    elif posicion in coleccion[1]:
        print("Mira, viveres!")
    elif posicion in coleccion[2]:
        print("Mira, un tesoro!")
    else:
        print("Aqui no hay nada :(")

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[0] and estado == "fortaleza":
        return 1
    elif posicion in coleccion[1] and estado == "hambre":
        return 2
    elif posicion in coleccion[2] and estado == "super-heroe":
        return 3
    else:
        return 0

def mostrarMensaje(jugador):
    print("Ahora estas en la casilla", posiciones[jugador], "y tu estado es", estados[jugador])

def calcularRiqueza(a, v, t):
    parte1 = (a / 2 + 1) * 100
    parte2 = 0.5 * v
    return parte1 + parte2 + t

print("1) Poner nuestros nombres")
print("2) Jugar con apodos")
opcion = input("Opcion: ")
if opcion == "1":
    nombres[0] = input("Nombre 1: ")
    nombres[1] = input("Nombre 2: ")
else:
    nombres[0] = "Gato"
    nombres[1] = "Raton"
coleccion = asignarPosicionElementos()
print("Armas en:", sorted(coleccion[0]))
print("Viveres en:", sorted(coleccion[1]))
print("Tesoros en:", sorted(coleccion[2]))
contador = 0
while 50 not in posiciones:
    j = contador % 2
    contador = contador + 1
    print()
    input(nombres[j] + ", te toca! (enter)")
    dado = LanzarDado()
    print("Sacaste", dado)
    p = posiciones[j] + dado
    estados[j] = generarEstado()
    if p > 50:
        print("Uy te pasaste, te quedas ahi")
        mostrarMensaje(j)
    elif visitas[p] == 0:
        visitas[p] = j + 1
        posiciones[j] = p
        print("Avanzas")
        mostrarMensaje(j)
        mostrarElemento(p, coleccion)
        cosa = recogerElemento(estados[j], p, coleccion)
        if cosa == 1:
            armas[j] = armas[j] + 1
            print("Recogiste el arma")
        if cosa == 2:
            viveres[j] = viveres[j] + 1
            print("Recogiste los viveres")
        if cosa == 3:
            tesoros[j] = tesoros[j] + 1
            print("Recogiste el tesoro")
    elif visitas[p] == j + 1:
        posiciones[j] = p
        print("Avanzas, pero aqui ya buscaste antes")
        mostrarMensaje(j)
    else:
        print("La casilla", p, "ya la piso", nombres[1 - j])
        r = "R"
        if tesoros[j] > 0:
            r = input("Escribe T para dejar un tesoro o R para retroceder: ").upper()
        if r == "T":
            tesoros[j] = tesoros[j] - 1
            posiciones[j] = p
            print("Dejaste un tesoro y avanzas")
        elif p <= 10:
            posiciones[j] = 1
            print("Retrocedes hasta el inicio")
        else:
            posiciones[j] = p - 10
            print("Retrocedes 10")
        mostrarMensaje(j)

riqueza1 = calcularRiqueza(armas[0], viveres[0], tesoros[0])
riqueza2 = calcularRiqueza(armas[1], viveres[1], tesoros[1])
print()
print(nombres[0], "junto una riqueza de", riqueza1)
print(nombres[1], "junto una riqueza de", riqueza2)
if riqueza1 > riqueza2:
    print("GANASTE", nombres[0], ":D")
elif riqueza2 > riqueza1:
    print("GANASTE", nombres[1], ":D")
else:
    print("Empataron")
