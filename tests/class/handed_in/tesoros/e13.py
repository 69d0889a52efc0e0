import random, os

def asignarPosicionElementos():
    coleccion = [[], [], []]
    libres = list(range(2, 51))
    for tipo in range(3):
        for n in range(1, 8):
            coleccion[tipo].append(libres.pop(random.randrange(len(libres))))
    return coleccion

def LanzarDado():
    return random.randrange(6) + 1

def generarEstado():
    return random.randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
    hay = [t for t in range(3) if posicion in coleccion[t]]
    print("Elemento:", ["arma", "viveres", "tesoro"][hay[0]] if hay else "-")

def recogerElemento(estado, posicion, coleccion):
    try:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    except ValueError:
        return 0

def mostrarMensaje(jugador):
    print("Posicion:", casilla[jugador], "  Estado:", ["fortaleza", "hambre", "super-heroe"][-estado[jugador] - 1])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def marcador():
    print("+---------+-----+-----+-----+-----+")
    print("| equipo  | pos | arm | viv | tes |")
    for q in casilla:
        print("| %-7s | %3d | %3d | %3d | %3d |" % (q, casilla[q], *botin[q]))
    print("+---------+-----+-----+-----+-----+")

casilla = {"Gato": 1, "Perro": 1}
botin = {"Gato": [0, 0, 0], "Perro": [0, 0, 0]}
estado = {}
pisada = {}
elementos = asignarPosicionElementos()
print("GATO contra PERRO")
print("Mapa de armas, viveres y tesoros:", elementos)
quien = "Gato"
while 50 not in casilla.values():
    input("Enter para seguir...")
    os.system("cls")
    dado = LanzarDado()
    estado[quien] = generarEstado()
    print("Turno:", quien, "  Dado:", dado)
    nueva = casilla[quien] + dado
    if nueva > 50:
        print("Tiro nulo")
    elif pisada.setdefault(nueva, quien) == quien:
        casilla[quien] = nueva
        print("Avanza")
        mostrarElemento(nueva, elementos)
        r = recogerElemento(estado[quien], nueva, elementos)
        if r:
            botin[quien][r - 1] += 1
    elif botin[quien][2] > 0:
        botin[quien][2] -= 1
        casilla[quien] = nueva
        print("Avanza a cambio de un tesoro")
    else:
        casilla[quien] = max(nueva - 10, 1)
        print("Retrocede")
    mostrarMensaje(quien)
    marcador()
    quien = "Perro" if quien == "Gato" else "Gato"
g = calcularRiqueza(*botin["Gato"])
p = calcularRiqueza(*botin["Perro"])
print("Riqueza Gato:", g)
print("Riqueza Perro:", p)
print("Empate" if g == p else "Ganador: Gato" if g > p else "Ganador: Perro")
