# La cueva de los piratas: lo hice como un cuento
import random
import time

PALABRA = ["", "uno", "dos", "tres", "cuatro", "cinco", "seis"]
BOTIN = ["puro polvo", "un arma oxidada", "un saco de víveres", "un tesoro brillante"]
ANIMO = {-1: "lleno de fortaleza", -2: "muerto de hambre", -3: "hecho un súper-héroe"}


class Pirata:
    def __init__(self, apodo, ficha):
        self.apodo = apodo
        self.ficha = ficha
        self.metro = 1
        self.animo = -1
        self.saco = []
        self.huellas = []


def asignarPosicionElementos():
    libres = list(range(2, 50))
    return [[libres.pop(random.randrange(len(libres))) for _ in range(8)] for _ in range(3)]


def LanzarDado():
    return random.choice([1, 2, 3, 4, 5, 6])


def generarEstado():
    return random.choice([-1, -2, -3])


def queHay(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            return i + 1
    return 0


def mostrarElemento(posicion, coleccion):
    print("Alumbra el suelo y ve " + BOTIN[queHay(posicion, coleccion)] + ".")


def recogerElemento(estado, posicion, coleccion):
    cosa = queHay(posicion, coleccion)
    if cosa + estado != 0:
        return 0
    coleccion[cosa - 1].remove(posicion)
    return cosa


def mostrarMensaje(jugador):
    print("%s descansa en el metro %d, %s." % (jugador.apodo, jugador.metro, ANIMO[jugador.animo]))


def calcularRiqueza(armas, viveres, tesoros):
    return 50 * armas + 100 + viveres / 2 + tesoros


def dibujar():
    print("⚓" + "".join("·†%$"[queHay(m, cueva)] for m in range(1, 51)) + "⚑")
    for p in (loro, pulpo):
        print(" " * p.metro + p.ficha)


cueva = asignarPosicionElementos()
loro, pulpo = Pirata("Loro", "L"), Pirata("Pulpo", "P")
print("Érase una vez dos piratas, Loro y Pulpo, a la entrada de una cueva...")
dibujar()
input("(Enter para oír la historia) ")
uno, otro = pulpo, loro
while uno.metro != 50:
    uno, otro = otro, uno
    pasos = LanzarDado()
    uno.animo = generarEstado()
    print("\n%s agita el cubilete y le sale un %s." % (uno.apodo, PALABRA[pasos]))
    if uno.metro + pasos > 50:
        print("La salida está más cerca que eso, así que no se mueve.")
    else:
        uno.metro += pasos
        print("Camina hacia adelante.")
        if uno.metro not in otro.huellas:
            uno.huellas.append(uno.metro)
            mostrarElemento(uno.metro, cueva)
            cosa = recogerElemento(uno.animo, uno.metro, cueva)
            if cosa:
                uno.saco.append(cosa)
                print("¡Al saco va " + BOTIN[cosa] + "!")
        elif 3 in uno.saco:
            uno.saco.remove(3)
            print("¡Huellas de %s! Soborna al fantasma con un tesoro y ahí se queda." % otro.apodo)
        else:
            uno.metro = uno.metro - 10 if uno.metro > 10 else 1
            print("¡Huellas de %s! Del susto corre hacia atrás." % otro.apodo)
    mostrarMensaje(uno)
    dibujar()
    time.sleep(0.02)

print("\n%s ve la luz del sol y los dos vacían sus sacos." % uno.apodo)
for p in (loro, pulpo):
    p.fortuna = calcularRiqueza(p.saco.count(1), p.saco.count(2), p.saco.count(3))
    print("La fortuna de %s vale %g doblones." % (p.apodo, p.fortuna))
if loro.fortuna == pulpo.fortuna:
    print("Quedaron a mano y comparten el barco. Colorín colorado.")
else:
    print("La victoria es de %s. Colorín colorado." % (loro if loro.fortuna > pulpo.fortuna else pulpo).apodo)
