import random

def asignarPosicionElementos():
    L = []
    while len(L) < 24:
        p = random.randint(2, 50)
        if not p in L:
            L += [p]
    return [L[:8], L[8:16], L[16:]]

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    return random.choice(['fortaleza', 'hambre', 'superheroe'])

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print('hay arma')
    elif posicion in coleccion[1]:
        print('hay viveres')
    elif posicion in coleccion[2]:
        print('hay tesoro')
    else:
        print('no hay nada')

def recogerElemento(estado, posicion, coleccion):
    pass

def mostrarMensaje(jugador):
    print('estado:', jugador[1], ' posicion:', jugador[0])

#def calcularRiqueza(armas, viveres, tesoros):
#    r = (armas/2+1)

col = asignarPosicionElementos()
print('armas', col[0])
print('viveres', col[1])
print('tesoros', col[2])
a = [1, '']
b = [1, '']
visitadas = []
while True:
    input('turno jugador 1 (enter) ')
    d = LanzarDado()
    print('dado:', d)
    if a[0] + d <= 50:
        a[0] += d
        print('avanza')
    else:
        print('no avanza')
    a[1] = generarEstado()
    mostrarMensaje(a)
    mostrarElemento(a[0], col)
    visitadas.append(a[0])
    if a[0] == 50:
        print('el jugador 1 llego al final')
        break

    input('turno jugador 2 (enter) ')
    d = LanzarDado()
    print('dado:', d)
    if b[0] + d <= 50:
        b[0] += d
        print('avanza')
    else:
        print('no avanza')
    b[1] = generarEstado()
    mostrarMensaje(b)
    mostrarElemento(b[0], col)
    visitadas.append(b[0])
    if b[0] == 50:
        print('el jugador 2 llego al final')
        break
print('fin')
