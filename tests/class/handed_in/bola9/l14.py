import random
import time
import os
import msvcrt

class Bola:
    def __init__(self, numero, fila, columna):
        self.numero = numero
        self.fila = fila
        self.columna = columna

def mostrar_todo():
    tablero = []
    tablero.append(list("████" + "═" * 29 + "████" + "═" * 29 + "████"))
    for i in range(0, 18):
        tablero.append(list("║" + " " * 68 + "║"))
    tablero.append(list("████" + "═" * 29 + "████" + "═" * 29 + "████"))
    for b in lista[::-1]:
        tablero[b.fila][b.columna] = str(b.numero)
    texto = ""
    for renglon in tablero:
        texto = texto + "".join(renglon) + "\n"
    os.system("cls")
    print(texto, end="")
    if toca == "uno":
        print("TURNO: " + nombre1)
    if toca == "dos":
        print("TURNO: " + nombre2)
    print("Faltan", int(180 - (time.time() - inicio)), "segundos")

def es_buchaca(c):
    if c >= 0 and c <= 3:
        return True
    elif c >= 33 and c <= 36:
        return True
    elif c >= 66 and c <= 69:
        return True
    else:
        return False

def lanzar(b, rumbo):
    rebotes = 0
    while rebotes != 3:
        antes = rumbo
        if rumbo == "NE":
            if b.fila == 1:
                if es_buchaca(b.columna + 1):
                    return True
                rumbo = "SE"
            elif b.columna == 68:
                rumbo = "NO"
            else:
                b.fila = b.fila - 1
                b.columna = b.columna + 1
        elif rumbo == "NO":
            if b.fila == 1:
                if es_buchaca(b.columna - 1):
                    return True
                rumbo = "SO"
            elif b.columna == 1:
                rumbo = "NE"
            else:
                b.fila = b.fila - 1
                b.columna = b.columna - 1
        elif rumbo == "SE":
            if b.fila == 18:
                if es_buchaca(b.columna + 1):
                    return True
                rumbo = "NE"
            elif b.columna == 68:
                rumbo = "SO"
            else:
                b.fila = b.fila + 1
                b.columna = b.columna + 1
        elif rumbo == "SO":
            if b.fila == 18:
                if es_buchaca(b.columna - 1):
                    return True
                rumbo = "NO"
            elif b.columna == 1:
                rumbo = "SE"
            else:
                b.fila = b.fila + 1
                b.columna = b.columna - 1
        if antes != rumbo:
            rebotes = rebotes + 1
        else:
            mostrar_todo()
            time.sleep(0.02)
    return False

def pedir_rumbo():
    print("Elige una flecha")
    while True:
        t = msvcrt.getch()
        if t == b"\xe0" or t == b"\x00":
            t = msvcrt.getch()
            if t == b"H":
                return "NE"
            if t == b"M":
                return "SE"
            if t == b"P":
                return "SO"
            if t == b"K":
                return "NO"

nombre1 = input("¿Cómo se llama el jugador 1? ")
nombre2 = input("¿Cómo se llama el jugador 2? ")
filas = random.sample(range(1, 19), 9)
lista = []
for i in range(0, 9):
    lista.append(Bola(i + 1, filas[i], random.randint(1, 68)))
saco1 = []
saco2 = []
no1 = 0
no2 = 0
toca = "uno"
inicio = time.time()
while len(lista) > 0 and time.time() - inicio < 180:
    mostrar_todo()
    resultado = lanzar(lista[0], pedir_rumbo())
    if toca == "uno" and resultado == True:
        print("Buena!! entró la", lista[0].numero)
        saco1.append(lista.pop(0))
        toca = "dos"
    elif toca == "uno" and resultado == False:
        print("Uy, no entró")
        no1 = no1 + 1
        toca = "dos"
    elif toca == "dos" and resultado == True:
        print("Buena!! entró la", lista[0].numero)
        saco2.append(lista.pop(0))
        toca = "uno"
    elif toca == "dos" and resultado == False:
        print("Uy, no entró")
        no2 = no2 + 1
        toca = "uno"
    time.sleep(0.7)

os.system("cls")
print("~~~~~ REGISTRO ~~~~~")
print(nombre1, "| entronadas:", len(saco1), "| no entronadas:", no1)
print(nombre2, "| entronadas:", len(saco2), "| no entronadas:", no2)
if len(saco1) > len(saco2):
    print("¡¡" + nombre1 + " ganó la partida!!")
if len(saco1) < len(saco2):
    print("¡¡" + nombre2 + " ganó la partida!!")
if len(saco1) == len(saco2):
    print("Es un empate")
