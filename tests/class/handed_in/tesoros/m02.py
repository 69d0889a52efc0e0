"""Fundamentos de Programación - taller de funciones y listas"""
import random

META = 50
ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
ELEMENTOS = ["nada", "armas", "víveres", "tesoros"]


def asignarPosicionElementos():
    sorteo = random.sample(range(2, META + 1), 24)
    return (sorteo[:8], sorteo[8:16], sorteo[16:])


def LanzarDado():
    return random.randrange(1, 7)


def generarEstado():
    return random.choice([-1, -2, -3])


def tipoEn(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            return i + 1
    return 0


def mostrarElemento(posicion, coleccion):
    print(f"  Contenido de la casilla: {ELEMENTOS[tipoEn(posicion, coleccion)]}")


def recogerElemento(estado, posicion, coleccion):
    tipo = tipoEn(posicion, coleccion)
    if tipo == -estado:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0


def mostrarMensaje(jugador):
    print(f"  {jugador['nombre']} queda en la casilla {jugador['pos']} con estado {ESTADOS[jugador['estado']]}")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def quierePagar(jugador):
    if jugador["tesoros"] == 0:
        return False
    resp = input("  ¿Entregas un tesoro para quedarte? [S/N]: ")
    return resp.strip().lower() in ("s", "si", "sí")


def jugarTurno(jugador, rival, coleccion):
    print(f"\nLe toca a {jugador['nombre']}")
    dado = LanzarDado()
    print(f"  Salió {dado}")
    if jugador["pos"] + dado > META:
        print("  Se pasaría de la meta, no se mueve")
    else:
        jugador["pos"] += dado
        jugador["estado"] = generarEstado()
        print(f"  Avanza hasta la {jugador['pos']}")
        if jugador["pos"] in rival["visitadas"]:
            print(f"  Por ahí ya pasó {rival['nombre']}")
            if quierePagar(jugador):
                jugador["tesoros"] -= 1
                print("  Entrega un tesoro y conserva su lugar")
            else:
                jugador["pos"] = max(1, jugador["pos"] - 10)
                print(f"  Retrocede hasta la {jugador['pos']}")
        elif jugador["pos"] not in jugador["visitadas"]:
            jugador["visitadas"].add(jugador["pos"])
            mostrarElemento(jugador["pos"], coleccion)
            tipo = recogerElemento(jugador["estado"], jugador["pos"], coleccion)
            if tipo > 0:
                jugador[ELEMENTOS[tipo]] += 1
                print(f"  ¡Recoge {ELEMENTOS[tipo]}!")
    mostrarMensaje(jugador)


def main():
    jugadores = []
    for n in (1, 2):
        nombre = input(f"Nombre del jugador {n}: ").strip() or f"Jugador {n}"
        jugadores.append({"nombre": nombre, "pos": 1, "estado": generarEstado(),
                          "armas": 0, "víveres": 0, "tesoros": 0, "visitadas": set()})
    coleccion = asignarPosicionElementos()
    t = 0
    while jugadores[0]["pos"] != META and jugadores[1]["pos"] != META:
        jugarTurno(jugadores[t], jugadores[1 - t], coleccion)
        t = 1 - t

    print("\n===== RESULTADOS =====")
    riquezas = []
    for j in jugadores:
        riquezas.append(calcularRiqueza(j["armas"], j["víveres"], j["tesoros"]))
        print(f"{j['nombre']}: {j['armas']} armas, {j['víveres']} víveres, {j['tesoros']} tesoros -> riqueza {riquezas[-1]}")
    if riquezas[0] == riquezas[1]:
        print("Hubo un empate")
    else:
        print("Ganador:", jugadores[riquezas.index(max(riquezas))]["nombre"])


main()
