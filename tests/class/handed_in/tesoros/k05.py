"""Acumula-tesoros narrado como si fuera un partido por la radio."""
import random
import itertools

NUMEROS = ["", "uno", "dos", "tres", "cuatro", "cinco", "seis"]
OBJETO = ["", "un arma", "víveres", "un tesoro"]


class Corredor:
    def __init__(self, camiseta):
        self.camiseta = camiseta
        self.metro = 1
        self.estado = None
        self.mochila = []


def asignarPosicionElementos():
    bombo = list(range(2, 51))
    random.shuffle(bombo)
    return [[bombo.pop() for _ in range(8)] for _ in range(3)]


def LanzarDado():
    return random.randrange(6) + 1


def generarEstado():
    return -random.randint(1, 3)


def mostrarElemento(posicion, coleccion):
    for tipo, lista in enumerate(coleccion, 1):
        if posicion in lista:
            print("¡Atención, en el piso hay " + OBJETO[tipo] + "!")
            return
    print("No se ve nada en el piso.")


def recogerElemento(estado, posicion, coleccion):
    for tipo, lista in enumerate(coleccion, 1):
        if posicion in lista and tipo + estado == 0:
            lista.remove(posicion)
            return tipo
    return 0


def mostrarMensaje(jugador):
    animo = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}[jugador.estado]
    print("%s queda en el metro %d, en modo %s." % (jugador.camiseta, jugador.metro, animo))


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres / 2 + tesoros


def transmitir():
    cosas = asignarPosicionElementos()
    equipos = [Corredor("Amarillo"), Corredor("Azul")]
    bandera = {}
    print("¡Buenas tardes, señoras y señores! Amarillo contra Azul, ¡arranca el clásico!")
    for c in itertools.cycle(equipos):
        d = LanzarDado()
        print()
        print(random.choice(["Va %s", "Ahora le toca a %s", "Se prepara %s"]) % c.camiseta
              + "... lanza y saca un %s (%d)." % (NUMEROS[d], d))
        c.estado = generarEstado()
        if c.metro + d > 50:
            print("¡Se fue por arriba! No se mueve.")
            mostrarMensaje(c)
            continue
        c.metro += d
        if c.metro not in bandera:
            bandera[c.metro] = c
            print("Avanza por terreno libre.")
            mostrarMensaje(c)
            mostrarElemento(c.metro, cosas)
            premio = recogerElemento(c.estado, c.metro, cosas)
            if premio:
                c.mochila.append(premio)
                print("¡Y recoge " + OBJETO[premio] + "! ¡Qué jugada!")
        else:
            if bandera[c.metro] is c:
                print("Avanza sobre sus propias huellas.")
            elif 3 in c.mochila:
                c.mochila.remove(3)
                print("Avanza a terreno del rival, pero suelta un tesoro y el árbitro lo deja seguir.")
            else:
                print("¡Fuera de juego! El rival ya pisó ahí y retrocede.")
                c.metro = c.metro - 10 if c.metro > 10 else 1
            mostrarMensaje(c)
        if c.metro == 50:
            break
    print("\n¡Pitazo final!")
    marcador = [calcularRiqueza(*[c.mochila.count(t) for t in (1, 2, 3)]) for c in equipos]
    print("Amarillo cierra con una riqueza de %g y Azul con una riqueza de %g." % tuple(marcador))
    if marcador[0] == marcador[1]:
        print("¡Empate, señores!")
    else:
        print("¡Gana %s!" % equipos[marcador[1] > marcador[0]].camiseta)


transmitir()
