from random import randint, sample

LARGO = 50
bitacora = []   # (jugador, casilla)

def asignarPosicionElementos():
    armas = sample(range(2, LARGO + 1), 8)
    viveres = sample([x for x in range(2, LARGO + 1) if x not in armas], 8)
    tesoros = sample([x for x in range(2, LARGO + 1) if x not in armas + viveres], 8)
    return (armas, viveres, tesoros)

def LanzarDado():
    return randint(1, 6)

def generarEstado():
    return (-1, -2, -3)[randint(0, 2)]

def tipoEn(posicion, coleccion):
    for t, l in enumerate(coleccion, 1):
        if posicion in l:
            return t
    return 0

def mostrarElemento(posicion, coleccion):
    print("\tEn el suelo:", ("nada", "armas (1)", "víveres (2)", "tesoros (3)")[tipoEn(posicion, coleccion)])

def recogerElemento(estado, posicion, coleccion):
    t = tipoEn(posicion, coleccion)
    if t == -estado:
        coleccion[t - 1].remove(posicion)
        return t
    return 0

def mostrarMensaje(jugador):
    txt = {-1: "fortaleza (-1)", -2: "hambre (-2)", -3: "súper-héroe (-3)"}[jugador["e"]]
    print(f"\t{jugador['n']} → posición {jugador['p']} · {txt}")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def partida(pausas):
    bitacora.clear()
    col = asignarPosicionElementos()
    cola = [{"n": n, "p": 1, "e": -1, 1: 0, 2: 0, 3: 0} for n in ("Norte", "Sur")]
    while cola[1]["p"] != LARGO:
        j, rival = cola
        print("Mueve", j["n"])
        if pausas:
            input("\t[Enter]")
        d = LanzarDado()
        j["e"] = generarEstado()
        print("\tLanzamiento:", d)
        p = j["p"] + d
        if p > LARGO:
            print("\tPermanece, debe caer justo")
        elif (rival["n"], p) in bitacora:
            if j[3] >= 1:
                j[3] -= 1
                j["p"] = p
                print("\tAvanza, abandonando un tesoro")
            else:
                j["p"] = 1 if p <= 10 else p - 10
                print("\tRetrocede desde", p)
        else:
            j["p"] = p
            bitacora.append((j["n"], p))
            print("\tAvanza")
            mostrarElemento(p, col)
            t = recogerElemento(j["e"], p, col)
            if t:
                j[t] += 1
                print("\tElemento recogido")
        mostrarMensaje(j)
        cola.reverse()
    tabla = sorted([(calcularRiqueza(j[1], j[2], j[3]), j["n"]) for j in cola], reverse=True)
    print("CLASIFICACIÓN")
    for r, n in tabla:
        print(f"  {n}: riqueza {r:.1f}")
    print("Terminan empatados" if tabla[0][0] == tabla[1][0] else "Triunfa " + tabla[0][1])

while True:
    op = input("\n1) Paso a paso\n2) Automático\n0) Terminar\nElija: ").strip()
    if op == "0":
        break
    elif op in ("1", "2"):
        partida(op == "1")
    else:
        print("Esa opción no existe")
