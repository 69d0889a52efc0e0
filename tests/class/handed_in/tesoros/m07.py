import random

def asignarPosicionElementos():
    todo = random.sample(range(2,51),24)
    l1 = todo[0:8]
    l2 = todo[8:16]
    l3 = todo[16:24]
    return [l1,l2,l3]

def LanzarDado():
    n = random.randint(1,6)
    return n

def generarEstado():
    n = random.randint(1,3)
    return n*-1

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("hay armas")
    if posicion in coleccion[1]:
        print("hay viveres")
    if posicion in coleccion[2]:
        print("hay tesoros")

def recogerElemento(estado, posicion, coleccion):
    # falta
    return 0

def calcularRiqueza(armas, viveres, tesoros):
    pass

c = asignarPosicionElementos()
print(c)
j1 = 1
j2 = 1
visitadas = []
while True:
    print("turno jugador 1")
    dado = LanzarDado()
    print("dado", dado)
    if j1+dado <= 50:
        j1 = j1+dado
        print("avanza")
    print("posicion", j1, "estado", generarEstado())
    mostrarElemento(j1, c)
    visitadas.append(j1)
    #if j1 in visitadas:
    #    j1 = j1-10     con esto siempre se regresa, revisar
    if j1 == 50:
        break
    print("turno jugador 2")
    dado = LanzarDado()
    print("dado", dado)
    if j2+dado <= 50:
        j2 = j2+dado
        print("avanza")
    print("posicion", j2, "estado", generarEstado())
    mostrarElemento(j2, c)
    visitadas.append(j2)
    if j2 == 50:
        break
    input("enter para seguir ")

print("fin del juego")
# no alcance a hacer lo de la riqueza
