import random as rd

nom_estado = ['', 'Fortaleza', 'Hambre', 'Súper-héroe']
nom_cosa = ['nada', 'un arma', 'víveres', 'un tesoro']

posiciones = [1, 1]
estados = [0, 0]
mochilas = [[0, 0, 0], [0, 0, 0]]


def asignarPosicionElementos():
    l = list(range(2, 51))
    rd.shuffle(l)
    res = []
    for i in range(3):
        res.append([l.pop() for k in range(8)])
    return res

def lanzarDado():
    return rd.randrange(1, 7)

def generarEstado():
    return rd.randrange(1, 4) * -1

def queHay(posicion, coleccion):
    for n, lista in enumerate(coleccion):
        if posicion in lista:
            return n + 1
    return 0

def mostrarElemento(posicion, coleccion):
    print('* Encuentra:', nom_cosa[queHay(posicion, coleccion)])

def recogerElemento(estado, posicion, coleccion):
    t = queHay(posicion, coleccion)
    if t + estado == 0:
        coleccion[t - 1].remove(posicion)
        return t
    return 0

def mostrarMensaje(jugador):
    print('* Posición actual: {} | Estado: {}'.format(posiciones[jugador], nom_estado[-estados[jugador]]))

def calcularRiqueza(armas, viveres, tesoros):
    return 100 * (armas / 2 + 1) + viveres / 2 + tesoros


print('Bienvenidos a Acumula-Tesoros'.center(50, '*'))
elementos = asignarPosicionElementos()
ronda = 0
while 50 not in posiciones:
    ronda += 1
    input('\nRONDA {} (enter para jugar)'.format(ronda))
    for j in (0, 1):
        d = lanzarDado()
        print('Jugador {} lanza el dado y obtiene {}'.format(j + 1, d))
        nueva = posiciones[j] + d
        estados[j] = generarEstado()
        if nueva > 50:
            print('* Necesita', 50 - posiciones[j], 'para terminar, no se mueve')
        elif nueva == posiciones[1 - j]:
            print('* Casilla visitada por el otro jugador')
            if mochilas[j][2] >= 1:
                mochilas[j][2] -= 1
                posiciones[j] = nueva
                print('* Pierde un tesoro y no retrocede')
            else:
                posiciones[j] = nueva - 10 if nueva > 10 else 1
                print('* Retrocede')
        else:
            posiciones[j] = nueva
            print('* Avanza')
            mostrarElemento(nueva, elementos)
            t = recogerElemento(estados[j], nueva, elementos)
            if t:
                mochilas[j][t - 1] += 1
                print('* Guarda', nom_cosa[t], 'en la mochila')
        mostrarMensaje(j)
        if posiciones[j] == 50:
            print('\nEl jugador', j + 1, 'llegó al final del corredor')
            break

riquezas = [calcularRiqueza(m[0], m[1], m[2]) for m in mochilas]
for j in (0, 1):
    print('Jugador {} tiene una riqueza de {}'.format(j + 1, riquezas[j]))
if riquezas[0] == riquezas[1]:
    print('Quedaron empatados')
else:
    print('Ganador: Jugador', riquezas.index(max(riquezas)) + 1)
