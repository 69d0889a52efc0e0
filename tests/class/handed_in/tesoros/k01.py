# Tema 3 - Acumula tesoros
import random

def asignarPosicionElementos():
    armas = []
    viveres = []
    tesoros = []
    while len(armas) < 8:
        n = random.randint(2, 50)
        if n not in armas:
            armas.append(n)
    while len(viveres) < 8:
        n = random.randint(2, 50)
        if n not in armas and n not in viveres:
            viveres.append(n)
    while len(tesoros) < 8:
        n = random.randint(2, 50)
        if n not in armas and n not in viveres and n not in tesoros:
            tesoros.append(n)
    return [armas, viveres, tesoros]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("En esta casilla hay armas")
    elif posicion in coleccion[1]:
        print("En esta casilla hay viveres")
    elif posicion in coleccion[2]:
        print("En esta casilla hay tesoros")
    else:
        print("En esta casilla no hay nada")

def recogerElemento(estado, posicion, coleccion):
    if estado == -1 and posicion in coleccion[0]:
        coleccion[0].remove(posicion)
        return 1
    if estado == -2 and posicion in coleccion[1]:
        coleccion[1].remove(posicion)
        return 2
    if estado == -3 and posicion in coleccion[2]:
        coleccion[2].remove(posicion)
        return 3
    return 0

def mostrarMensaje(jugador):
    if jugador[2] == -1:
        print(jugador[0], "esta en la casilla", jugador[1], "y su estado es fortaleza")
    if jugador[2] == -2:
        print(jugador[0], "esta en la casilla", jugador[1], "y su estado es hambre")
    if jugador[2] == -3:
        print(jugador[0], "esta en la casilla", jugador[1], "y su estado es super-heroe")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

print("********** ACUMULA TESOROS **********")
nombre1 = input("Ingrese el nombre del jugador 1: ")
nombre2 = input("Ingrese el nombre del jugador 2: ")
coleccion = asignarPosicionElementos()
pos1 = 1
pos2 = 1
armas1 = 0
armas2 = 0
viveres1 = 0
viveres2 = 0
tesoros1 = 0
tesoros2 = 0
visitadas1 = []
visitadas2 = []
turno = 1
while pos1 != 50 and pos2 != 50:
    print("")
    if turno == 1:
        print("Le toca a", nombre1)
        input("Presione enter para lanzar el dado")
        dado = LanzarDado()
        print("Salio", dado)
        estado1 = generarEstado()
        if pos1 + dado > 50:
            print("Se pasa del final, no se mueve")
        else:
            pos1 = pos1 + dado
            print("Avanza a la casilla", pos1)
            if pos1 in visitadas2:
                print("Esa casilla ya la visito", nombre2)
                resp = "n"
                if tesoros1 > 0:
                    resp = input("Quiere dejar un tesoro para no retroceder? (s/n): ")
                if resp == "s" or resp == "S":
                    tesoros1 = tesoros1 - 1
                    print("Deja un tesoro y se queda")
                else:
                    pos1 = pos1 - 10
                    if pos1 < 1:
                        pos1 = 1
                    print("Retrocede a la casilla", pos1)
            elif pos1 not in visitadas1:
                visitadas1.append(pos1)
                mostrarElemento(pos1, coleccion)
                r = recogerElemento(estado1, pos1, coleccion)
                if r == 1:
                    armas1 = armas1 + 1
                    print("Recogio un arma!")
                if r == 2:
                    viveres1 = viveres1 + 1
                    print("Recogio viveres!")
                if r == 3:
                    tesoros1 = tesoros1 + 1
                    print("Recogio un tesoro!")
        mostrarMensaje([nombre1, pos1, estado1])
        turno = 2
    else:
        print("Le toca a", nombre2)
        input("Presione enter para lanzar el dado")
        dado = LanzarDado()
        print("Salio", dado)
        estado2 = generarEstado()
        if pos2 + dado > 50:
            print("Se pasa del final, no se mueve")
        else:
            pos2 = pos2 + dado
            print("Avanza a la casilla", pos2)
            if pos2 in visitadas1:
                print("Esa casilla ya la visito", nombre1)
                resp = "n"
                if tesoros2 > 0:
                    resp = input("Quiere dejar un tesoro para no retroceder? (s/n): ")
                if resp == "s" or resp == "S":
                    tesoros2 = tesoros2 - 1
                    print("Deja un tesoro y se queda")
                else:
                    pos2 = pos2 - 10
                    if pos2 < 1:
                        pos2 = 1
                    print("Retrocede a la casilla", pos2)
            elif pos2 not in visitadas2:
                visitadas2.append(pos2)
                mostrarElemento(pos2, coleccion)
                r = recogerElemento(estado2, pos2, coleccion)
                if r == 1:
                    armas2 = armas2 + 1
                    print("Recogio un arma!")
                if r == 2:
                    viveres2 = viveres2 + 1
                    print("Recogio viveres!")
                if r == 3:
                    tesoros2 = tesoros2 + 1
                    print("Recogio un tesoro!")
        mostrarMensaje([nombre2, pos2, estado2])
        turno = 1

print("")
print("********** FIN DEL JUEGO **********")
riqueza1 = calcularRiqueza(armas1, viveres1, tesoros1)
riqueza2 = calcularRiqueza(armas2, viveres2, tesoros2)
print(nombre1, "tiene", armas1, "armas,", viveres1, "viveres y", tesoros1, "tesoros")
print("Su riqueza es", riqueza1)
print(nombre2, "tiene", armas2, "armas,", viveres2, "viveres y", tesoros2, "tesoros")
print("Su riqueza es", riqueza2)
if riqueza1 > riqueza2:
    print("El ganador es", nombre1)
elif riqueza2 > riqueza1:
    print("El ganador es", nombre2)
else:
    print("Quedaron empatados")
