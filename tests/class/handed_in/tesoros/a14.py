# Deber - Acumula tesoros
# Simbolos del mapa: A arma, V viveres, T tesoro
from random import randint

simbolos = "AVT"
palabras = ["ARMA", "VIVERES", "TESORO"]


def asignarPosicionElementos():
    coleccion = [[], [], []]
    usadas = []
    for lista in coleccion:
        for i in range(8):
            p = randint(2, 50)
            if p not in usadas:
                usadas.append(p)
                lista.append(p)
        lista.sort()
    return coleccion


def LanzarDado():
    return randint(1, 6)


def generarEstado():
    return (-1, -2, -3)[randint(0, 2)]


def buscar(posicion, coleccion):
    i = 0
    while i < 3:
        if posicion in coleccion[i]:
            return i
        i += 1
    return -1


def mostrarElemento(posicion, coleccion):
    i = buscar(posicion, coleccion)
    print("* Elemento en la casilla:", "---" if i == -1 else palabras[i])


def recogerElemento(estado, posicion, coleccion):
    i = buscar(posicion, coleccion)
    if i + 1 == -estado:
        coleccion[i].remove(posicion)
        return i + 1
    return 0


def mostrarMensaje(jugador):
    tabla = {-1: "FORTALEZA", -2: "HAMBRE", -3: "SUPER-HEROE"}
    print("* Jugador {} / Estado {} / Posicion {}".format(jugador["n"], tabla[jugador["e"]], jugador["p"]))


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + (0.5 * viveres) + tesoros


def mapa(coleccion):
    for p in range(1, 51):
        i = buscar(p, coleccion)
        print("[{:2}{}]".format(p, " " if i == -1 else simbolos[i]), end="")
        if p % 10 == 0:
            print()


def jugar():
    coleccion = asignarPosicionElementos()
    print("Asi quedo el corredor:")
    mapa(coleccion)
    js = [dict(n=n, p=1, e=-1, cosas=[0, 0, 0], ruta=[]) for n in (1, 2)]
    cont = 0
    while True:
        yo, rival = js[cont % 2], js[(cont + 1) % 2]
        cont += 1
        input("\n>> Tira el jugador {} <<".format(yo["n"]))
        dado = LanzarDado()
        print("* Resultado del dado:", dado)
        if yo["p"] + dado <= 50:
            yo["p"] += dado
            yo["e"] = generarEstado()
            if yo["p"] in rival["ruta"]:
                if yo["cosas"][2] and input("Casilla pisada. Pagar con un tesoro? S/N ").upper() == "S":
                    yo["cosas"][2] -= 1
                    print("* Avanza (pago un tesoro)")
                else:
                    yo["p"] = max(yo["p"] - 10, 1)
                    print("* Retrocede")
            else:
                yo["ruta"].append(yo["p"])
                print("* Avanza")
                mostrarElemento(yo["p"], coleccion)
                t = recogerElemento(yo["e"], yo["p"], coleccion)
                if t:
                    yo["cosas"][t - 1] += 1
                    print("* Se lleva:", palabras[t - 1])
        else:
            print("* Se pasa de 50, sigue donde estaba")
        mostrarMensaje(yo)
        if yo["p"] == 50:
            return [calcularRiqueza(*j["cosas"]) for j in js]


if input("Desea empezar el juego? Si/No: ").lower().startswith("s"):
    uno, dos = jugar()
    print("\nJugador 1 acumulo una riqueza de", uno)
    print("Jugador 2 acumulo una riqueza de", dos)
    if uno != dos:
        print("GANADOR: JUGADOR", 1 if uno > dos else 2)
    else:
        print("EMPATE")
else:
    print("Sera en otra ocasion")
