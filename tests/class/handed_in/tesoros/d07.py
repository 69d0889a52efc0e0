import random

def asignarPosicionElementos():
    armas = []
    viveres = []
    tesoros = []
    todos = []
    while len(todos) < 24:
        x = random.randint(2, 50)
        if x not in todos:
            todos.append(x)
    for i in range(8):
        armas.append(todos[i])
        viveres.append(todos[i + 8])
        tesoros.append(todos[i + 16])
    return [armas, viveres, tesoros]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(1, 3) * -1

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("hay arma")
    if posicion in coleccion[1]:
        print("hay viveres")
    if posicion in coleccion[2]:
        print("hay tesoro")

def recogerElemento(estado, posicion, coleccion):
    pass

c = asignarPosicionElementos()
print("armas", c[0])
print("viveres", c[1])
print("tesoros", c[2])
p1 = 1
p2 = 1
while p1 != 50 and p2 != 50:
    input("jugador 1 tire")
    d = LanzarDado()
    print("dado", d)
    if p1 + d <= 50:
        p1 = p1 + d
        print("avanza")
    print("posicion", p1, "estado", generarEstado())
    mostrarElemento(p1, c)
    if p1 == 50:
        break
    input("jugador 2 tire")
    d = LanzarDado()
    print("dado", d)
    if p2 + d <= 50:
        p2 = p2 + d
        print("avanza")
    print("posicion", p2, "estado", generarEstado())
    mostrarElemento(p2, c)
print("fin del juego")
