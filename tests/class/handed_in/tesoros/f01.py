from random import *

def asignarPosicionElementos():
    bolsa = list(range(2, 51))
    shuffle(bolsa)
    return [bolsa[0:24:3], bolsa[1:24:3], bolsa[2:24:3]]

def LanzarDado():
    return choice([1, 2, 3, 4, 5, 6])

def generarEstado():
    return -randint(1, 3)

def mostrarElemento(posicion, coleccion):
    cosa = "puro polvo"
    if posicion in coleccion[0]: cosa = "un arma"
    if posicion in coleccion[1]: cosa = "viveres"
    if posicion in coleccion[2]: cosa = "un tesoro"
    print("   En el piso hay", cosa)

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado - 1]:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    animo = ["", "super-heroe", "hambre", "fortaleza"][jugador[2]]
    print("  ", jugador[0], "quedo en el metro", jugador[1], "con", animo)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres / 2 + tesoros

print("~" * 40)
print("   A C U M U L A   T E S O R O S")
print("~" * 40)
yo = [input("Como te llamas? ") or "Uno", 1, 0, [], []]
tu = [input("Y tu contrincante? ") or "Dos", 1, 0, [], []]
if yo[0] == tu[0]:
    tu[0] += " Jr"
ambos = (yo, tu)
cosas = asignarPosicionElementos()
while True:
    input("\n" + yo[0] + ", sopla el dado y da ENTER ")
    d = LanzarDado()
    print("   Te salio", d)
    if yo[1] + d > 50:
        print("   Muy largo! necesitas", 50 - yo[1], "asi que no avanzas")
    else:
        yo[1] += d
        yo[2] = generarEstado()
        sequeda = True
        if yo[1] in tu[4]:
            print("   Uy, el", yo[1], "tiene huellas de", tu[0])
            if 3 in yo[3] and input("   Botas un tesoro para quedarte? (si/no) ").lower().startswith("s"):
                yo[3].remove(3)
            else:
                sequeda = False
        if sequeda:
            print("   Avanzas")
            yo[4].append(yo[1])
            mostrarElemento(yo[1], cosas)
            r = recogerElemento(yo[2], yo[1], cosas)
            if r:
                yo[3].append(r)
                print("   A la mochila!")
        else:
            yo[1] = max(1, yo[1] - 10)
            print("   Retrocedes")
    mostrarMensaje(yo)
    if yo[1] == 50:
        break
    yo, tu = tu, yo

plata = []
for j in ambos:
    a, v, t = j[3].count(1), j[3].count(2), j[3].count(3)
    plata.append(calcularRiqueza(a, v, t))
    print(j[0], "junto", a, "armas,", v, "viveres y", t, "tesoros. Vale", plata[-1])
if plata[0] == plata[1]:
    print("Quedaron tablas")
else:
    print("La corona es para", ambos[plata.index(max(plata))][0])
