"""Acumula-tesoros. Si el dado se pasa de la meta, la ficha rebota como en la oca."""
from random import sample, randint, choice

META = 50
ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
COSAS = {1: "armas", 2: "víveres", 3: "tesoros"}


def asignarPosicionElementos():
    c = sample(range(2, META + 1), 24)
    return sorted(c[:8]), sorted(c[8:16]), sorted(c[16:])


def LanzarDado():
    return randint(1, 6)


def generarEstado():
    return choice(list(ESTADOS))


def mostrarElemento(posicion, coleccion):
    for tipo, lista in enumerate(coleccion, 1):
        if posicion in lista:
            print(f"   · aquí hay {COSAS[tipo]}")
            return
    print("   · casilla vacía")


def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[-estado - 1]
    if posicion not in lista:
        return 0
    lista.remove(posicion)
    return -estado


def mostrarMensaje(jugador):
    print(f"   · {jugador['nombre']} queda en la casilla {jugador['pos']} ({ESTADOS[jugador['estado']]})")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def jugarTurno(yo, rival, coleccion):
    dado = LanzarDado()
    print(f"► {yo['nombre']} saca un {dado}")
    destino = yo["pos"] + dado
    if destino > META:
        destino = 2 * META - destino
        print(f"   · rebota en la meta y cae en {destino}")
    else:
        print(f"   · avanza hasta {destino}")
    pisada = destino in rival["huellas"]
    if pisada and yo["bolsa"][3] > 0:
        yo["bolsa"][3] -= 1
        print("   · el rival ya pasó por aquí: entrega un tesoro y no retrocede")
    elif pisada:
        destino = max(1, destino - 10)
        print(f"   · el rival ya pasó por aquí: retrocede a {destino}")
    yo["pos"] = destino
    yo["huellas"].add(destino)
    yo["estado"] = generarEstado()
    mostrarMensaje(yo)
    if not pisada:
        mostrarElemento(destino, coleccion)
        tipo = recogerElemento(yo["estado"], destino, coleccion)
        if tipo:
            yo["bolsa"][tipo] += 1
            print(f"   · recoge {COSAS[tipo]}")


def main():
    coleccion = asignarPosicionElementos()
    for tipo in COSAS:
        print(f"Casillas con {COSAS[tipo]}: {coleccion[tipo - 1]}")
    jugadores = [{"nombre": n, "pos": 1, "estado": None, "huellas": set(), "bolsa": {1: 0, 2: 0, 3: 0}}
                 for n in ("Rojo", "Azul")]
    yo, rival = jugadores
    while rival["pos"] != META:
        jugarTurno(yo, rival, coleccion)
        yo, rival = rival, yo
    print(f"\n{rival['nombre']} llegó a la meta.")
    riquezas = []
    for j in jugadores:
        a, v, t = j["bolsa"].values()
        riquezas.append(calcularRiqueza(a, v, t))
        print(f"{j['nombre']}: {a} armas, {v} víveres, {t} tesoros → riqueza {riquezas[-1]}")
    if riquezas[0] == riquezas[1]:
        print("¡Empate!")
    else:
        print(f"¡Gana {jugadores[riquezas.index(max(riquezas))]['nombre']}!")


if __name__ == "__main__":
    main()
