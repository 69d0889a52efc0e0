# TurtLudo en modo texto, con barras de progreso
import random

random.seed(131)

COLORES = ["", "Rojo", "Azul", "Amarillo", "Verde"]
DESFASE = [0, 0, 28, 14, 42]
LARGO = 65


def casilla_comun(jugador, recorrido):
    if 1 <= recorrido <= 58:
        return (recorrido - 1 + DESFASE[jugador]) % 56 + 1
    return None


def marcador(recorridos, n):
    for j in range(1, n + 1):
        barra = "#" * (recorridos[j] // 5)
        c = casilla_comun(j, recorridos[j])
        if c is not None:
            sitio = "casilla " + str(c)
        elif recorridos[j] == 0:
            sitio = "salida"
        else:
            sitio = "flecha"
        print(f"  {COLORES[j]:<9}|{barra:<13}| {recorridos[j]}/{LARGO} ({sitio})")


def partida():
    n = 0
    while n < 2 or n > 4:
        dato = input("Total de jugadores [2-4]: ")
        if dato.isdigit():
            n = int(dato)
    recorridos = [0, 0, 0, 0, 0]
    turno = 1
    while True:
        while input(f"Jugador {turno}, 'l' para el dado: ") != "l":
            print("No entendí.")
        dado = random.randint(1, 6)
        print("Dado =", dado)
        recorridos[turno] += dado
        if recorridos[turno] > LARGO:
            recorridos[turno] = LARGO - (recorridos[turno] - LARGO)
        mia = casilla_comun(turno, recorridos[turno])
        for j in range(1, n + 1):
            if j != turno and mia is not None and casilla_comun(j, recorridos[j]) == mia:
                recorridos[j] = 0
                print(COLORES[j], "regresa a la salida")
        marcador(recorridos, n)
        if recorridos[turno] == LARGO:
            print(f"*** Ganó el jugador {turno} ***")
            return
        if dado != 6:
            turno += 1
            if turno >= n:
                turno = 1


opcion = ""
while opcion != "3":
    print("\n1) Jugar\n2) Ayuda\n3) Salir")
    opcion = input("Opción: ")
    if opcion == "1":
        partida()
    elif opcion == "2":
        print("Da la vuelta y llega justo al medio. Cuidado con que te pisen.")
