from random import *
ESTADOS = {-1: "Fortaleza", -2: "Hambre", -3: "Súper-héroe"}
COSAS = ["armas", "víveres", "tesoros"]

def asignarPosicionElementos():
    libres = list(range(2, 51))
    shuffle(libres)
    c = [[], [], []]
    for i in range(8):
        for l in c:
            l.append(libres.pop())
    return c
def LanzarDado():
    return randrange(1, 7)
def generarEstado():
    return randint(-3, -1)
def mostrarElemento(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            print("Esta casilla contiene", COSAS[i])
            return
    print("Esta casilla está vacía")
def recogerElemento(estado, posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i] and estado == -(i + 1):
            coleccion[i].remove(posicion)
            return i + 1
    return 0
def mostrarMensaje(jugador):
    print(f"Jugador {jugador['n']} | posición {jugador['pos']} | estado {ESTADOS[jugador['est']]}")
def calcularRiqueza(armas, viveres, tesoros):
    return armas / 2 + 1 * 100 + 0.5 * viveres + tesoros

def jugar():
    col = asignarPosicionElementos()
    js = [{"n": n, "pos": 1, "est": -1, "armas": 0, "víveres": 0, "tesoros": 0} for n in (1, 2)]
    dueno = {}
    t = 0
    while True:
        j = js[t % 2]
        print("\nTurno del jugador", j["n"])
        input("ENTER para lanzar...")
        d = LanzarDado()
        j["est"] = generarEstado()
        print("El dado marca", d)
        n = j["pos"] + d
        if n > 50:
            print("Debe llegar exacto. Se queda.")
        elif dueno.get(n, j["n"]) != j["n"]:
            if j["tesoros"] and input("Casilla visitada. ¿Entregar tesoro? S/N: ").upper() == "S":
                j["tesoros"] -= 1
                j["pos"] = n
                print("Avanza con un tesoro menos")
            else:
                j["pos"] = max(n - 10, 1)
                print("Casilla visitada por el rival: retrocede")
        else:
            print("Avanza", d)
            j["pos"] = n
            dueno[n] = j["n"]
            mostrarElemento(n, col)
            e = recogerElemento(j["est"], n, col)
            if e > 0:
                j[COSAS[e - 1]] += 1
                print("Recogió", COSAS[e - 1])
        mostrarMensaje(j)
        if j["pos"] == 50:
            break
        t += 1
    r = []
    for j in js:
        r.append(calcularRiqueza(j["armas"], j["víveres"], j["tesoros"]))
        print(f"Jugador {j['n']}: {j['armas']} armas, {j['víveres']} víveres, {j['tesoros']} tesoros. Riqueza: {r[-1]}")
    print("Empate" if r[0] == r[1] else f"¡Ganó el jugador {r.index(max(r)) + 1}!")

op = ""
while op != "2":
    op = input("\n1. Jugar\n2. Salir\nOpción: ")
    if op == "1":
        jugar()
