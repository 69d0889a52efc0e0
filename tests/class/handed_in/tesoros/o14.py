import random

def asignarPosicionElementos():
    n = random.sample(range(2,51),24)
    armas = n[:8]
    viveres = n[8:16]
    tesoros = n[16:]
    return [armas,viveres,tesoros]

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    return random.choice([-1,-2,-3])

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("hay armas")
    if posicion in coleccion[1]:
        print("hay viveres")
    if posicion in coleccion[2]:
        print("hay tesoros")

def recogerElemento(estado,posicion,coleccion):
    # falta
    return 0

#def calcularRiqueza(armas,viveres,tesoros):
#    riqueza=(armas/2+1

coleccion = asignarPosicionElementos()
jugador1 = 1
jugador2 = 1
visitadas1 = []
visitadas2 = []
print("Bienvenido a acumula tesoros")
for ronda in range(6):   # por ahora 6 para probar, despues cambiar a while
    input("enter para seguir ")
    print("Turno jugador 1")
    dado = LanzarDado()
    print("dado", dado)
    jugador1 = jugador1 + dado
    visitadas1.append(jugador1)
    print("avanza a la posicion", jugador1)
    print("estado", generarEstado())
    mostrarElemento(jugador1,coleccion)

    print("Turno jugador 2")
    dado = LanzarDado()
    print("dado", dado)
    jugador2 = jugador2 + dado
    visitadas2.append(jugador2)
    print("avanza a la posicion", jugador2)
    print("estado", generarEstado())
    mostrarElemento(jugador2,coleccion)
    # aqui va lo de retroceder

print("fin")
# no me alcanzo el tiempo para lo demas
