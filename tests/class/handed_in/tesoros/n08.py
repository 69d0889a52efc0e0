import random

def asignarPosicionElementos():
    armas=[]
    viveres=[]
    tesoros=[]
    while len(armas)<8:
        x=random.randint(2,50)
        if x not in armas:
            armas.append(x)
    while len(viveres)<8:
        x=random.randint(2,50)
        if x not in armas and x not in viveres:
            viveres.append(x)
    while len(tesoros)<8:
        x=random.randint(2,50)
        if x not in armas and x not in viveres and x not in tesoros:
            tesoros.append(x)
    return [armas,viveres,tesoros]

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    return random.choice(["fortaleza","hambre","super heroe"])

def mostrarElemento(posicion,coleccion):
    if posicion in coleccion[0]:
        print("hay armas")
    if posicion in coleccion[1]:
        print("hay viveres")
    if posicion in coleccion[2]:
        print("hay tesoros")

def recogerElemento(estado,posicion,coleccion):
    # me falta
    return 0

#def calcularRiqueza(armas,viveres,tesoros):
#    riqueza=

coleccion=asignarPosicionElementos()
print(coleccion)
j1=1
j2=1
while j1!=50 and j2!=50:
    input("jugador 1 aplaste enter")
    d=LanzarDado()
    print("dado",d)
    if j1+d<=50:
        j1=j1+d
        print("avanza")
    print("posicion",j1,"estado",generarEstado())
    mostrarElemento(j1,coleccion)
    # aqui va lo de retroceder
    if j1!=50:
        input("jugador 2 aplaste enter")
        d=LanzarDado()
        print("dado",d)
        if j2+d<=50:
            j2=j2+d
            print("avanza")
        print("posicion",j2,"estado",generarEstado())
        mostrarElemento(j2,coleccion)
print("fin del juego")
