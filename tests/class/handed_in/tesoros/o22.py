# Se juega escribiendo comandos, como en una consola
import random

E = ("fortaleza", "hambre", "súper-héroe")
C = ("arma", "víveres", "tesoro")

asignarPosicionElementos = lambda: (lambda s: [s[:8], s[8:16], s[16:]])(random.sample(range(2, 51), 24))
LanzarDado = lambda: random.randint(1, 6)
generarEstado = lambda: random.randint(-3, -1)
calcularRiqueza = lambda armas, viveres, tesoros: (armas / 2 + 1) * 100 + viveres / 2 + tesoros


def mostrarElemento(posicion, coleccion):
    print("   suelo ......", next((C[i] for i in range(3) if posicion in coleccion[i]), "limpio"))


def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado - 1]:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    return 0


def mostrarMensaje(jugador):
    print("   ánimo ......", E[-estado[jugador] - 1])
    print("   casilla ....", ruta[jugador][-1])


def tirar():
    yo, tu = fila
    d = LanzarDado()
    p = ruta[yo][-1] + d
    estado[yo] = generarEstado()
    print("Equipo", yo)
    print("   dado .......", d)
    if p > 50:
        p -= d
        print("   acción ..... quieto, sobran puntos")
    elif p not in marcas[tu]:
        print("   acción ..... avanza")
        marcas[yo].add(p)
        mostrarElemento(p, cosas)
        r = recogerElemento(estado[yo], p, cosas)
        if r:
            bolso[yo][r - 1] += 1
            print("   guarda .....", C[r - 1])
    elif bolso[yo][2] and seguro[yo]:
        bolso[yo][2] -= 1
        print("   acción ..... avanza, el seguro cobra un tesoro")
    else:
        p = max(1, p - 10)
        print("   acción ..... retrocede")
    ruta[yo].append(p)
    mostrarMensaje(yo)
    fila.reverse()


def terminado():
    return any(r[-1] == 50 for r in ruta.values())


def auto():
    while not terminado():
        tirar()


def mapa():
    for f in range(5):
        for p in range(f * 10 + 1, f * 10 + 11):
            quien = "".join(n[0] for n in ruta if ruta[n][-1] == p)
            print("[%2s]" % (quien or p), end="")
        print()


def cambiarSeguro():
    seguro[fila[0]] = not seguro[fila[0]]
    print("Seguro de", fila[0], "activado" if seguro[fila[0]] else "desactivado")


def ayuda():
    print("tirar (o solo Enter) | auto: hasta el final | mapa | seguro: pagar o no con tesoros")


fila = ["Costa", "Andes"]
ruta = {n: [1] for n in fila}
marcas = {n: set() for n in fila}
bolso = {n: [0, 0, 0] for n in fila}
seguro = {n: True for n in fila}
estado = {}
cosas = asignarPosicionElementos()
comandos = {"": tirar, "tirar": tirar, "auto": auto, "mapa": mapa, "seguro": cambiarSeguro}

ayuda()
while not terminado():
    comandos.get(input(fila[0].lower() + "$ ").strip().lower(), ayuda)()

podio = sorted(((calcularRiqueza(*bolso[n]), n) for n in bolso), reverse=True)
print("\nPODIO")
for riqueza, n in podio:
    print("  ", n, "con riqueza", riqueza)
print("Título compartido (empate)" if podio[0][0] == podio[1][0] else "Campeón: " + podio[0][1])
