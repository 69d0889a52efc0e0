# Tema 3 - yo contra la compu
import random

def asignarPosicionElementos():
    corredor = [1] * 8 + [2] * 8 + [3] * 8 + [0] * 25
    random.shuffle(corredor)
    res = [[], [], []]
    for i in range(49):
        if corredor[i] != 0:
            res[corredor[i] - 1].append(i + 2)
    return res

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice(["fortaleza", "hambre", "super-heroe"])

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("hay: armas")
    elif posicion in coleccion[1]:
        print("hay: viveres")
    elif posicion in coleccion[2]:
        print("hay: tesoro")
    else:
        print("hay: nada")

def recogerElemento(estado, posicion, coleccion):
    k = ["fortaleza", "hambre", "super-heroe"].index(estado)
    if posicion in coleccion[k]:
        coleccion[k].remove(posicion)
        return k + 1
    return 0

def mostrarMensaje(jugador):
    if jugador == "Humano":
        print("Humano => casilla", ph, "/", eh)
    else:
        print("Compu => casilla", pc, "/", ec)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

ph = pc = 1
ah = vh = th = ac = vc = tc = 0
pasoh = []
pasoc = []
col = asignarPosicionElementos()
print("HUMANO CONTRA COMPU")
while True:
    input("\nturno Humano, aplasta enter")
    dado = LanzarDado()
    eh = generarEstado()
    print("dado:", dado)
    if ph + dado > 50:
        print("no avanza")
    elif ph + dado in pasoc:
        ph = ph + dado
        print("la", ph, "ya es de la Compu")
        r = "no"
        if th > 0:
            r = input("perder un tesoro en vez de retroceder? (si/no) ")
        if r == "si" or r == "s":
            th = th - 1
            print("avanza pero pierde un tesoro")
        else:
            ph = ph - 10
            if ph < 1:
                ph = 1
            print("retrocede")
    else:
        ph = ph + dado
        pasoh.append(ph)
        print("avanza")
        mostrarElemento(ph, col)
        x = recogerElemento(eh, ph, col)
        if x == 1: ah = ah + 1
        if x == 2: vh = vh + 1
        if x == 3: th = th + 1
        if x != 0: print("recogido")
    mostrarMensaje("Humano")
    if ph == 50:
        break

    print("\nturno Compu")
    dado = LanzarDado()
    ec = generarEstado()
    print("dado:", dado)
    if pc + dado > 50:
        print("no avanza")
    elif pc + dado in pasoh:
        pc = pc + dado
        print("la", pc, "ya es del Humano")
        if tc > 0:
            tc = tc - 1
            print("avanza pero pierde un tesoro")
        else:
            pc = pc - 10
            if pc < 1:
                pc = 1
            print("retrocede")
    else:
        pc = pc + dado
        pasoc.append(pc)
        print("avanza")
        mostrarElemento(pc, col)
        x = recogerElemento(ec, pc, col)
        if x == 1: ac = ac + 1
        if x == 2: vc = vc + 1
        if x == 3: tc = tc + 1
        if x != 0: print("recogido")
    mostrarMensaje("Compu")
    if pc == 50:
        break

rh = calcularRiqueza(ah, vh, th)
rc = calcularRiqueza(ac, vc, tc)
print("\nHumano: armas", ah, "viveres", vh, "tesoros", th, "riqueza", rh)
print("Compu: armas", ac, "viveres", vc, "tesoros", tc, "riqueza", rc)
if rh > rc:
    print("gana Humano :D")
elif rc > rh:
    print("gana Compu :(")
else:
    print("empate :|")
