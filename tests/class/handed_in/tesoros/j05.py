import random
# tema 3

def asignarPosicionElementos():
    todos = random.sample(range(2,51),24)
    return [todos[0:8],todos[8:16],todos[16:24]]

def LanzarDado():
    return random.randrange(1,7)

def generarEstado():
    estados=[-1,-2,-3]
    return estados[random.randrange(3)]

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("hay armas")
    if posicion in coleccion[1]:
        print("hay viveres")
    if posicion in coleccion[2]:
        print("hay tesoro")

def recogerElemento(estado,posicion,coleccion):
    pass

#def mostrarMensaje(jugador):
#    print(

c=asignarPosicionElementos()
print("coleccion:",c)
j1=1
j2=1
while True:
    input("jugador 1 presione enter ")
    a=LanzarDado()
    print("dado",a)
    if j1+a<=50:
        j1=j1+a
        print("avanza")
    e1=generarEstado()
    print("jugador 1 posicion",j1,"estado",e1)
    mostrarElemento(j1,c)
    if j1==50:
        break

    input("jugador 2 presione enter ")
    b=LanzarDado()
    print("dado",b)
    if j2+b<=50:
        j2=j2+b
        print("avanza")
    e2=generarEstado()
    print("jugador 2 posicion",j2,"estado",e2)
    mostrarElemento(j2,c)
    if j2==50:
        break

print("fin del juego")
