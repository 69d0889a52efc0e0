import random


def asignarPosicionElementos():
    numeros = set()
    while len(numeros) != 24:
        numeros.add(random.randint(2, 50))
    numeros = list(numeros)
    random.shuffle(numeros)
    return {"armas": numeros[:8], "viveres": numeros[8:16], "tesoros": numeros[16:]}


def LanzarDado():
    return random.choice(range(1, 7))


def generarEstado():
    return random.choice([-1, -2, -3])


def mostrarElemento(posicion, coleccion):
    for clave, lista in coleccion.items():
        if posicion in lista:
            print("- En este metro hay", clave)
            break
    else:
        print("- Este metro está vacío")


def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[claves[abs(estado) - 1]]
    if posicion in lista:
        lista.remove(posicion)
        return abs(estado)
    return 0


def mostrarMensaje(jugador):
    texto = ["fortaleza", "hambre", "súper-héroe"][abs(jugador["estado"]) - 1]
    print(f"- Nueva posición de {jugador['nombre']}: {jugador['pos']} ({texto})")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


claves = ["armas", "viveres", "tesoros"]
seguir = "si"
while seguir == "si":
    tablero = asignarPosicionElementos()
    gente = []
    for n in ("primer", "segundo"):
        gente.append(dict(nombre=input(f"Nombre del {n} jugador: "), pos=1, estado=generarEstado(),
                          armas=0, viveres=0, tesoros=0, visitas=[]))
    cont = 0
    while all(g["pos"] != 50 for g in gente):
        j, rival = gente[cont % 2], gente[(cont + 1) % 2]
        cont += 1
        print(f"\nJugada {cont}: {j['nombre']}")
        dado = LanzarDado()
        estado = generarEstado()
        print("- Resultado del dado:", dado)
        nueva = j["pos"] + dado
        if nueva > 50:
            print("- No puede avanzar")
        elif nueva in rival["visitas"] and j["tesoros"] == 0:
            j["pos"] = abs(nueva - 10) or 1
            print("- Ya la visitó el rival, retrocede")
        else:
            if nueva in rival["visitas"]:
                j["tesoros"] -= 1
                print("- Se deshace de un tesoro")
            j["pos"] = nueva
            j["visitas"].append(nueva)
            print("- Avanza")
            mostrarElemento(nueva, tablero)
            e = recogerElemento(j["estado"], nueva, tablero)
            if e:
                j[claves[e - 1]] += 1
                print("- Recoge", claves[e - 1])
        mostrarMensaje(j)
    for g in gente:
        g["total"] = calcularRiqueza(g["armas"], g["viveres"], g["tesoros"])
        print("Riqueza de", g["nombre"], "=", g["total"])
    if gente[0]["total"] == gente[1]["total"]:
        print("Es un empate")
    else:
        print("Felicidades", max(gente, key=lambda g: g["total"])["nombre"], "eres el ganador")
    seguir = input("¿Revancha? (si/no): ").lower()
