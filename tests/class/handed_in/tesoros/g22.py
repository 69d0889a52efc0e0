import random
from itertools import cycle

bitacora = []   # (jugador, casilla) de cada casilla conquistada
movimientos = []   # (jugador, tipo, +1 o -1)
situacion = {"Izquierda": (1, -1), "Derecha": (1, -1)}
OBJ = " armas viveres tesoro".split(" ")

def decir(j, *cosas):
    print(" " * (0 if j == "Izquierda" else 38) + " ".join(map(str, cosas)))

def cuantos(j, tipo):
    return sum(c for q, t, c in movimientos if q == j and t == tipo)

def asignarPosicionElementos():
    it = iter(random.sample(range(2, 51), 24))
    return tuple([next(it) for _ in range(8)] for _ in range(3))

def LanzarDado():
    return random.randrange(1, 7)

def generarEstado():
    return random.sample([-1, -2, -3], 1)[0]

def mostrarElemento(posicion, coleccion):
    decir(j, "contenido:", next((OBJ[i + 1] for i in range(3) if posicion in coleccion[i]), "nada"))

def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[-1 - estado]
    if lista.count(posicion) == 1:
        lista.remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    p, e = situacion[jugador]
    decir(jugador, "posicion", p, "-", ["super-heroe", "hambre", "fortaleza"][e])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

pausa = input("Quiere ver el juego paso a paso? (s/n) ").strip().lower() == "s"
reparto = asignarPosicionElementos()
for j, contra in cycle([("Izquierda", "Derecha"), ("Derecha", "Izquierda")]):
    p = situacion[j][0]
    d = LanzarDado()
    e = generarEstado()
    decir(j, "== juega", j, "==")
    decir(j, "dado", d)
    if p + d > 50:
        decir(j, "se queda, sobra", p + d - 50)
    elif (contra, p + d) not in bitacora:
        p += d
        bitacora.append((j, p))
        decir(j, "avanza")
        mostrarElemento(p, reparto)
        t = recogerElemento(e, p, reparto)
        if t:
            movimientos.append((j, t, 1))
            decir(j, "+1", OBJ[t])
    elif cuantos(j, 3) > 0:
        p += d
        movimientos.append((j, 3, -1))
        decir(j, "avanza a una visitada, -1 tesoro")
    else:
        decir(j, "la", p + d, "esta visitada, retrocede")
        p = max(1, p + d - 10)
    situacion[j] = (p, e)
    mostrarMensaje(j)
    if p == 50:
        break
    if pausa:
        input()

print("_" * 70)
podio = sorted(((calcularRiqueza(cuantos(q, 1), cuantos(q, 2), cuantos(q, 3)), q) for q in situacion), reverse=True)
for r, q in podio:
    print(q, "tiene riqueza", r, "con", cuantos(q, 1), "armas,", cuantos(q, 2), "viveres y", cuantos(q, 3), "tesoros")
print("Iguales, es empate" if podio[0][0] == podio[1][0] else "Triunfa " + podio[0][1])
