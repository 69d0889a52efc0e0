import random


class Jugador:
    def __init__(self, nombre, humano):
        self.nombre = nombre
        self.humano = humano
        self.posicion = 1
        self.estado = "fortaleza"
        self.armas = self.viveres = self.tesoros = 0


REGLA = {"fortaleza": ("armas", 1), "hambre": ("viveres", 2), "super-heroe": ("tesoros", 3)}


def asignarPosicionElementos():
    coleccion = {"armas": [], "viveres": [], "tesoros": []}
    casillas = list(range(2, 51))
    random.shuffle(casillas)
    for clave in coleccion:
        for i in range(8):
            coleccion[clave].append(casillas.pop())
    return coleccion


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice(list(REGLA.keys()))


def mostrarElemento(posicion, coleccion):
    hay = [clave for clave in coleccion if posicion in coleccion[clave]]
    print("\tContenido:", hay[0] if hay else "nada")


def recogerElemento(estado, posicion, coleccion):
    clave, numero = REGLA[estado]
    # no hace falta borrarlo: solo se recoge la primera vez que se pisa
    return numero if posicion in coleccion[clave] else 0


def mostrarMensaje(jugador):
    print("\t" + jugador.nombre, "queda en", jugador.posicion, "y su estado es", jugador.estado)


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def quierePagar(j):
    if j.tesoros == 0:
        return False
    if j.humano:
        return input("\tEscriba P para pagar un tesoro o R para retroceder: ").upper() == "P"
    return j.posicion > 10  # cerca del inicio a la compu no le conviene


def jugar(a, b):
    coleccion = asignarPosicionElementos()
    visitas = {}
    j = b
    while j.posicion != 50:
        j = a if j is b else b
        dado = LanzarDado()
        print("Juega", j.nombre, "y obtiene", dado)
        j.estado = generarEstado()
        if j.posicion + dado > 50:
            print("\tNo avanza: le faltan exactamente", 50 - j.posicion)
        else:
            j.posicion += dado
            if j.posicion not in visitas:
                visitas[j.posicion] = j
                print("\tAvanza a una casilla nueva")
                mostrarElemento(j.posicion, coleccion)
                tipo = recogerElemento(j.estado, j.posicion, coleccion)
                j.armas += tipo == 1
                j.viveres += tipo == 2
                j.tesoros += tipo == 3
                if tipo > 0:
                    print("\tSuma", REGLA[j.estado][0])
            elif visitas[j.posicion] is j:
                print("\tAvanza a una casilla que ya conocia")
            elif quierePagar(j):
                j.tesoros -= 1
                print("\tAvanza a una casilla ajena y paga un tesoro")
            else:
                print("\tCae en una casilla ajena y retrocede")
                j.posicion = max(j.posicion - 10, 1)
        mostrarMensaje(j)
    ra = calcularRiqueza(a.armas, a.viveres, a.tesoros)
    rb = calcularRiqueza(b.armas, b.viveres, b.tesoros)
    print("Riqueza final:", a.nombre, ra, "-", b.nombre, rb)
    if ra != rb:
        print("¡Ha ganado", (a if ra > rb else b).nombre + "!")
    else:
        print("¡Han empatado!")


opcion = ""
while opcion != "0":
    print("\nACUMULA-TESOROS\n 1) Dos jugadores\n 2) Contra la computadora\n 0) Salir")
    opcion = input("> ").strip()
    if opcion == "1":
        jugar(Jugador(input("Primer nombre: "), True), Jugador(input("Segundo nombre: "), True))
    elif opcion == "2":
        jugar(Jugador(input("Tu nombre: "), True), Jugador("Compu", False))
    elif opcion != "0":
        print("Opcion no valida")
