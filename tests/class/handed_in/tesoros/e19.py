import random
import msvcrt

def asignarPosicionElementos():
    bolsa = set()
    while len(bolsa) < 24:
        bolsa.add(random.randint(2, 50))
    bolsa = list(bolsa)
    random.shuffle(bolsa)
    return [bolsa[i:i + 8] for i in (0, 8, 16)]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice((-1, -2, -3))

def mostrarElemento(posicion, coleccion):
    a, v, t = coleccion
    print("  cofre:", "ARMA" if posicion in a else "VIVERES" if posicion in v else "TESORO" if posicion in t else "vacio")

def recogerElemento(estado, posicion, coleccion):
    cual = {-1: 1, -2: 2, -3: 3}[estado]
    if posicion in coleccion[cual - 1]:
        coleccion[cual - 1].remove(posicion)
        return cual
    return 0

def mostrarMensaje(jugador):
    print("  ficha", jugador, "| casilla", donde[jugador], "|", poder[como[jugador]])
    print("  " + "=" * (donde[jugador] - 1) + jugador + " " * (50 - donde[jugador]) + "|META")

def calcularRiqueza(armas, viveres, tesoros):
    base = (armas / 2 + 1) * 100
    return base + viveres * 0.5 + tesoros

def tirar(f, contra):
    print("\nFicha", f, "presiona una tecla")
    msvcrt.getch()
    puntos = LanzarDado()
    como[f] = generarEstado()
    print("  dado -> [", puntos, "]")
    llega = donde[f] + puntos
    if llega > 50:
        print("  quieto, te faltan solo", 50 - donde[f])
        return
    if llega in rastro[contra]:
        if tiene[f][3] > 0:
            print("  ahi estuvo", contra, "- sueltas un tesoro? (s/n)")
            if msvcrt.getch().lower() == b"s":
                tiene[f][3] -= 1
                donde[f] = llega
                print("  avanzas sin el tesoro")
                return
        donde[f] = max(1, llega - 10)
        print("  retrocedes!!")
        return
    donde[f] = llega
    rastro[f].append(llega)
    print("  avanzas")
    mostrarElemento(llega, cofres)
    premio = recogerElemento(como[f], llega, cofres)
    if premio:
        tiene[f][premio] += 1
        print("  es tuyo")

poder = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}
donde = {"X": 1, "O": 1}
como = {}
rastro = {"X": [], "O": []}
tiene = {"X": [0] * 4, "O": [0] * 4}
cofres = asignarPosicionElementos()
print("$$$$$$  COFRES Y TESOROS  $$$$$$")
f, g = random.sample(["X", "O"], 2)
print("Por sorteo empieza", f)
while donde[g] != 50:
    tirar(f, g)
    mostrarMensaje(f)
    f, g = g, f
rx = calcularRiqueza(*tiene["X"][1:])
ro = calcularRiqueza(*tiene["O"][1:])
print("\nriqueza X =", rx, "\nriqueza O =", ro)
if rx != ro:
    print("GANA LA FICHA", "X" if rx > ro else "O")
else:
    print("TABLAS (empate)")
