from random import randint, sample, choice

ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
COSAS = ["armas", "víveres", "tesoros"]


def asignarPosicionElementos():
    p = sample(range(2, 51), 24)
    return p[:8], p[8:16], p[16:]


def LanzarDado(caras=6):
    return randint(1, caras)


def generarEstado(estado=choice([-1, -2, -3])):
    return estado


def mostrarElemento(posicion, coleccion):
    texto = "ninguno"
    for i in range(3):
        if posicion in coleccion[i]:
            texto = COSAS[i]
    print("  Elemento:", texto)


def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[-estado - 1]
    if posicion in lista:
        lista.remove(posicion)
        return -estado
    return 0


def mostrarMensaje(jugador):
    print(f"  Estado: {ESTADOS[jugador['estado']]} | Posición: {jugador['pos']}")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


tablero = asignarPosicionElementos()
actual = {"nombre": "Jugador 1", "pos": 1, "bolsa": [0, 0, 0], "huellas": set()}
otro = {"nombre": "Jugador 2", "pos": 1, "bolsa": [0, 0, 0], "huellas": set()}
ambos = [actual, otro]

while otro["pos"] != 50:
    dado = LanzarDado()
    print(f"Turno de {actual['nombre']}")
    print(f"  Dado: {dado}")
    destino = actual["pos"] + dado
    actual["estado"] = generarEstado()
    if destino > 50:
        print("  No avanza (necesita el número exacto)")
    elif destino not in otro["huellas"]:
        print("  Avanza")
        actual["pos"] = destino
        actual["huellas"].add(destino)
        mostrarElemento(destino, tablero)
        e = recogerElemento(actual["estado"], destino, tablero)
        if e:
            actual["bolsa"][e - 1] += 1
            print("  Recoge", COSAS[e - 1])
    elif actual["bolsa"][2] > 0:
        actual["bolsa"][2] -= 1
        actual["pos"] = destino
        print("  Avanza: casilla visitada, paga un tesoro para quedarse")
    else:
        actual["pos"] = max(1, destino - 10)
        print("  Retrocede: casilla visitada")
    mostrarMensaje(actual)
    actual, otro = otro, actual

print("=" * 30)
r = []
for j in ambos:
    r.append(calcularRiqueza(*j["bolsa"]))
    print(f"Riqueza de {j['nombre']}: {r[-1]}")
if r[0] == r[1]:
    print("Empate")
else:
    print("Ganador:", ambos[r.index(max(r))]["nombre"])
