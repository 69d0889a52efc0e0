import random

def asignarPosicionElementos():
    numeros = list(range(2, 51))
    random.shuffle(numeros)
    return [numeros[:8], numeros[8:16], numeros[16:24]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return [-1, -2, -3][random.randint(0, 2)]

def mostrarElemento(posicion, coleccion):
    etiqueta = ["Armas", "Viveres", "Tesoros"]
    for f in range(len(coleccion)):
        if coleccion[f].count(posicion) > 0:
            print("Contenido de la casilla:", etiqueta[f])

def recogerElemento(estado, posicion, coleccion):
    f = estado * -1
    if coleccion[f - 1].count(posicion) == 0:
        return 0
    coleccion[f - 1].remove(posicion)
    return f

def mostrarMensaje(jugador):
    etiqueta = ["", "Fortaleza", "Hambre", "Super-heroe"]
    print("Ubicacion:", ubic[jugador], "/ Estado:", etiqueta[-est[jugador]])
    print("[" + "=" * (ubic[jugador] - 1) + ">" + " " * (50 - ubic[jugador]) + "]")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

premios = asignarPosicionElementos()
pasillo = [None] * 51
ubic = [1, 1]
est = [-1, -1]
saco = [[0, 0, 0], [0, 0, 0]]
k = 0
while ubic.count(50) == 0:
    print("\nTurno del Jugador", k + 1)
    input("Presione ENTER para continuar...")
    tiro = LanzarDado()
    est[k] = generarEstado()
    print("Lanzamiento:", tiro)
    destino = ubic[k] + tiro
    if pasillo[destino] == 1 - k:
        if saco[k][2] > 0 and input("Usar un tesoro para no retroceder? 1=si 0=no: ") == "1":
            saco[k][2] -= 1
            ubic[k] = destino
            print("El jugador avanza")
        else:
            ubic[k] = max(destino - 10, 1)
            print("El jugador retrocede")
    elif destino > 50:
        print("El jugador se excede y espera")
    else:
        print("El jugador avanza")
        ubic[k] = destino
        pasillo[destino] = k
        mostrarElemento(destino, premios)
        z = recogerElemento(est[k], destino, premios)
        if z != 0:
            saco[k][z - 1] += 1
            print("Elemento recogido")
    mostrarMensaje(k)
    k = 1 - k
total = [calcularRiqueza(s[0], s[1], s[2]) for s in saco]
print("Riqueza Jugador 1:", total[0])
print("Riqueza Jugador 2:", total[1])
if total[0] == total[1]:
    print("Empate")
else:
    print("Ganador: Jugador", total.index(max(total)) + 1)
