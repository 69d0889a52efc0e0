from random import randint, sample

def asignarPosicionElementos():
    armas = sample(range(2, 51), 8)
    viveres = sample([x for x in range(2, 51) if x not in armas], 8)
    tesoros = sample([x for x in range(2, 51) if x not in armas + viveres], 8)
    return armas, viveres, tesoros

def LanzarDado():
    return randint(1, 6)

def generarEstado():
    return randint(1, 3) * (-1)

def mostrarElemento(posicion, coleccion):
    armas, viveres, tesoros = coleccion
    if posicion in armas:
        print("Ooh! hay un arma :o")
    elif posicion in viveres:
        print("Ooh! hay viveres :P")
    elif posicion in tesoros:
        print("Ooh! hay un tesoro $_$")
    else:
        print("No hay nadita :(")

def recogerElemento(estado, posicion, coleccion):
    for tipo in (1, 2, 3):
        if estado == -tipo and posicion in coleccion[tipo - 1]:
            coleccion[tipo - 1].remove(posicion)
            return tipo
    return 0

def mostrarMensaje(jugador):
    e = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}[jugador["e"]]
    print("{} esta en la casilla {} y le toco {}".format(jugador["n"], jugador["p"], e))

def calcularRiqueza(armas, viveres, tesoros):
    return ((armas / 2) + 1) * 100 + (0.5 * viveres) + tesoros

def turno(a, b):
    input("\nTurno de " + a["n"] + " (dale enter porfa)")
    x = LanzarDado()
    print("Sacaste un", x)
    a["e"] = generarEstado()
    if a["p"] + x > 50:
        print("Nop, te pasas. No avanzas")
    else:
        a["p"] += x
        choca = a["p"] in b["v"] and a["p"] != 50
        if choca and a[3] > 0:
            if input("Ahi ya piso " + b["n"] + ". Regalas un tesoro? S/N: ") in ("S", "s"):
                a[3] -= 1
                choca = False
        if choca:
            a["p"] = max(a["p"] - 10, 1)
            print("Casilla usada, retrocedes T_T")
        else:
            print("Avanzas :D")
            a["v"].append(a["p"])
            mostrarElemento(a["p"], mapa)
            g = recogerElemento(a["e"], a["p"], mapa)
            if g != 0:
                a[g] += 1
                print("Y es tuyo!!")
    mostrarMensaje(a)

gato = {"n": "Gato", "p": 1, "v": [], 1: 0, 2: 0, 3: 0}
perro = {"n": "Perro", "p": 1, "v": [], 1: 0, 2: 0, 3: 0}
mapa = asignarPosicionElementos()
print("Holiii, hoy compiten Gato y Perro")
vueltas = 0
while (gato["p"] != 50 or perro["p"] != 50) and vueltas < 300:
    vueltas += 1
    if gato["p"] != 50:
        turno(gato, perro)
    if perro["p"] != 50:
        turno(perro, gato)
rg = calcularRiqueza(gato[1], gato[2], gato[3])
rp = calcularRiqueza(perro[1], perro[2], perro[3])
print("\nSe acabo! Gato tiene", rg, "de riqueza y Perro tiene", rp)
if rg == rp:
    print("Empataron jaja")
else:
    print("Gana", "Gato" if rg > rp else "Perro")
