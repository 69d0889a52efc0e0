# Lo hice como si fuera un cuento, cada turno es un parrafo
from random import choice, shuffle

NUMEROS = ["", "uno", "dos", "tres", "cuatro", "cinco", "seis"]
ANIMO = {-1: "lleno de fortaleza", -2: "muerto de hambre", -3: "hecho un súper-héroe"}
COSA = ["solo polvo", "un arma", "una bolsa de víveres", "un tesoro"]
# cada personaje: [apodo, metro, estado, armas, viveres, tesoros]


def asignarPosicionElementos():
    metros = list(range(2, 51))
    shuffle(metros)
    return [[metros.pop() for _ in range(8)] for _ in range(3)]


def LanzarDado():
    return choice((1, 2, 3, 4, 5, 6))


def generarEstado():
    return choice(list(ANIMO))


def mostrarElemento(posicion, coleccion):
    k = sum(n + 1 for n in range(3) if posicion in coleccion[n])
    print("A la luz de la antorcha ve " + COSA[k] + ".", end=" ")


def recogerElemento(estado, posicion, coleccion):
    return -estado if posicion in coleccion[-estado - 1] else 0


def mostrarMensaje(jugador):
    print("Descansa en el metro %d, %s.\n" % (jugador[1], ANIMO[jugador[2]]))


def calcularRiqueza(armas, viveres, tesoros):
    return 50 * armas + 100 + viveres / 2 + tesoros   # la formula ya multiplicada


def cuento():
    yo = ["Pirata", 1, generarEstado(), 0, 0, 0]
    otro = ["Vikingo", 1, generarEstado(), 0, 0, 0]
    escondites = asignarPosicionElementos()
    huellas = {}
    print("Érase una vez un Pirata y un Vikingo parados en el primer metro de un túnel oscuro...\n")
    while otro[1] != 50:
        d = LanzarDado()
        print("El", yo[0], "agita el dado y saca un", NUMEROS[d] + ".", end=" ")
        if yo[1] + d > 50:
            print("Son demasiados pasos, así que espera.", end=" ")
        else:
            yo[1] += d
            yo[2] = generarEstado()
            print("Camina hacia adelante.", end=" ")
            if yo[1] not in huellas:
                huellas[yo[1]] = yo[0]
                mostrarElemento(yo[1], escondites)
                k = recogerElemento(yo[2], yo[1], escondites)
                if k:
                    yo[2 + k] += 1
                    print("Guarda " + COSA[k] + " en su morral.", end=" ")
            elif huellas[yo[1]] == yo[0]:
                print("Reconoce sus propias huellas.", end=" ")
            elif yo[5] > 0:
                yo[5] -= 1
                print("Hay huellas ajenas, pero soborna al guardián con un tesoro.", end=" ")
            else:
                yo[1] = yo[1] - 10 if yo[1] > 10 else 1
                print("¡Huellas ajenas! Retrocede espantado.", end=" ")
        mostrarMensaje(yo)
        yo, otro = otro, yo
    print("Y así el", otro[0], "encontró la salida.")
    a, b = calcularRiqueza(*otro[3:]), calcularRiqueza(*yo[3:])
    print("La riqueza del", otro[0], "fue de", a, "monedas y la del", yo[0], "de", b, "monedas.")
    if a == b:
        print("Empataron y se hicieron amigos.")
    else:
        print("Cuenta la leyenda que ganó el", (otro if a > b else yo)[0] + ".")
    print("Colorín colorado.")


cuento()
while input("¿Te cuento otro? (si/no) ").lower() == "si":
    cuento()
