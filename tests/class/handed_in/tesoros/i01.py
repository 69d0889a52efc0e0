# Tema 3 - Acumula tesoros
# Fundamentos de Programacion, paralelo 4
import random

META = 50
ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}
ELEMENTOS = {1: "armas", 2: "víveres", 3: "tesoros"}


def asignarPosicionElementos():
    casillas = random.sample(range(2, META + 1), 24)
    return [casillas[:8], casillas[8:16], casillas[16:]]


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice([-1, -2, -3])


def mostrarElemento(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            print("  En esta casilla hay:", ELEMENTOS[i + 1])
            return
    print("  La casilla está vacía")


def recogerElemento(estado, posicion, coleccion):
    tipo = -estado
    if posicion in coleccion[tipo - 1]:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0


def mostrarMensaje(jugador):
    print("  %s está en la casilla %d con estado %s" % (jugador["nombre"], jugador["pos"], ESTADOS[jugador["estado"]]))


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def nuevoJugador(nombre):
    return {"nombre": nombre, "pos": 1, "estado": -1, "visitadas": [], 1: 0, 2: 0, 3: 0}


def jugarTurno(j, rival, coleccion):
    print("\nTurno de", j["nombre"])
    input("Presione ENTER para lanzar el dado...")
    dado = LanzarDado()
    print("  Dado:", dado)
    if j["pos"] + dado > META:
        print("  Debe llegar exacto, se queda en la casilla", j["pos"])
        return
    j["pos"] += dado
    j["estado"] = generarEstado()
    print("  Avanza a la casilla", j["pos"])
    if j["pos"] in rival["visitadas"]:
        print("  Por aquí ya pasó", rival["nombre"])
        resp = "n"
        if j[3] > 0:
            resp = input("  ¿Entrega un tesoro para no retroceder? (s/n): ").strip().lower()
        if resp == "s":
            j[3] -= 1
            j["visitadas"].append(j["pos"])
            print("  Entrega un tesoro y conserva su lugar")
        else:
            j["pos"] = max(1, j["pos"] - 10)
            print("  Retrocede a la casilla", j["pos"])
    elif j["pos"] not in j["visitadas"]:
        j["visitadas"].append(j["pos"])
        mostrarElemento(j["pos"], coleccion)
        tipo = recogerElemento(j["estado"], j["pos"], coleccion)
        if tipo != 0:
            j[tipo] += 1
            print("  ¡Recoge %s!" % ELEMENTOS[tipo])
    mostrarMensaje(j)


print("=== ACUMULA-TESOROS ===")
a = nuevoJugador(input("Nombre del jugador 1: "))
b = nuevoJugador(input("Nombre del jugador 2: "))
coleccion = asignarPosicionElementos()
actual, otro = a, b
while a["pos"] != META and b["pos"] != META:
    jugarTurno(actual, otro, coleccion)
    actual, otro = otro, actual

print("\n=== FIN DEL JUEGO ===")
ra = calcularRiqueza(a[1], a[2], a[3])
rb = calcularRiqueza(b[1], b[2], b[3])
for j, r in ((a, ra), (b, rb)):
    print("%s: %d armas, %d víveres, %d tesoros. Riqueza = %.1f" % (j["nombre"], j[1], j[2], j[3], r))
if ra > rb:
    print("El ganador es", a["nombre"])
elif rb > ra:
    print("El ganador es", b["nombre"])
else:
    print("Hay un empate")
