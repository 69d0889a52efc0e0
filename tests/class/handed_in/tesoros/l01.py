# Tema 3 acumula tesoros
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
    coleccion = [armas, viveres, tesoros]
    return coleccion

def LanzarDado():
    dado = random.randint(1, 6)
    return dado

def generarEstado():
    estado = random.randint(-3, -1)
    return estado

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("En esta casilla hay: armas")
    elif posicion in coleccion[1]:
        print("En esta casilla hay: viveres")
    elif posicion in coleccion[2]:
        print("En esta casilla hay: tesoros")
    else:
        print("En esta casilla no hay nada")

def recogerElemento(estado, posicion, coleccion):
    if estado == -1 and posicion in coleccion[0]:
        coleccion[0].remove(posicion)
        return 1
    elif estado == -2 and posicion in coleccion[1]:
        coleccion[1].remove(posicion)
        return 2
    elif estado == -3 and posicion in coleccion[2]:
        coleccion[2].remove(posicion)
        return 3
    else:
        return 0

def mostrarMensaje(jugador):
    if jugador[2] == -1:
        print(jugador[0], "esta en la posicion", jugador[1], "y su estado es fortaleza")
    if jugador[2] == -2:
        print(jugador[0], "esta en la posicion", jugador[1], "y su estado es hambre")
    if jugador[2] == -3:
        print(jugador[0], "esta en la posicion", jugador[1], "y su estado es super-heroe")

def calcularRiqueza(armas, viveres, tesoros):
    riqueza = (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros
    return riqueza

print("******** BIENVENIDOS A ACUMULA TESOROS ********")
nombre1 = input("Ingrese el nombre del jugador 1: ")
nombre2 = input("Ingrese el nombre del jugador 2: ")
jugador1 = [nombre1, 1, 0]
jugador2 = [nombre2, 1, 0]
armas1 = 0
viveres1 = 0
tesoros1 = 0
armas2 = 0
viveres2 = 0
tesoros2 = 0
visitadas1 = []
visitadas2 = []
coleccion = asignarPosicionElementos()
fin = 0
turno = 1
while fin == 0:
    if turno == 1:
        print("")
        print("Le toca a", nombre1)
        input("Presione enter para lanzar el dado")
        dado1 = LanzarDado()
        print("Salio el numero", dado1)
        if jugador1[1] + dado1 > 50:
            print("Se pasa del final, no se mueve")
            print("Sigue en la posicion", jugador1[1])
        else:
            jugador1[1] = jugador1[1] + dado1
            jugador1[2] = generarEstado()
            print("Avanza", dado1, "casillas")
            if jugador1[1] in visitadas2:
                print("La casilla", jugador1[1], "ya fue visitada por", nombre2)
                resp = "no"
                if tesoros1 > 0:
                    resp = input("Desea dejar un tesoro para no retroceder? (si/no): ")
                    while resp != "si" and resp != "no":
                        resp = input("Escriba si o no: ")
                if resp == "si":
                    tesoros1 = tesoros1 - 1
                    print("Deja un tesoro y se queda")
                else:
                    print("Retrocede 10 metros")
                    jugador1[1] = jugador1[1] - 10
                    if jugador1[1] < 1:
                        jugador1[1] = 1
                mostrarMensaje(jugador1)
            else:
                mostrarMensaje(jugador1)
                mostrarElemento(jugador1[1], coleccion)
                e = recogerElemento(jugador1[2], jugador1[1], coleccion)
                if e == 1:
                    armas1 = armas1 + 1
                    print("Recogio un arma!")
                if e == 2:
                    viveres1 = viveres1 + 1
                    print("Recogio viveres!")
                if e == 3:
                    tesoros1 = tesoros1 + 1
                    print("Recogio un tesoro!")
            visitadas1.append(jugador1[1])
        if jugador1[1] == 50:
            fin = 1
        turno = 2
    else:
        print("")
        print("Le toca a", nombre2)
        input("Presione enter para lanzar el dado")
        dado2 = LanzarDado()
        print("Salio el numero", dado2)
        if jugador2[1] + dado2 > 50:
            print("Se pasa del final, no se mueve")
            print("Sigue en la posicion", jugador2[1])
        else:
            jugador2[1] = jugador2[1] + dado2
            jugador2[2] = generarEstado()
            print("Avanza", dado2, "casillas")
            if jugador2[1] in visitadas1:
                print("La casilla", jugador2[1], "ya fue visitada por", nombre1)
                resp = "no"
                if tesoros2 > 0:
                    resp = input("Desea dejar un tesoro para no retroceder? (si/no): ")
                    while resp != "si" and resp != "no":
                        resp = input("Escriba si o no: ")
                if resp == "si":
                    tesoros2 = tesoros2 - 1
                    print("Deja un tesoro y se queda")
                else:
                    print("Retrocede 10 metros")
                    jugador2[1] = jugador2[1] - 10
                    if jugador2[1] < 1:
                        jugador2[1] = 1
                mostrarMensaje(jugador2)
            else:
                mostrarMensaje(jugador2)
                mostrarElemento(jugador2[1], coleccion)
                e = recogerElemento(jugador2[2], jugador2[1], coleccion)
                if e == 1:
                    armas2 = armas2 + 1
                    print("Recogio un arma!")
                if e == 2:
                    viveres2 = viveres2 + 1
                    print("Recogio viveres!")
                if e == 3:
                    tesoros2 = tesoros2 + 1
                    print("Recogio un tesoro!")
            visitadas2.append(jugador2[1])
        if jugador2[1] == 50:
            fin = 1
        turno = 1

print("")
print("FIN DEL JUEGO")
r1 = calcularRiqueza(armas1, viveres1, tesoros1)
r2 = calcularRiqueza(armas2, viveres2, tesoros2)
print("La riqueza de", nombre1, "es", r1)
print("La riqueza de", nombre2, "es", r2)
if r1 > r2:
    print("El ganador es", nombre1)
elif r2 > r1:
    print("El ganador es", nombre2)
else:
    print("Quedaron empatados")
