"""
Acumula-Tesoros
Integrantes: Sofía Huamán, Diego Paredes
"""
import random

NOMBRES = ("ningún objeto", "arma", "víveres", "tesoro")


def asignarPosicionElementos():
    """Devuelve las tres listas."""
    disponibles = set(range(2, 51))
    resultado = []
    for _ in range(3):
        elegidas = random.sample(sorted(disponibles), 8)
        disponibles -= set(elegidas)
        resultado.append(elegidas)
    return tuple(resultado)


def LanzarDado():
    return random.randrange(1, 7)


def generarEstado():
    return random.randrange(-3, 0)


def tipoEn(casilla, listas):
    for i in range(3):
        if casilla in listas[i]:
            return i + 1
    return 0


def mostrarElemento(casilla, listas):
    print("Objeto en la casilla :", NOMBRES[tipoEn(casilla, listas)])


def recogerElemento(estado, casilla, listas):
    if tipoEn(casilla, listas) == -estado:
        listas[-estado - 1].remove(casilla)
        return -estado
    return 0


def mostrarMensaje(jugador):
    print("Casilla y estado     :", jugador["pos"], "/", jugador["estado"])


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros


def resumen(jugadores):
    print("\nResumen de la partida")
    for j in jugadores:
        print("Jugador " + str(j["id"]) + " pisó " + len(set(j["ruta"])) + " casillas distintas")


def principal():
    listas = asignarPosicionElementos()
    for i in range(3):
        print(NOMBRES[i + 1], sorted(listas[i]))
    jugadores = [dict(id=i, pos=1, estado=-1, inv=[0, 0, 0], ruta=[1]) for i in (1, 2)]
    for numero in range(1000):
        j, r = jugadores[numero % 2], jugadores[(numero + 1) % 2]
        print("=" * 12, "Jugador", j["id"], "=" * 12)
        input("Presione Enter para continuar\n")
        dado = LanzarDado()
        print("Tirada               :", dado)
        meta, elemento, recogido = j["pos"] + dado, 0, 0
        if meta <= 50:
            accion = "avanza"
            if meta in r["ruta"]:
                if j["inv"][2] >= 1 and input("¿Desea entregar un tesoro? (Si/No)\n").lower().startswith("s"):
                    j["inv"][2] -= 1
                else:
                    meta, accion = max(1, meta - 10), "retrocede"
            print("Acción               :", accion)
            j["pos"], j["estado"] = meta, generarEstado()
            mostrarMensaje(j)
            mostrarElemento(meta, listas)
            elemento = tipoEn(meta, listas)
            if all(meta not in x["ruta"] for x in jugadores):
                recogido = recogerElemento(j["estado"], meta, listas)
            if recogido > 0:
                j["inv"][recogido - 1] += 1
            j["ruta"].append(meta)
            print("Recoge               :", NOMBRES[recogido])
        else:
            print("Acción               : pierde la jugada")
        print("@recreo", j["id"], dado, j["pos"], j["estado"], elemento, recogido, calcularRiqueza(*j["inv"]))
        if j["pos"] == 50:
            break
    a, b = [calcularRiqueza(*j["inv"]) for j in jugadores]
    print("Riqueza del jugador 1:", a)
    print("Riqueza del jugador 2:", b)
    print("Resultado: empate" if a == b else "Ganador: Jugador " + ("1" if a > b else "2"))
    resumen(jugadores)


principal()
