# Fundamentos de Programacion - acumula tesoros
# Supuestos: se sortea quien empieza, y tambien se puede recoger en la
# casilla a la que uno llega retrocediendo si el rival no la ha pisado.
import random

NOMBRE_ESTADO = ["súper-héroe", "hambre", "fortaleza"]  # se usa con indice negativo
NOMBRE_ELEMENTO = ["ninguno", "arma", "víveres", "tesoro"]


def asignar_posicion_elementos():
    disponibles = set(range(2, 51))
    coleccion = []
    for _ in range(3):
        grupo = random.sample(sorted(disponibles), 8)
        disponibles -= set(grupo)
        coleccion.append(grupo)
    return coleccion


def lanzar_dado():
    return random.randrange(6) + 1


def generar_estado():
    return random.randrange(-3, 0)


def mostrar_elemento(posicion, coleccion):
    tipo = 0
    for i, grupo in enumerate(coleccion):
        if posicion in grupo:
            tipo = i + 1
    print("Elemento en la casilla:", NOMBRE_ELEMENTO[tipo])


def recoger_elemento(estado, posicion, coleccion):
    tipo = abs(estado)
    if posicion not in coleccion[tipo - 1]:
        return 0
    coleccion[tipo - 1].remove(posicion)
    return tipo


def mostrar_mensaje(jugador):
    print("Nueva posición: {} - Estado: {}".format(jugador["posicion"], NOMBRE_ESTADO[jugador["estado"]]))


def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def mover(jugador, dado, ajenas):
    nueva = jugador["posicion"] + dado
    if nueva > 50:
        print("Movimiento: ninguno (excede el corredor)")
        return False
    if nueva not in ajenas:
        print("Movimiento: avanza")
    elif jugador["tesoro"] > 0 and input("¿Cambiar un tesoro por quedarse? (S/N): ").upper() == "S":
        jugador["tesoro"] -= 1
        print("Movimiento: avanza (cede un tesoro)")
    else:
        print("Movimiento: retrocede (la {} ya fue visitada)".format(nueva))
        nueva = max(1, nueva - 10)
    jugador["posicion"] = nueva
    return True


def main():
    coleccion = asignar_posicion_elementos()
    jugadores = [{"id": i, "posicion": 1, "estado": generar_estado(), "arma": 0,
                  "víveres": 0, "tesoro": 0, "visitadas": []} for i in (1, 2)]
    actual, rival = random.sample(jugadores, 2)
    print("Por sorteo empieza el jugador", actual["id"])
    contador = 0
    while rival["posicion"] != 50:
        contador += 1
        print("\n--- Turno {}: jugador {} ---".format(contador, actual["id"]))
        dado = lanzar_dado()
        print("Resultado del dado:", dado)
        if mover(actual, dado, rival["visitadas"]):
            actual["estado"] = generar_estado()
            p = actual["posicion"]
            if p not in rival["visitadas"]:
                actual["visitadas"].append(p)
                mostrar_elemento(p, coleccion)
                tipo = recoger_elemento(actual["estado"], p, coleccion)
                if tipo != 0:
                    actual[NOMBRE_ELEMENTO[tipo]] += 1
                    print("Recogido:", NOMBRE_ELEMENTO[tipo])
        mostrar_mensaje(actual)
        actual, rival = rival, actual

    print("\nEl jugador", rival["id"], "llegó al final")
    r = [calcular_riqueza(j["arma"], j["víveres"], j["tesoro"]) for j in jugadores]
    print("Riqueza jugador 1: {}\nRiqueza jugador 2: {}".format(*r))
    if r[0] == r[1]:
        print("Resultado: empate")
    else:
        print("Resultado: gana el jugador", 1 if r[0] > r[1] else 2)


main()
