# Taller de funciones
import random
pos1 = 1; pos2 = 1
est1 = ""; est2 = ""
a1 = v1 = t1 = 0
a2 = v2 = t2 = 0
camino1 = []
camino2 = []

def asignarPosicionElementos():
    nums = list(range(2, 51))
    random.shuffle(nums)
    return [nums[0:8], nums[8:16], nums[16:24]]
def LanzarDado():
    return random.choice([1, 2, 3, 4, 5, 6])
def generarEstado():
    return random.choice(["fortaleza", "hambre", "súper-héroe"])
def mostrarElemento(posicion, coleccion):
    for nombre, l in zip(["ARMAS", "VÍVERES", "TESOROS"], coleccion):
        if posicion in l:
            print("Mira! aquí hay", nombre)
            return
    print("Aquí no hay nada :(")
def recogerElemento(estado, posicion, coleccion):
    i = ["fortaleza", "hambre", "súper-héroe"].index(estado)
    if posicion not in coleccion[i]:
        return 0
    coleccion[i].remove(posicion)
    print("Y te lo llevas :D")
    return i + 1
def mostrarMensaje(jugador):
    if jugador == 1:
        print("J1 -> casilla", pos1, "/", est1)
    else:
        print("J2 -> casilla", pos2, "/", est2)
def calcularRiqueza(armas, viveres, tesoros):
    return ((armas / 2) + 1) * 100 + viveres * 0.5 + tesoros

resp = input("¿Listos para jugar? (Si/No): ")
if resp.lower() in ("no", "n"):
    print("Bueno, chao")
    exit()
cosas = asignarPosicionElementos()
while True:
    input("\n*** JUGADOR 1 presiona ENTER ***")
    dado = LanzarDado()
    est1 = generarEstado()
    print("Te salió", dado)
    if pos1 + dado <= 50:
        pos1 = pos1 + dado
        if pos1 in camino2:
            if t1 > 0 and input("Casilla visitada. 1) dar tesoro  2) ir atrás: ") == "1":
                t1 = t1 - 1
                print("Avanzas pero con un tesoro menos")
            else:
                print("El otro ya estuvo en la", pos1, "así que RETROCEDES")
                pos1 = max(pos1 - 10, 1)
        else:
            print("AVANZAS")
            camino1.append(pos1)
            mostrarElemento(pos1, cosas)
            x = recogerElemento(est1, pos1, cosas)
            if x == 1: a1 += 1
            if x == 2: v1 += 1
            if x == 3: t1 += 1
    else:
        print("Muy alto, te quedas quieto")
    mostrarMensaje(1)
    if pos1 == 50:
        break
    input("\n*** JUGADOR 2 presiona ENTER ***")
    dado = LanzarDado()
    est2 = generarEstado()
    print("Te salió", dado)
    if pos2 + dado <= 50:
        pos2 = pos2 + dado
        if pos2 in camino1:
            if t2 > 0 and input("Casilla visitada. 1) dar tesoro  2) ir atrás: ") == "1":
                t2 = t2 - 1
                print("Avanzas pero con un tesoro menos")
            else:
                print("El otro ya estuvo en la", pos2, "así que RETROCEDES")
                pos2 = max(pos2 - 10, 1)
        else:
            print("AVANZAS")
            camino2.append(pos2)
            mostrarElemento(pos2, cosas)
            x = recogerElemento(est2, pos2, cosas)
            if x == 1: a2 += 1
            if x == 2: v2 += 1
            if x == 3: t2 += 1
    else:
        print("Muy alto, te quedas quieto")
    mostrarMensaje(2)
    if pos2 == 50:
        break
R1 = calcularRiqueza(a1, v1, t1)
R2 = calcularRiqueza(a2, v2, t2)
print("\n     armas viveres tesoros riqueza")
print("J1  ", a1, v1, t1, R1, sep="\t")
print("J2  ", a2, v2, t2, R2, sep="\t")
print("Empataron" if R1 == R2 else "Felicidades J1, ganaste" if R1 > R2 else "Felicidades J2, ganaste")
