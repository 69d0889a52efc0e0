"""Acumula-tesoros. Si el dado se pasa de la meta, la ficha rebota."""
import random

META = 50
ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
ELEMENTOS = {1: "armas", 2: "víveres", 3: "tesoros"}


def asignarPosicionElementos():
    casillas = random.sample(range(2, META + 1), 24)
    return {1: casillas[:8], 2: casillas[8:16], 3: casillas[16:]}


def lanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice(list(ESTADOS))


def mostrarElemento(posicion, coleccion):
    for tipo, lista in coleccion.items():
        if posicion in lista:
            print(f"  La casilla contiene {ELEMENTOS[tipo]}.")
            return
    print("  La casilla está vacía.")


def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado]:
        coleccion[-estado].remove(posicion)
        return -estado
    return 0


def mostrarMensaje(jugador):
    print(f"  {jugador['nombre']}: posición {jugador['pos']}, estado {ESTADOS[jugador['estado']]}")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def preguntar(texto):
    while True:
        r = input(texto + " [s/n] ").strip().lower()
        if r in ("s", "si", "sí"):
            return True
        if r in ("n", "no"):
            return False
        print("Responda s o n.")


def jugarTurno(yo, rival, coleccion):
    dado = lanzarDado()
    print(f"\nTurno de {yo['nombre']}. Saca un {dado}.")
    destino = yo["pos"] + dado
    if destino > META:
        destino = 2 * META - destino
        print(f"  Rebota en la pared y cae en {destino}.")
    else:
        print(f"  Avanza hasta {destino}.")
    yo["estado"] = generarEstado()
    if destino in rival["visitadas"]:
        print("  Su rival ya estuvo ahí.")
        if yo["bolsa"][3] > 0 and preguntar("  ¿Sacrificar un tesoro?"):
            yo["bolsa"][3] -= 1
            print("  Pierde un tesoro pero conserva el puesto.")
        else:
            destino = max(1, destino - 10)
            print(f"  Retrocede hasta {destino}.")
    else:
        yo["visitadas"].add(destino)
        mostrarElemento(destino, coleccion)
        tipo = recogerElemento(yo["estado"], destino, coleccion)
        if tipo:
            yo["bolsa"][tipo] += 1
            print(f"  ¡Recoge {ELEMENTOS[tipo]}!")
    yo["pos"] = destino
    mostrarMensaje(yo)


def partida():
    coleccion = asignarPosicionElementos()
    jugadores = []
    for n in (1, 2):
        nombre = input(f"Nombre del jugador {n}: ").strip() or f"Jugador {n}"
        jugadores.append({"nombre": nombre, "pos": 1, "estado": None,
                          "bolsa": {1: 0, 2: 0, 3: 0}, "visitadas": set()})
    t = 0
    while all(j["pos"] != META for j in jugadores):
        jugarTurno(jugadores[t], jugadores[1 - t], coleccion)
        t = 1 - t
    print("\n=== Resultados ===")
    totales = []
    for j in jugadores:
        a, v, te = j["bolsa"].values()
        totales.append(calcularRiqueza(a, v, te))
        print(f"{j['nombre']}: {a} armas, {v} víveres, {te} tesoros -> riqueza {totales[-1]}")
    if totales[0] == totales[1]:
        print("Es un empate.")
    else:
        print("Ganador:", jugadores[totales.index(max(totales))]["nombre"])


if __name__ == "__main__":
    partida()
    while preguntar("¿Jugar otra vez?"):
        partida()
