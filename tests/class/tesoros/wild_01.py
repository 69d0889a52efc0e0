import random

def asignarPosicionElementos():
    armas = random.sample(range(2, 51), 8)
    viveres = random.sample([c for c in range(2, 51) if c not in armas], 8)
    tesoros = random.sample([c for c in range(2, 51) if c not in armas + viveres], 8)
    return [armas, viveres, tesoros]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            print("En la casilla hay", ["armas", "viveres", "tesoros"][i])
            return i + 1
    print("La casilla esta vacia")
    return 0

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado - 1]:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    print("Posicion:", jugador["pos"], " Estado:", jugador["estado"])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

col = asignarPosicionElementos()
print("Armas:", col[0], "\nViveres:", col[1], "\nTesoros:", col[2])
a = {"n": 1, "pos": 1, "estado": 0, "cosas": [0, 0, 0], "vis": [1]}
b = {"n": 2, "pos": 1, "estado": 0, "cosas": [0, 0, 0], "vis": [1]}
yo, otro = a, b
for jugada in range(1000):
    input("\nJugador %d, presione Enter para lanzar..." % yo["n"])
    dado = LanzarDado()
    print("Dado:", dado)
    nueva = yo["pos"] + dado
    if nueva > 50:
        print("Se pasa, pierde el turno")
        print("@recreo %d,%d,%d,," % (yo["n"], dado, yo["pos"]))
    else:
        if nueva in otro["vis"]:
            if yo["cosas"][2] > 0 and input("Entregar un tesoro para no retroceder? (s/n): ") == "s":
                yo["cosas"][2] -= 1
                print("Avanza")
            else:
                nueva = max(1, yo["pos"] - 10)
                print("Retrocede")
        else:
            print("Avanza")
        yo["pos"] = nueva
        yo["estado"] = generarEstado()
        mostrarMensaje(yo)
        e = mostrarElemento(nueva, col)
        if nueva not in a["vis"] + b["vis"]:
            r = recogerElemento(yo["estado"], nueva, col)
            if r:
                yo["cosas"][r - 1] += 1
                print("Lo recoge")
        yo["vis"].append(nueva)
        print("@recreo %d,%d,%d,%d,%d" % (yo["n"], dado, nueva, yo["estado"], e))
        if nueva == 50:
            break
    yo, otro = otro, yo
r1 = calcularRiqueza(*a["cosas"])
r2 = calcularRiqueza(*b["cosas"])
print("Riqueza 1:", r1, "Riqueza 2:", r2)
if r1 == r2:
    print("Empate\n@recreo draw")
else:
    g = 1 if r1 > r2 else 2
    print("Gana el jugador", g)
    print("@recreo winner", g)
