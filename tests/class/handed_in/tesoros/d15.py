import random

def asignar_posicion_elementos():
    casillas = [i for i in range(2, 51)]
    col = {"armas": [], "viveres": [], "tesoros": []}
    for clave in col:
        for _ in range(8):
            c = random.choice(casillas)
            casillas.remove(c)
            col[clave].append(c)
    return col

def lanzar_dado():
    return random.randrange(6) + 1

def generar_estado():
    return random.randrange(-3, 0)

def mostrar_elemento(posicion, col):
    tipo = "ninguno"
    for clave in col:
        if posicion in col[clave]:
            tipo = clave
    print("objeto:", tipo)

def recoger_elemento(estado, posicion, col):
    clave = {-1: "armas", -2: "viveres", -3: "tesoros"}[estado]
    if posicion in col[clave]:
        col[clave].remove(posicion)
        return -estado
    return 0

def mostrar_mensaje(j):
    print("ficha", j, "pos:", P[j], "estado:", {-1: "fortaleza", -2: "hambre", -3: "superheroe"}[E[j]])

def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def dibujar():
    for f in "XO":
        print("[" + "_" * (P[f] - 1) + f + "_" * (50 - P[f]) + "]", "A%d V%d T%d" % tuple(M[f]))

P = {"X": 1, "O": 1}
E = {}
M = {"X": [0, 0, 0], "O": [0, 0, 0]}
pisadas = {}
col = asignar_posicion_elementos()
modo = ""
while modo not in ("1", "2"):
    modo = input("Modo de juego\n 1 = paso a paso\n 2 = automatico\n? ")
dibujar()
f = "O"
while P[f] != 50:
    f = "X" if f == "O" else "O"
    print("\nmueve la ficha", f)
    if modo == "1":
        input("...")
    d = lanzar_dado()
    E[f] = generar_estado()
    print("dado:", d)
    if P[f] + d > 50:
        print("no cabe, pierde el tiro")
    else:
        P[f] += d
        if pisadas.setdefault(P[f], f) == f:
            print("adelante")
            mostrar_elemento(P[f], col)
            r = recoger_elemento(E[f], P[f], col)
            if r:
                M[f][r - 1] += 1
                print("+1 al inventario")
        elif M[f][2]:
            M[f][2] -= 1
            print("adelante, pero cuesta un tesoro")
        else:
            P[f] = max(P[f] - 10, 1)
            print("para atras 10 m")
    mostrar_mensaje(f)
    dibujar()
rx, ro = calcular_riqueza(*M["X"]), calcular_riqueza(*M["O"])
print("riqueza X:", rx)
print("riqueza O:", ro)
print("tablas" if rx == ro else "gana la ficha " + ("X" if rx > ro else "O"))
