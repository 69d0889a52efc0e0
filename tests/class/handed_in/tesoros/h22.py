# Tema 3
from random import randint

def asignarPosicionElementos():
    matriz = [[0] * 8 for f in range(3)]
    for f in range(3):
        for c in range(8):
            n = randint(2, 50)
            while n in matriz[0] or n in matriz[1] or n in matriz[2]:
                n = randint(2, 50)
            matriz[f][c] = n
    return (matriz)

def LanzarDado():
    return (randint(1, 6))

def generarEstado():
    return (randint(1, 3) - 4)

def mostrarElemento(posicion, coleccion):
    tipo = 0
    for f in range(3):
        for c in range(8):
            if (coleccion[f][c] == posicion):
                tipo = f + 1
    print('elemento: ', tipo, ['(vacio)', '(armas)', '(viveres)', '(tesoros)'][tipo])

def recogerElemento(estado, posicion, coleccion):
    tipo = 0
    for f in range(3):
        for c in range(8):
            if (coleccion[f][c] == posicion and estado + f + 1 == 0):
                tipo = f + 1
                coleccion[f][c] = 0
    return (tipo)

def mostrarMensaje(jugador):
    print('estado:   ', estados[jugador])
    print('ubicados: ', ubica, ' -> jugador', jugador + 1, 'en', ubica[jugador])

def calcularRiqueza(armas, viveres, tesoros):
    return ((armas / 2 + 1) * 100 + 0.5 * viveres + tesoros)

# INGRESO
coleccion = asignarPosicionElementos()
ubica = [1, 1]
estados = [0, 0]
tiene = [[0, 0, 0], [0, 0, 0]]
visitada = [[False] * 51, [False] * 51]
print('estados: -1 fortaleza, -2 hambre, -3 super-heroe')
print('armas   ', coleccion[0])
print('viveres ', coleccion[1])
print('tesoros ', coleccion[2])

# PROCEDIMIENTO
turno = 0
termina = 0
while not (termina == 1):
    print()
    print('jugador:  ', turno + 1)
    dado = LanzarDado()
    print('dado:     ', dado)
    nueva = ubica[turno] + dado
    accion = 'avanza'
    if (nueva > 50):
        nueva = ubica[turno]
        accion = 'permanece'
    elif (visitada[1 - turno][nueva]):
        accion = 'retrocede'
        if (tiene[turno][2] > 0):
            if (input('casilla visitada, usa un tesoro (1/0): ') == '1'):
                tiene[turno][2] = tiene[turno][2] - 1
                accion = 'avanza sin un tesoro'
        if (accion == 'retrocede'):
            nueva = ubica[turno] - 10
            if (nueva < 1):
                nueva = 1
    print('accion:   ', accion)
    ubica[turno] = nueva
    estados[turno] = generarEstado()
    mostrarMensaje(turno)
    if (accion == 'avanza'):
        visitada[turno][nueva] = True
        mostrarElemento(nueva, coleccion)
        tipo = recogerElemento(estados[turno], nueva, coleccion)
        print('recoge:   ', tipo)
        if (tipo > 0):
            tiene[turno][tipo - 1] = tiene[turno][tipo - 1] + 1
    if (nueva == 50):
        termina = 1
    turno = 1 - turno

# SALIDA
riqueza = []
for j in range(2):
    riqueza.append(calcularRiqueza(tiene[j][0], tiene[j][1], tiene[j][2]))
    print('jugador', j + 1, 'elementos', tiene[j], 'riqueza:', riqueza[j])
if (riqueza[0] == riqueza[1]):
    print('ganador: ninguno (empate)')
else:
    print('ganador: jugador', 1 + (riqueza[1] > riqueza[0]))
