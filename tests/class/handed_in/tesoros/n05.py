"""Acumula-tesoros contado como una leyenda. Se juega solo, nada mas hay que leer."""
import random

CARAS = ["", "uno", "dos", "tres", "cuatro", "cinco", "seis"]
COSAS = ["", "un arma", "un saco de víveres", "un tesoro"]
ANIMO = {-1: "lleno de fortaleza", -2: "muerto de hambre", -3: "hecho un súper-héroe"}


class Viajero:
    def __init__(self, apodo):
        self.apodo = apodo
        self.metro = 1
        self.estado = generarEstado()
        self.huellas = set()
        self.morral = []


def asignarPosicionElementos():
    libres = list(range(2, 50))
    return [[libres.pop(random.randrange(len(libres))) for _ in range(8)] for _ in range(3)]


def LanzarDado():
    return random.randrange(6) + 1


def generarEstado():
    return random.choice(list(ANIMO))


def mostrarElemento(posicion, coleccion):
    for n, lista in enumerate(coleccion, 1):
        if posicion in lista:
            print(f"A sus pies brilla {COSAS[n]}.", end=" ")


def recogerElemento(estado, posicion, coleccion):
    if posicion not in coleccion[-estado - 1]:
        return 0
    coleccion[-estado - 1].remove(posicion)
    return -estado


def mostrarMensaje(jugador):
    print(f"Descansa en el metro {jugador.metro}, {ANIMO[jugador.estado]}.", end=" ")


def calcularRiqueza(armas, viveres, tesoros):
    return 100 * (armas / 2 + 1) + viveres / 2 + tesoros


def relevos(a, b):
    while 50 not in (a.metro, b.metro):
        yield a, b
        a, b = b, a


zorro, buho = Viajero("Zorro"), Viajero("Búho")
botin = asignarPosicionElementos()
print("Érase una vez dos viajeros, Zorro y Búho, a la entrada de un largo pasadizo...\n")

for yo, otro in relevos(zorro, buho):
    d = LanzarDado()
    print(f"{yo.apodo} agita el dado y obtiene un {CARAS[d]}.", end=" ")
    yo.metro += d
    if yo.metro > 50:
        yo.metro = 100 - yo.metro
        print("Choca con el muro del fondo y rebota lo que le sobra.", end=" ")
    else:
        print("Camina hacia adelante.", end=" ")
    yo.estado = generarEstado()
    if yo.metro in otro.huellas:
        print(f"¡Ay, huellas de {otro.apodo}!", end=" ")
        if 3 in yo.morral:
            yo.morral.remove(3)
            print("Ofrenda un tesoro y los espíritus le permiten quedarse.", end=" ")
        else:
            yo.metro = max(1, yo.metro - 10)
            print("Sin nada que ofrendar, retrocede asustado.", end=" ")
        mostrarMensaje(yo)
    else:
        yo.huellas.add(yo.metro)
        mostrarMensaje(yo)
        mostrarElemento(yo.metro, botin)
        cosa = recogerElemento(yo.estado, yo.metro, botin)
        if cosa:
            yo.morral.append(cosa)
            print("¡Al morral!", end="")
    print("\n")

print("Y así se abrió la puerta de salida.")
fortuna = {}
for v in (zorro, buho):
    fortuna[v.apodo] = calcularRiqueza(*[v.morral.count(k) for k in (1, 2, 3)])
    print(f"{v.apodo} volvió a casa con una riqueza de {fortuna[v.apodo]:g} monedas.")
if len(set(fortuna.values())) == 1:
    print("Igual de ricos, compartieron la corona. Colorín colorado.")
else:
    print(f"La corona del vencedor fue para {max(fortuna, key=fortuna.get)}. Colorín colorado.")
