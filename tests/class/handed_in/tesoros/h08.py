import random, os

class Corredor:
    def __init__(self, letra):
        self.letra = letra
        self.metro = 1
        self.estado = -1
        self.inv = {1: 0, 2: 0, 3: 0}

def asignarPosicionElementos():
    col = {"armas": [], "viveres": [], "tesoros": []}
    for clave in col:
        while len(col[clave]) != 8:
            x = random.randint(2, 49)
            if x not in sum(col.values(), []):
                col[clave] += [x]
    return col

def LanzarDado():
    return int(random.random() * 6) + 1

def generarEstado():
    return random.choice((-1, -2, -3))

def mostrarElemento(posicion, coleccion):
    hay = [c for c in coleccion if posicion in coleccion[c]]
    print("Elemento:", hay[0] if hay else "ninguno")

def recogerElemento(estado, posicion, coleccion):
    for n, c in enumerate(coleccion, 1):
        if estado == -n and posicion in coleccion[c]:
            coleccion[c].remove(posicion)
            return n
    return 0

def mostrarMensaje(jugador):
    print("Posicion de", jugador.letra + ":", jugador.metro)
    print("Estado:", ("super-heroe", "hambre", "fortaleza")[jugador.estado + 3])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas // 2 + 1) * 100 + 0.5 * viveres + tesoros

def dibujar(js, col):
    for fila in range(5):
        linea = ""
        for n in range(fila * 10 + 1, fila * 10 + 11):
            s = "".join(j.letra for j in js if j.metro == n)
            for c, simbolo in zip(col, "!%$"):
                if n in col[c]:
                    s += simbolo
            linea += "[%2d %-3s]" % (n, s)
        print(linea)
    print("! arma   % viveres   $ tesoro")
    for j in js:
        print(j.letra, "lleva  armas:%d viveres:%d tesoros:%d" % tuple(j.inv.values()))

def partida():
    js = [Corredor("A"), Corredor("B")]
    col = asignarPosicionElementos()
    marca = [None] * 51
    dibujar(js, col)
    t = 0
    while all(j.metro < 50 for j in js):
        j = js[t]
        input("ENTER para que lance " + j.letra)
        os.system("cls")
        d = LanzarDado()
        print("Juega", j.letra, "- dado:", d)
        j.estado = generarEstado()
        n = j.metro + d
        if n > 50:
            print("No puede avanzar tanto")
        elif marca[n] in (None, j):
            marca[n] = j
            j.metro = n
            print("Avanza")
            mostrarElemento(n, col)
            r = recogerElemento(j.estado, n, col)
            if r > 0:
                j.inv[r] += 1
                print("Recogido!")
        elif j.inv[3] and input("Casilla %d visitada. Pagar un tesoro? (S/N): " % n).upper() == "S":
            j.inv[3] -= 1
            j.metro = n
            print("Avanza pagando un tesoro")
        else:
            j.metro = max(j.metro - 10, 1)
            print("Retrocede porque el rival visito la", n)
        mostrarMensaje(j)
        dibujar(js, col)
        t = 1 - t
    ra, rb = [calcularRiqueza(*j.inv.values()) for j in js]
    print("RIQUEZA A =", ra, "  RIQUEZA B =", rb)
    print("EMPATE" if ra == rb else "GANADOR: " + ("A" if ra > rb else "B"))

partida()
while input("Otra partida? (S/N): ").upper() == "S":
    partida()
