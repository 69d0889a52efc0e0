# Tarea: juego acumula tesoros
import random

ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}
COSAS = ["armas", "viveres", "tesoros"]


def asignarPosicionElementos():
    casillas = random.sample(range(2, 51), 24)
    return [casillas[:8], casillas[8:16], casillas[16:]]


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice([-1, -2, -3])


def mostrarElemento(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            print("En esta casilla hay:", COSAS[i])
            return
    print("En esta casilla no hay nada")


def recogerElemento(estado, posicion, coleccion):
    tipo = -estado
    if posicion in coleccion[tipo - 1]:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0


def mostrarMensaje(jugador):
    print(jugador["nombre"], "-> posicion:", jugador["pos"], "| estado:", ESTADOS[jugador["estado"]])


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


tablero = asignarPosicionElementos()
j1 = {"nombre": "Jugador 1", "pos": 1, "estado": generarEstado(), "armas": 0, "viveres": 0, "tesoros": 0, "pisadas": []}
j2 = {"nombre": "Jugador 2", "pos": 1, "estado": generarEstado(), "armas": 0, "viveres": 0, "tesoros": 0, "pisadas": []}
actual, otro = j1, j2

print("ACUMULA TESOROS")
while j1["pos"] != 50 and j2["pos"] != 50:
    print("\nTurno del", actual["nombre"])
    input("Presione ENTER para lanzar el dado...")
    dado = LanzarDado()
    print("Dado:", dado)
    nueva = actual["pos"] + dado
    if nueva > 50:
        print("Se pasa del final, no avanza")
    else:
        actual["estado"] = generarEstado()
        if nueva in otro["pisadas"]:
            print("Su rival ya paso por la casilla", nueva)
            resp = "n"
            if actual["tesoros"] > 0:
                resp = input("Quiere entregar un tesoro para quedarse? (s/n): ").strip().lower()
            if resp == "s":
                actual["tesoros"] -= 1
                print("Entrega un tesoro y avanza")
            else:
                nueva = max(1, nueva - 10)
                print("Retrocede")
        else:
            print("Avanza", dado, "casillas")
            actual["pisadas"].append(nueva)
            mostrarElemento(nueva, tablero)
            r = recogerElemento(actual["estado"], nueva, tablero)
            if r != 0:
                actual[COSAS[r - 1]] += 1
                print("Recogio", COSAS[r - 1])
        actual["pos"] = nueva
    mostrarMensaje(actual)
    actual, otro = otro, actual

r1 = calcularRiqueza(j1["armas"], j1["viveres"], j1["tesoros"])
r2 = calcularRiqueza(j2["armas"], j2["viveres"], j2["tesoros"])
print("\nFIN DEL JUEGO")
print("Riqueza del Jugador 1:", r1)
print("Riqueza del Jugador 2:", r2)
if r1 > r2:
    print("Gana el Jugador 1")
elif r2 > r1:
    print("Gana el Jugador 2")
else:
    print("Empate")
