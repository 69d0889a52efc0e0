# Acumula-tesoros tipo consola: se juega escribiendo comandos
import random

partida = {}
OBJETOS = ("armas", "viveres", "tesoros")


def asignar_posicion_elementos():
    sitios = set()
    while len(sitios) < 24:
        sitios.add(random.randint(2, 50))
    sitios = list(sitios)
    random.shuffle(sitios)
    return {"armas": sitios[:8], "viveres": sitios[8:16], "tesoros": sitios[16:]}


def lanzar_dado():
    return random.randint(1, 6)


def generar_estado():
    return random.randint(1, 3) - 4


def mostrar_elemento(posicion, coleccion):
    hay = [o for o in OBJETOS if posicion in coleccion[o]] or ["nada"]
    print("    hallazgo:", hay[0])


def recoger_elemento(estado, posicion, coleccion):
    lista = coleccion[OBJETOS[-estado - 1]]
    if posicion in lista:
        lista.remove(posicion)
        return -estado
    return 0


def mostrar_mensaje(jugador):
    estado = ("super-heroe", "hambre", "fortaleza")[jugador["estado"] + 3]
    print("    {} @ {}/50 <{}>".format(jugador["id"], jugador["pos"], estado))


def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def tirar():
    j, rival = partida["cola"]
    partida["cola"].reverse()
    dado = lanzar_dado()
    print("turno de {}: {}".format(j["id"], "o" * dado + " (" + str(dado) + ")"))
    destino = j["pos"] + dado
    if destino > 50:
        destino = 100 - destino
        print("    toca el fondo y rebota hasta", destino)
    else:
        print("    avanza hasta", destino)
    j["pos"], j["estado"] = destino, generar_estado()
    if destino not in rival["ruta"]:
        j["ruta"].append(destino)
        mostrar_elemento(destino, partida["mapa"])
        n = recoger_elemento(j["estado"], destino, partida["mapa"])
        if n:
            j[OBJETOS[n - 1]] += 1
            print("    a la mochila:", OBJETOS[n - 1])
    elif j["tesoros"]:
        j["tesoros"] -= 1
        print("    ruta de", rival["id"], "-> abandona un tesoro y sigue ahi")
    else:
        j["pos"] = max(1, destino - 10)
        print("    ruta de", rival["id"], "-> retrocede hasta", j["pos"])
    mostrar_mensaje(j)
    partida["fin"] = j["pos"] == 50


def auto():
    while not partida["fin"]:
        tirar()


def mochila():
    for j in partida["todos"]:
        print(j["id"], {o: j[o] for o in OBJETOS})


def mapa():
    for o in OBJETOS:
        print(o, sorted(partida["mapa"][o]))


def ayuda():
    print("comandos: tirar (o solo Enter), auto, mochila, mapa, ayuda, salir")


def salir():
    raise SystemExit


COMANDOS = {"": tirar, "tirar": tirar, "auto": auto, "mochila": mochila, "mapa": mapa, "salir": salir}

partida["todos"] = [dict(id=n, pos=1, estado=-1, ruta=[], armas=0, viveres=0, tesoros=0) for n in ("J1", "J2")]
partida["cola"] = partida["todos"][:]
partida["mapa"] = asignar_posicion_elementos()
partida["fin"] = False
ayuda()
while not partida["fin"]:
    COMANDOS.get(input("corredor> ").strip().lower(), ayuda)()

print("-- fin de la partida --")
ranking = sorted([(calcular_riqueza(j["armas"], j["viveres"], j["tesoros"]), j["id"]) for j in partida["todos"]], reverse=True)
for riqueza, quien in ranking:
    print(quien, "riqueza", riqueza)
print("empate" if ranking[0][0] == ranking[1][0] else "ganador " + ranking[0][1])
