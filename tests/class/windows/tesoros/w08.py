from random import *
from os import system
import ctypes, time, winsound

def asignarPosicionElementos():
    libres = list(range(2, 51))
    coleccion = [[], [], []]
    for lista in coleccion:
        while len(lista) < 8:
            lista.append(libres.pop(randrange(len(libres))))
    return coleccion

def LanzarDado():
    return randint(1, 6)

def generarEstado():
    return choice((-1, -2, -3))

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]: print("   hay armas")
    elif posicion in coleccion[1]: print("   hay víveres")
    elif posicion in coleccion[2]: print("   hay tesoros")
    else: print("   no hay nada")

def recogerElemento(estado, posicion, coleccion):
    for tipo in (1, 2, 3):
        if estado + tipo == 0 and posicion in coleccion[tipo - 1]:
            coleccion[tipo - 1].remove(posicion)
            return tipo
    return 0

def mostrarMensaje(jugador):
    print("   posición:", jugador[4], " estado:", ("súper-héroe", "hambre", "fortaleza")[jugador[5] + 3])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

ctypes.windll.kernel32.SetConsoleTitleW("Acumula-Tesoros")
system("color E0 & cls")
mapa = asignarPosicionElementos()
# nombre, armas, viveres, tesoros, posicion, estado, visitadas
j1 = [input("Nombre 1: "), 0, 0, 0, 1, -1, []]
j2 = [input("Nombre 2: "), 0, 0, 0, 1, -1, []]
j, k = j2, j1
while j[4] != 50:
    j, k = k, j
    print("► Turno de", j[0])
    system("pause")
    x = LanzarDado()
    j[5] = generarEstado()
    print("   dado:", x)
    if j[4] + x > 50:
        print("   se pasa, no avanza")
    elif j[4] + x in k[6]:
        j[4] += x
        if j[3] > 0 and input("   ¿Das un tesoro para quedarte? si/no: ").lower() == "si":
            j[3] -= 1
            print("   avanza")
        else:
            j[4] = j[4] - 10 if j[4] > 10 else 1
            winsound.Beep(200, 300)
            print("   retrocede")
    else:
        j[4] += x
        print("   avanza")
        mostrarElemento(j[4], mapa)
        t = recogerElemento(j[5], j[4], mapa)
        if t != 0:
            j[t] += 1
            print("   ¡recogido!")
    j[6].append(j[4])
    mostrarMensaje(j)
    time.sleep(0.2)
r1, r2 = calcularRiqueza(j1[1], j1[2], j1[3]), calcularRiqueza(j2[1], j2[2], j2[3])
print("Riqueza de", j1[0], "=", r1)
print("Riqueza de", j2[0], "=", r2)
if r1 == r2:
    print("Hay empate")
else:
    print("El ganador es", j1[0] if r1 > r2 else j2[0])
