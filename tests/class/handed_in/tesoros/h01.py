# Deber de fundamentos - acumula tesoros
from random import *

NOM = ["nada", "armas", "viveres", "tesoros"]
EST = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}

def asignarPosicionElementos():
    bolsa = list(range(2, 51))
    c = [[], [], []]
    for i in range(24):
        c[i % 3].append(bolsa.pop(randrange(len(bolsa))))
    return c

def LanzarDado():
    return choice([1, 2, 3, 4, 5, 6])

def generarEstado():
    return -randint(1, 3)

def mostrarElemento(posicion, coleccion):
    t = 0
    for k in range(3):
        if posicion in coleccion[k]:
            t = k + 1
    print("   en el piso:", NOM[t])

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado - 1]:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    print("   %s queda en el metro %d sintiendo %s" % (jugador[0], jugador[4], EST[jugador[5]]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

# nombre, armas, viveres, tesoros, metro, estado, huellas
yo = ["Pirata", 0, 0, 0, 1, -1, []]
el = ["Vikingo", 0, 0, 0, 1, -1, []]
cosas = asignarPosicionElementos()
print("~~~ PIRATA contra VIKINGO ~~~")
for k in range(3):
    print(NOM[k + 1], "->", sorted(cosas[k]))
while el[4] != 50:
    input("\nLe toca al " + yo[0] + " (enter) ")
    d = LanzarDado()
    print("   el dado cae en", d)
    recoge = False
    if yo[4] + d > 50:
        print("   se pasaria del final, no se mueve")
    else:
        yo[4] += d
        print("   avanza hasta", yo[4])
        if yo[4] not in el[6]:
            yo[6].append(yo[4])
            recoge = True
        elif yo[3] > 0 and input("   huellas enemigas! botas un tesoro para quedarte? s/n ").lower() == "s":
            yo[3] -= 1
            print("   bota un tesoro, le quedan", yo[3])
        else:
            yo[4] = max(1, yo[4] - 10)
            print("   por ahi paso el", el[0], "asi que retrocede hasta", yo[4])
    yo[5] = generarEstado()
    mostrarMensaje(yo)
    if recoge:
        mostrarElemento(yo[4], cosas)
        r = recogerElemento(yo[5], yo[4], cosas)
        if r:
            yo[r] += 1
            print("   al saco:", NOM[r])
    yo, el = el, yo
print("\nEl", el[0], "salio del corredor")
a = calcularRiqueza(el[1], el[2], el[3])
b = calcularRiqueza(yo[1], yo[2], yo[3])
print(el[0], "armas", el[1], "viveres", el[2], "tesoros", el[3], "riqueza", a)
print(yo[0], "armas", yo[1], "viveres", yo[2], "tesoros", yo[3], "riqueza", b)
if a == b:
    print("Empatados")
else:
    print("Gana el", el[0] if a > b else yo[0])
