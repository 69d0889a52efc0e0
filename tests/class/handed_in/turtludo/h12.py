# no nos abrio la ventana de turtle asi que va relatado
import random

equipos = ["Rojo", "Azul", "Amarillo", "Verde"]
partidor = {"Rojo": 1, "Amarillo": 15, "Azul": 29, "Verde": 43}
LLEGADA = 63
faltan = {}


def ubicacion(e):
    andado = LLEGADA - faltan[e]
    if andado == 0:
        return "la base del " + e
    if andado == LLEGADA:
        return "la meta"
    if andado > 56:
        return "el escalon " + str(andado - 56) + " de la flecha del " + e
    n = partidor[e] + andado - 1
    if n > 56:
        n = n - 56
    return "la casilla " + str(n)


def tabla():
    print("   +----------+--------+")
    print("   | equipo   | faltan |")
    for e in faltan:
        print("   | " + e.ljust(9) + "|" + str(faltan[e]).rjust(7) + " |")
    print("   +----------+--------+")


def relatar():
    cuantos = input("¿Cuántos equipos saltan a la cancha? ")
    while cuantos != "2" and cuantos != "3" and cuantos != "4":
        cuantos = input("El árbitro solo acepta de 2 a 4: ")
    faltan.clear()
    for e in equipos[:int(cuantos)]:
        faltan[e] = LLEGADA
    i = 0
    while True:
        e = equipos[i]
        while input("Se prepara el " + e + "... (l) ").strip() != "l":
            print("El público espera una l")
        d = random.randint(1, 6)
        desde = ubicacion(e)
        if d > faltan[e]:
            print("¡Viene muy fuerte y rebota en la meta!")
        faltan[e] = abs(faltan[e] - d)
        print("Saca un", d, "y corre desde", desde, "hasta", ubicacion(e))
        if faltan[e] == 0:
            print("¡GOOOL! Triunfo del jugador", i + 1, "(" + e + ")")
            return
        for rival in faltan:
            if rival != e and ubicacion(rival) == ubicacion(e):
                faltan[rival] = LLEGADA
                print("¡Barrida! El", rival, "se devuelve a su base")
        tabla()
        if d == 6:
            print("Conserva el dado")
        else:
            i = (i + 1) % len(faltan)


print("*** RADIO TURTLUDO, EN VIVO ***")
relatar()
while input("¿Revancha? Si/No: ").lower() in ("si", "sí", "s"):
    relatar()
print("Fin de la transmisión")
