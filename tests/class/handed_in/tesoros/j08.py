import random as rd

nombresEstado = ["Fortaleza", "Hambre", "Super-Heroe"]
nombresElemento = ["Arma", "Vivere", "Tesoro"]
posiciones = [1, 1]
estados = [0, 0]
armas = [0, 0]
viveres = [0, 0]
tesoros = [0, 0]
corredor = [-1] * 51   # quien piso cada casilla

# 1
def asignarPosicionElementos():
    ocupadas = []
    dic = {"armas": [], "viveres": [], "tesoros": []}
    for clave in dic:
        for i in range(8):
            p = rd.randint(2, 49)
            while p in ocupadas:
                p = rd.randint(2, 49)
            ocupadas.append(p)
            dic[clave].append(p)
    return dic

# 2
def LanzarDado():
    return rd.randint(1, 6)

# 3
def generarEstado():
    return rd.randint(-3, -1)

# 4
def mostrarElemento(posicion, coleccion):
    for clave in coleccion:
        if posicion in coleccion[clave]:
            print("> En la posición %d existen %s" % (posicion, clave))
            return
    print("> En la posición %d no existe ningun elemento" % posicion)

# 5
def recogerElemento(estado, posicion, coleccion):
    if estado == -1 or -2 or -3:
        if posicion in coleccion["armas"]:
            coleccion["armas"].remove(posicion)
            return 1
        elif posicion in coleccion["viveres"]:
            coleccion["viveres"].remove(posicion)
            return 2
        elif posicion in coleccion["tesoros"]:
            coleccion["tesoros"].remove(posicion)
            return 3
    return 0

# 6
def mostrarMensaje(jugador):
    print("> Jugador %d | Estado: %s | Nueva posición: %d" % (jugador + 1, nombresEstado[abs(estados[jugador]) - 1], posiciones[jugador]))

# 7
def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + (0.5 * viveres) + tesoros

# programa principal
elementos = asignarPosicionElementos()
input("Presione ENTER para comenzar la partida...")
j = 0
while 50 not in posiciones:
    print("\n[ JUGADOR %d ]" % (j + 1))
    lanzamiento = LanzarDado()
    print("> Resultado del lanzamiento: %d" % lanzamiento)
    nueva = posiciones[j] + lanzamiento
    estados[j] = generarEstado()
    if nueva > 50:
        print("> Debe llegar exacto, pierde el turno")
        mostrarMensaje(j)
    elif corredor[nueva] == -1 or corredor[nueva] == j:
        corredor[nueva] = j
        posiciones[j] = nueva
        print("> El jugador avanza")
        mostrarMensaje(j)
        mostrarElemento(nueva, elementos)
        e = recogerElemento(estados[j], nueva, elementos)
        if e == 1:
            armas[j] += 1
        elif e == 2:
            viveres[j] += 1
        elif e == 3:
            tesoros[j] += 1
        if e != 0:
            print("> Ha recogido 1 " + nombresElemento[e - 1])
    else:
        print("> La posición %d ya fue visitada por el oponente" % nueva)
        if tesoros[j] > 0 and input("> Desea usar un tesoro? S/N: ").upper() == "S":
            tesoros[j] -= 1
            posiciones[j] = nueva
            print("> Uso un tesoro, el jugador avanza")
        else:
            posiciones[j] = nueva - 10 if nueva > 10 else 1
            print("> El jugador retrocede")
        mostrarMensaje(j)
    if j == 0:
        j = 1
    else:
        j = 0

print()
total = []
for k in range(2):
    total.append(calcularRiqueza(armas[k], viveres[k], tesoros[k]))
    print("Jugador %d\n\tArmas: %d\n\tViveres: %d\n\tTesoros: %d\n\tRiqueza: %.2f" % (k + 1, armas[k], viveres[k], tesoros[k], total[k]))
if total[0] == total[1]:
    print("EMPATE")
else:
    print("GANADOR: Jugador %d" % (total.index(max(total)) + 1))
