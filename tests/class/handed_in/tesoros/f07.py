# deber del corredor
import random

posA = 1
posB = 1
pasoA = []
pasoB = []
estado = ""


def LanzarDado():
    cara = random.randint(1, 6)
    print(" ---")
    print("|", cara, "|")
    print(" ---")
    return cara


def generarEstado():
    return random.choice(["fortaleza", "hambre", "super heroe"])


def mostrarMensaje(jugador):
    if jugador == "A":
        print("El jugador A esta en", posA, "y su estado es", estado)
    else:
        print("El jugador B esta en", posB, "y su estado es", estado)


def asignarPosicionElementos():
    pass


def mover(desde, mias, suyas):
    hasta = desde + LanzarDado()
    if hasta > 50:
        print("te pasaste, espera el otro turno")
        return desde
    if hasta in suyas:
        print("por el", hasta, "ya paso el otro, retrocedes 10")
        hasta = hasta - 10
        if hasta < 1:
            hasta = 1
        return hasta
    print("avanzas")
    mias.append(hasta)
    return hasta


print("BIENVENIDOS AL CORREDOR")
ronda = 0
while posA != 50 and posB != 50:
    ronda = ronda + 1
    print("=========== ronda", ronda)
    input("Tira A: ")
    posA = mover(posA, pasoA, pasoB)
    estado = generarEstado()
    mostrarMensaje("A")
    if posA != 50:
        input("Tira B: ")
        posB = mover(posB, pasoB, pasoA)
        estado = generarEstado()
        mostrarMensaje("B")

if posA == 50:
    print("A llego a la meta")
else:
    print("B llego a la meta")
print("Gracias por jugar")
