import random

def asignarPosicionElementos():
    c = random.sample(range(2, 51), 24)
    return c[:8], c[8:16], c[16:]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(-3, -1)

def mostrarElemento(casilla, armas, viveres, tesoros):
    if casilla in armas:
        print("Hay un arma tirada en el suelo")
        return 1
    if casilla in viveres:
        print("Hay comida")
        return 2
    if casilla in tesoros:
        print("Algo brilla... un tesoro!")
        return 3
    print("Solo hay polvo")
    return 0

def recogerElemento(estado, casilla, armas, viveres, tesoros):
    lista = [armas, viveres, tesoros][-estado - 1]
    if casilla in lista:
        lista.remove(casilla)
        return -estado
    return 0

def mostrarMensaje(j):
    print("El jugador", j["n"], "llega a la casilla", j["casilla"], "con estado", ESTADOS[j["estado"]])

def calcularRiqueza(a, v, t):
    return (a // 2 + 1) * 100 + 0.5 * v + t

ESTADOS = {-1: "FORTALEZA", -2: "HAMBRE", -3: "SUPER-HEROE"}
armas, viveres, tesoros = asignarPosicionElementos()
print("Armas:", sorted(armas), "\nViveres:", sorted(viveres), "\nTesoros:", sorted(tesoros))
j1 = {"n": 1, "casilla": 1, "estado": -1, "huellas": [1], "cosas": []}
j2 = {"n": 2, "casilla": 1, "estado": -1, "huellas": [1], "cosas": []}

def plata(j):
    return calcularRiqueza(j["cosas"].count(1), j["cosas"].count(2), j["cosas"].count(3))

yo, rival = j1, j2
jugadas = 0
while j1["casilla"] != 50 and j2["casilla"] != 50 and jugadas < 1000:
    input("\nJugador " + str(yo["n"]) + ", ENTER para tirar")
    dado = LanzarDado()
    print("Tiraste un", dado)
    destino = yo["casilla"] + dado
    elem = rec = 0
    if destino <= 50:
        if destino in rival["huellas"]:
            if 3 in yo["cosas"] and input("Pagas un tesoro para quedarte? s/n: ") == "s":
                yo["cosas"].remove(3)
            else:
                destino = max(1, destino - 10)
                print("Retrocedes :(")
        else:
            print("Avanzas")
        yo["casilla"] = destino
        yo["estado"] = generarEstado()
        mostrarMensaje(yo)
        elem = mostrarElemento(destino, armas, viveres, tesoros)
        if destino not in yo["huellas"] + rival["huellas"]:
            rec = recogerElemento(yo["estado"], destino, armas, viveres, tesoros)
        if rec:
            yo["cosas"].append(rec)
            print("Te lo llevas!")
        yo["huellas"].append(destino)
    else:
        print("Muy lejos, pierdes el turno")
    print("@recreo", yo["n"], dado, yo["casilla"], yo["estado"], elem, rec, plata(yo))
    yo, rival = rival, yo
    jugadas += 1

print("\nJugador 1:", plata(j1), "| Jugador 2:", plata(j2))
if plata(j1) > plata(j2):
    print("El jugador 1 es el más rico y gana")
elif plata(j2) > plata(j1):
    print("El jugador 2 es el más rico y gana")
else:
    print("Quedaron empatados")
