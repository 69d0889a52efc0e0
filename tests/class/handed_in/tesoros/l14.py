import random

# el corredor guarda quien piso cada casilla (0 = nadie)
corredor = [0] * 51

def asignarPosicionElementos():
    todo = random.sample(range(2, 51), 24)
    return [todo[0::3], todo[1::3], todo[2::3]]

def lanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
    a, v, t = coleccion
    if posicion in a:
        print(">> Se topa con un arma")
    elif posicion in v:
        print(">> Se topa con viveres")
    elif posicion in t:
        print(">> Se topa con un tesoro")
    else:
        print(">> Aqui no hay elementos")

def recogerElemento(estado, posicion, coleccion):
    tipo = estado * -1
    if coleccion[tipo - 1].count(posicion) > 0:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0

def mostrarMensaje(jugador):
    nombres = ["", "FORTALEZA", "HAMBRE", "SUPER HEROE"]
    print(">> Casilla actual:", jugador[4], "| Estado:", nombres[-jugador[5]])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros

def turno(jugador, coleccion):
    print("\nTURNO DEL PARTICIPANTE", jugador[0])
    d = lanzarDado()
    print(">> Tiro del dado:", d)
    nueva = jugador[4] + d
    jugador[5] = generarEstado()
    if corredor[nueva] != 0 and corredor[nueva] != jugador[0]:
        print(">> El otro participante ya estuvo en la", nueva)
        if jugador[3] >= 1 and input(">> Cambiar un tesoro por quedarse? S/N: ").upper() == "S":
            jugador[3] -= 1
            jugador[4] = nueva
            print(">> Entrega el tesoro y avanza")
        else:
            jugador[4] = nueva - 10 if nueva > 10 else 1
            print(">> Retrocede")
        mostrarMensaje(jugador)
    elif nueva > 50:
        print(">> Se paso, debe caer justo en la 50")
        mostrarMensaje(jugador)
    else:
        jugador[4] = nueva
        corredor[nueva] = jugador[0]
        print(">> Avanza")
        mostrarMensaje(jugador)
        mostrarElemento(nueva, coleccion)
        r = recogerElemento(jugador[5], nueva, coleccion)
        if r != 0:
            jugador[r] += 1
            print(">> Lo recoge. Lleva", jugador[1], "armas,", jugador[2], "viveres y", jugador[3], "tesoros")

# numero, armas, viveres, tesoros, posicion, estado
p1 = [1, 0, 0, 0, 1, 0]
p2 = [2, 0, 0, 0, 1, 0]
elementos = asignarPosicionElementos()
while True:
    turno(p1, elementos)
    if p1[4] == 50:
        break
    turno(p2, elementos)
    if p2[4] == 50:
        break

total1 = calcularRiqueza(p1[1], p1[2], p1[3])
total2 = calcularRiqueza(p2[1], p2[2], p2[3])
print("\nRIQUEZA PARTICIPANTE 1:", total1)
print("RIQUEZA PARTICIPANTE 2:", total2)
if total1 > total2:
    print("GANADOR: PARTICIPANTE 1")
elif total2 > total1:
    print("GANADOR: PARTICIPANTE 2")
else:
    print("EMPATE")
