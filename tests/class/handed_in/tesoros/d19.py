import random

def asignarPosicionElementos():
    a = random.sample(range(2, 51), 8)
    v = random.sample([x for x in range(2, 51) if x not in a], 8)
    t = random.sample([x for x in range(2, 51) if x not in a + v], 8)
    return [a, v, t]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    for n, nombre in enumerate(["arma", "viveres", "tesoro"]):
        if posicion in coleccion[n]:
            print("La casilla tiene:", nombre)

def recogerElemento(estado, posicion, coleccion):
    n = abs(estado)
    if posicion in coleccion[n - 1]:
        coleccion[n - 1].remove(posicion)
        return n
    return 0

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

posiciones = {1: 1, 2: 1}
objetos = {1: [0, 0, 0, 0], 2: [0, 0, 0, 0]}
visitado = [0] * 51
textos = {-1: "fortaleza", -2: "hambre", -3: "super heroe"}
coleccion = asignarPosicionElementos()
turno = 1
while posiciones[1] != 50 and posiciones[2] != 50:
    print()
    input("Jugador %d presione enter " % turno)
    dado = LanzarDado()
    estado = generarEstado()
    print("Resultado del dado:", dado)
    print("Su estado es", textos[estado])
    nueva = posiciones[turno] + dado
    if nueva > 50:
        print("No avanza, sigue en", posiciones[turno])
    elif visitado[nueva] not in (0, turno):
        if objetos[turno][3] == 0:
            posiciones[turno] = max(1, nueva - 10)
            print("Retrocede a la posicion", posiciones[turno])
            continue
        objetos[turno][3] -= 1
        posiciones[turno] = nueva
        print("Entrega un tesoro y avanza a la posicion", nueva)
    else:
        visitado[nueva] = turno
        posiciones[turno] = nueva
        print("Avanza a la posicion", nueva)
        mostrarElemento(nueva, coleccion)
        e = recogerElemento(estado, nueva, coleccion)
        if e > 0:
            objetos[turno][e] += 1
            print("Pudo recogerlo")
    turno = 2 if turno == 1 else 1

uno = calcularRiqueza(*objetos[1][1:])
dos = calcularRiqueza(*objetos[2][1:])
print("Riqueza jugador 1:", uno, "- Riqueza jugador 2:", dos)
if uno > dos:
    print("Gano el jugador 1")
elif dos > uno:
    print("Gano el jugador 2")
else:
    print("Empate")
