import random

META = 50
NOMBRE_ESTADO = ("", "fortaleza", "hambre", "súper-héroe")
NOMBRE_ELEMENTO = ("nada", "arma", "víveres", "tesoro")


def asignar_posicion_elementos():
    disponibles = set(range(2, META + 1))
    coleccion = []
    for _ in range(3):
        grupo = sorted(random.sample(sorted(disponibles), 8))
        disponibles -= set(grupo)
        coleccion.append(grupo)
    return coleccion


def lanzar_dado():
    return random.randint(1, 6)


def generar_estado():
    return random.choice((-1, -2, -3))


def tipo_en(posicion, coleccion):
    return next((i + 1 for i in range(3) if posicion in coleccion[i]), 0)


def mostrar_elemento(posicion, coleccion):
    print("Contenido de la casilla {}: {}".format(posicion, NOMBRE_ELEMENTO[tipo_en(posicion, coleccion)]))


def recoger_elemento(estado, posicion, coleccion):
    tipo = tipo_en(posicion, coleccion)
    if tipo != abs(estado):
        return 0
    coleccion[tipo - 1].remove(posicion)
    return tipo


def mostrar_mensaje(jugador):
    print("Jugador {id}: posición {pos}, estado {e}".format(e=NOMBRE_ESTADO[abs(jugador["estado"])], **jugador))


def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def confirmar(pregunta):
    while True:
        r = input(pregunta + " [s/n]: ").strip().lower()
        if r in ("s", "n"):
            return r == "s"
        print("Responda s o n.")


def turno(j, visitas, coleccion):
    dado = lanzar_dado()
    print("\n--- Turno del jugador {} (desde la casilla {}) ---".format(j["id"], j["pos"]))
    print("Lanzamiento:", dado)
    if j["pos"] + dado > META:
        print("Debe llegar exacto: permanece en su casilla.")
        return
    j["pos"] += dado
    j["estado"] = generar_estado()
    print("Avanza {} casillas.".format(dado))
    if visitas.get(j["pos"], j["id"]) != j["id"]:
        print("El otro jugador ya visitó esta casilla.")
        if j["inv"][2] and confirmar("¿Deshacerse de un tesoro para no retroceder?"):
            j["inv"][2] -= 1
            print("Se deshace de un tesoro; le quedan", j["inv"][2])
            return
        j["pos"] = max(j["pos"] - 10, 1)
        print("Retrocede hasta la casilla {}.".format(j["pos"]))
        # al retroceder también llega a una casilla, que puede ser nueva
        j["estado"] = generar_estado()
    if j["pos"] > 1 and j["pos"] not in visitas:
        visitas[j["pos"]] = j["id"]
        mostrar_elemento(j["pos"], coleccion)
        tipo = recoger_elemento(j["estado"], j["pos"], coleccion)
        if tipo:
            j["inv"][tipo - 1] += 1
            print("Recoge:", NOMBRE_ELEMENTO[tipo])


def main():
    coleccion = asignar_posicion_elementos()
    for nombre, lista in zip(("Armas", "Víveres", "Tesoros"), coleccion):
        print("{:8} {}".format(nombre, " ".join(map(str, lista))))
    jugadores = [dict(id=n, pos=1, estado=generar_estado(), inv=[0, 0, 0]) for n in (1, 2)]
    visitas = {}
    i = random.randint(0, 1)
    print("Por sorteo empieza el jugador", i + 1)
    while all(j["pos"] != META for j in jugadores):
        turno(jugadores[i], visitas, coleccion)
        mostrar_mensaje(jugadores[i])
        i = 1 - i
    r1, r2 = (calcular_riqueza(*j["inv"]) for j in jugadores)
    print("\nFin de la partida")
    print("Jugador 1: riqueza {:.1f}\nJugador 2: riqueza {:.1f}".format(r1, r2))
    print("Empate." if r1 == r2 else "Gana el jugador {}.".format(1 if r1 > r2 else 2))


if __name__ == "__main__":
    main()
