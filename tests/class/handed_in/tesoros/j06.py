"""Simulación del juego Acumula-Tesoros (una línea de la tabla por turno)."""
import random

LARGO = 50
ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
ELEMENTOS = {1: "armas", 2: "víveres", 3: "tesoros"}


def asignarPosicionElementos():
    sorteo = random.sample(range(2, LARGO + 1), 24)
    return [sorted(sorteo[i::3]) for i in range(3)]


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice(list(ESTADOS))


def mostrarElemento(posicion, coleccion):
    nombre = "-"
    for tipo, lista in enumerate(coleccion, 1):
        if posicion in lista:
            nombre = ELEMENTOS[tipo]
    print(f"{nombre:<9}", end="| ")


def recogerElemento(estado, posicion, coleccion):
    tipo = abs(estado)
    if posicion in coleccion[tipo - 1]:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0


def mostrarMensaje(jugador):
    print(f"{jugador['pos']:>8} | {ESTADOS[jugador['estado']]:<12}", end="| ")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def mover(jugador, dado, duenos):
    destino = jugador["pos"] + dado
    if destino > LARGO:
        return "espera"
    if duenos.setdefault(destino, jugador["id"]) == jugador["id"]:
        jugador["pos"] = destino
        return "avanza"
    if jugador[3] > 0:
        jugador[3] -= 1
        jugador["pos"] = destino
        return "paga tesoro"
    jugador["pos"] = max(destino - 10, 1)
    return "retrocede"


def main():
    coleccion = asignarPosicionElementos()
    for tipo, nombre in ELEMENTOS.items():
        print(f"Casillas con {nombre}:", *coleccion[tipo - 1])
    jugadores = [{"id": n, "pos": 1, "estado": None, 1: 0, 2: 0, 3: 0} for n in ("J1", "J2")]
    duenos = {}

    print("\nTurno | Jugador | Dado | Movimiento  | Posición | Estado      | Elemento | Recoge")
    print("-" * 84)
    turno = 0
    while all(j["pos"] != LARGO for j in jugadores):
        jugador = jugadores[turno % 2]
        turno += 1
        dado = LanzarDado()
        accion = mover(jugador, dado, duenos)
        jugador["estado"] = generarEstado()
        print(f"{turno:>5} | {jugador['id']:<7} | {dado:>4} | {accion:<11} ", end="| ")
        mostrarMensaje(jugador)
        mostrarElemento(jugador["pos"], coleccion)
        tipo = 0
        if accion == "avanza":
            tipo = recogerElemento(jugador["estado"], jugador["pos"], coleccion)
        if tipo:
            jugador[tipo] += 1
        print("sí" if tipo else "no")

    print()
    riquezas = [calcularRiqueza(j[1], j[2], j[3]) for j in jugadores]
    for j, riqueza in zip(jugadores, riquezas):
        print(f"{j['id']}: armas={j[1]} víveres={j[2]} tesoros={j[3]} riqueza={riqueza:.1f}")
    if riquezas[0] == riquezas[1]:
        print("Resultado: empate")
    else:
        print("Ganador:", "J1" if riquezas[0] > riquezas[1] else "J2")


if __name__ == "__main__":
    main()
