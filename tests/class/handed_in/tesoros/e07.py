import random
# avance del taller
# falta: poner las cosas en el corredor y la riqueza

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    x = random.randint(1, 3)
    if x == 1:
        return "fortaleza"
    if x == 2:
        return "hambre"
    return "super-heroe"

def mostrarMensaje(jugador):
    if jugador == 1:
        print("Jugador 1: posicion", p1, "estado", e1)
    else:
        print("Jugador 2: posicion", p2, "estado", e2)

def asignarPosicionElementos():
    pass

p1 = 1
p2 = 1
v1 = []
v2 = []
print("JUEGO DEL CORREDOR")
while True:
    input("Turno del jugador 1 (enter)")
    d = LanzarDado()
    e1 = generarEstado()
    print("dado:", d)
    if p1 + d > 50:
        print("no puede moverse")
    elif p1 + d in v2:
        p1 = p1 + d - 10
        if p1 < 1:
            p1 = 1
        print("retrocede")
    else:
        p1 = p1 + d
        v1.append(p1)
        print("avanza")
    mostrarMensaje(1)
    if p1 == 50:
        print("El jugador 1 llego al final")
        break

    input("Turno del jugador 2 (enter)")
    d = LanzarDado()
    e2 = generarEstado()
    print("dado:", d)
    if p2 + d > 50:
        print("no puede moverse")
    elif p2 + d in v1:
        p2 = p2 + d - 10
        if p2 < 1:
            p2 = 1
        print("retrocede")
    else:
        p2 = p2 + d
        v2.append(p2)
        print("avanza")
    mostrarMensaje(2)
    if p2 == 50:
        print("El jugador 2 llego al final")
        break
