import random

tipos = ("nada", "arma", "víveres", "tesoro")
modos = ("", "fortaleza", "hambre", "súper-héroe")
lugar = [0, 1, 1]
modo = [0, -1, -1]
saco = [None, [0] * 4, [0] * 4]
rastro = [None, set(), set()]

def asignarPosicionElementos():
    quedan = list(range(2, 51))
    return [[quedan.pop(random.randrange(len(quedan))) for _ in range(8)] for _ in range(3)]

def LanzarDado():
    return random.randrange(1, 7)

def generarEstado():
    return random.choice((-1, -2, -3))

def mostrarElemento(posicion, coleccion):
    t = 0
    for i, l in enumerate(coleccion, 1):
        if posicion in l:
            t = i
    print("· la casilla tiene:", tipos[t])

def intentarAgarrar(estado, posicion, coleccion):
    try:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    except ValueError:
        return 0

def mostrarMensaje(jugador):
    print("· equipo", jugador, "→ casilla", lugar[jugador], "/", modos[-modo[jugador]])
    print("  [" + "█" * lugar[jugador] + "░" * (50 - lugar[jugador]) + "]")

def contarPlata(armas, viveres, tesoros):
    return 100 * (1 + armas / 2) + viveres * 0.5 + tesoros

def jugada(q):
    print("\nEQUIPO", q)
    cuanto = LanzarDado()
    print("· dado:", cuanto)
    meta = lugar[q] + cuanto
    if meta > 50:
        print("· sobra, no camina")
        return
    modo[q] = generarEstado()
    if meta in rastro[3 - q]:
        if saco[q][3] == 0:
            lugar[q] = max(1, meta - 10)
            print("· territorio rival: retrocede")
            return
        saco[q][3] -= 1
        print("· territorio rival: abandona un tesoro")
    lugar[q] = meta
    rastro[q].add(meta)
    print("· avanza")
    mostrarElemento(meta, objetos)
    t = intentarAgarrar(modo[q], meta, objetos)
    if t:
        saco[q][t] += 1
        print("· agarró", tipos[t])

objetos = asignarPosicionElementos()
pausa = input("¿Con pausas entre jugadas? (Si/No) ").lower() in ("si", "sí", "s")
q = 2
while lugar[q] != 50:
    q = 3 - q
    jugada(q)
    mostrarMensaje(q)
    if pausa:
        input("...")
uno, dos = contarPlata(*saco[1][1:]), contarPlata(*saco[2][1:])
print("\nRiqueza equipo 1:", uno, "\nRiqueza equipo 2:", dos)
print("Empate" if uno == dos else "Triunfa el equipo " + ("1" if uno > dos else "2"))
