# Acumula-tesoros contado como una historia.
# Supuestos: se sortea quien empieza; si sobran puntos se rebota en la pared del fondo.
import random

ANIMO = {-1: "con fortaleza", -2: "con hambre", -3: "como un súper-héroe"}
COSA = {1: "un arma", 2: "unos víveres", 3: "un tesoro"}


def asignarPosicionElementos():
    corredor = [1] * 8 + [2] * 8 + [3] * 8 + [0] * 25
    random.shuffle(corredor)
    return [[i + 2 for i in range(49) if corredor[i] == t] for t in (1, 2, 3)]


def LanzarDado():
    return int(random.random() * 6) + 1


def generarEstado():
    return random.randint(-3, -1)


def mostrarElemento(posicion, coleccion):
    for t in COSA:
        if posicion in coleccion[t - 1]:
            print(f"Allí ve {COSA[t]}.", end=" ")


def recogerElemento(estado, posicion, coleccion):
    for t in COSA:
        if estado == -t and posicion in coleccion[t - 1]:
            coleccion[t - 1] = [p for p in coleccion[t - 1] if p != posicion]
            return t
    return 0


def mostrarMensaje(jugador):
    print(f"Termina en el metro {jugador.metro}, {ANIMO[jugador.estado]}.")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


class Explorador:
    def __init__(self, nombre):
        self.nombre = nombre
        self.metro = 1
        self.estado = None
        self.saco = {1: 0, 2: 0, 3: 0}
        self.huellas = set()

    def caminar(self, otro, coleccion):
        puntos = LanzarDado()
        self.metro += puntos
        if self.metro > 50:
            self.metro = 100 - self.metro
            print(f"{self.nombre} saca un {puntos} y rebota hasta el metro {self.metro}.", end=" ")
        else:
            print(f"{self.nombre} saca un {puntos} y avanza hasta el metro {self.metro}.", end=" ")
        self.estado = generarEstado()

        if self.metro in otro.huellas:
            print("¡Hay huellas del rival!", end=" ")
            if self.saco[3] == 0:
                self.metro = max(self.metro - 10, 1)
                print("Tiene que retroceder.", end=" ")
                return
            self.saco[3] -= 1
            print("Abandona un tesoro para quedarse.", end=" ")
        elif self.metro not in self.huellas:
            mostrarElemento(self.metro, coleccion)
            t = recogerElemento(self.estado, self.metro, coleccion)
            if t:
                self.saco[t] += 1
                print(f"Se lleva {COSA[t]}.", end=" ")
        self.huellas.add(self.metro)


def main():
    par = [Explorador("Pirata"), Explorador("Vikingo")]
    random.shuffle(par)
    print(f"Dos exploradores entran al corredor. Por sorteo empieza {par[0].nombre}.\n")
    coleccion = asignarPosicionElementos()
    while all(e.metro != 50 for e in par):
        par[0].caminar(par[1], coleccion)
        mostrarMensaje(par[0])
        par.reverse()

    print(f"\n{par[1].nombre} sale del corredor y se abren los sacos.")
    podio = sorted(((calcularRiqueza(*e.saco.values()), e.nombre) for e in par), reverse=True)
    for riqueza, nombre in podio:
        print(f"La riqueza de {nombre} es {riqueza}.")
    if podio[0][0] == podio[1][0]:
        print("La aventura acaba en empate.")
    else:
        print(f"¡{podio[0][1]} gana el juego!")


main()
