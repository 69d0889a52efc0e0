# Taller: juego acumula-tesoros
import random

META = 50
ELEMENTOS = ["nada", "armas", "víveres", "tesoros"]
ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}


def asignarPosicionElementos():
    casillas = random.sample(range(2, META + 1), 24)
    return [casillas[:8], casillas[8:16], casillas[16:]]


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice([-1, -2, -3])


def mostrarElemento(posicion, coleccion):
    tipo = 0
    for i in range(3):
        if posicion in coleccion[i]:
            tipo = i + 1
    print("En esta casilla hay:", ELEMENTOS[tipo])


def recogerElemento(estado, posicion, coleccion):
    tipo = -estado
    if posicion in coleccion[tipo - 1]:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0


def mostrarMensaje(jugador):
    print(f"{jugador['nombre']} está en la casilla {jugador['pos']} con estado {ESTADOS[jugador['estado']]}")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def turno(jugador, rival, coleccion):
    input(f"\nTurno de {jugador['nombre']}. Presione ENTER para lanzar...")
    dado = LanzarDado()
    print("Dado:", dado)
    nueva = jugador["pos"] + dado
    if nueva > META:
        print("Se pasa de la meta, no se mueve")
        mostrarMensaje(jugador)
        return
    libre = nueva not in rival["visitadas"]
    if libre:
        print("Avanza", dado, "casillas")
        jugador["visitadas"].append(nueva)
    else:
        print("Su rival ya pasó por la casilla", nueva)
        resp = "n"
        if jugador["bolsa"][2] > 0:
            resp = input("¿Entrega un tesoro para quedarse? (s/n): ").strip().lower()
        if resp == "s":
            jugador["bolsa"][2] -= 1
            print("Entrega un tesoro y avanza")
        else:
            nueva = max(1, nueva - 10)
            print("Retrocede")
    jugador["pos"] = nueva
    jugador["estado"] = generarEstado()
    mostrarMensaje(jugador)
    if libre:
        mostrarElemento(nueva, coleccion)
        tipo = recogerElemento(jugador["estado"], nueva, coleccion)
        if tipo != 0:
            jugador["bolsa"][tipo - 1] += 1
            print("¡Recoge", ELEMENTOS[tipo] + "!")


print("*** ACUMULA-TESOROS ***")
jugadores = []
for n in (1, 2):
    nombre = input(f"Nombre del jugador {n}: ")
    jugadores.append({"nombre": nombre, "pos": 1, "estado": generarEstado(), "bolsa": [0, 0, 0], "visitadas": []})
coleccion = asignarPosicionElementos()
t = 0
while jugadores[0]["pos"] != META and jugadores[1]["pos"] != META:
    turno(jugadores[t], jugadores[1 - t], coleccion)
    t = 1 - t

print("\nFIN DEL JUEGO")
riquezas = []
for j in jugadores:
    a, v, te = j["bolsa"]
    riquezas.append(calcularRiqueza(a, v, te))
    print(f"{j['nombre']}: {a} armas, {v} víveres, {te} tesoros. Riqueza: {riquezas[-1]}")
if riquezas[0] > riquezas[1]:
    print("Ganador:", jugadores[0]["nombre"])
elif riquezas[1] > riquezas[0]:
    print("Ganador:", jugadores[1]["nombre"])
else:
    print("Empate")
