from random import shuffle, choice
def asignarPosicionElementos():
    todas = list(range(2, 51)); shuffle(todas)
    return todas[0:8], todas[8:16], todas[16:24]
def LanzarDado():
    return choice([1, 2, 3, 4, 5, 6])
def generarEstado():
    return choice([-1, -2, -3])
def mostrarElemento(c, A, V, T):
    print("Hay:", "arma" if c in A else "viveres" if c in V else "tesoro" if c in T else "nada")
def recogerElemento(e, c, A, V, T):
    lista = {-1: A, -2: V, -3: T}[e]
    if c not in lista: return 0
    lista.remove(c)
    return abs(e)
def mostrarMensaje(j):
    print(j["nombre"], "-> casilla", j["c"], "estado", j["e"])
def calcularRiqueza(a, v, t):
    return (a / 2 + 1) * 100 + v / 2 + t
A, V, T = asignarPosicionElementos()
print("Armas", A, "\nViveres", V, "\nTesoros", T)
J = []
for i, defecto in enumerate(["Indiana", "Lara"]):
    nombre = input(f"Nombre del jugador {i+1} (Enter = {defecto}): ").strip() or defecto
    J.append({"nombre": nombre, "c": 1, "e": -1, "v": [1], 1: 0, 2: 0, 3: 0, "r": 100.0})
n = 0
while n < 1000 and 50 not in (J[0]["c"], J[1]["c"]):
    j, r = J[n % 2], J[1 - n % 2]
    d = LanzarDado(); c = j["c"] + d; habia = toma = 0
    print(j["nombre"], "saca", d, choice(["¡vamos!", "¿quién ganará?", "uy..."]))
    if c <= 50:
        if c in r["v"]:
            if j[3] > 0 and input("Pagar tesoro? Si/No: ").lower() in ("s", "si", "sí"): j[3] -= 1
            else: c = max(c - 10, 1); print("retrocede")
        j["c"], j["e"] = c, generarEstado()
        habia = (c in A) + 2 * (c in V) + 3 * (c in T)
        mostrarMensaje(j); mostrarElemento(c, A, V, T)
        if c not in j["v"] + r["v"]: toma = recogerElemento(j["e"], c, A, V, T)
        if toma: j[toma] += 1; print("¡Lo recoge!")
        j["v"].append(c); j["r"] = calcularRiqueza(j[1], j[2], j[3])
    print("@recreo", n % 2 + 1, d, j["c"], j["e"], habia, toma, j["r"])
    n += 1
for j in J: print("Fortuna de", j["nombre"], "=", j["r"])
if J[0]["r"] == J[1]["r"]: print("Quedaron empatados")
else: print("¡¡Ganaste,", max(J, key=lambda j: j["r"])["nombre"] + "!!")
