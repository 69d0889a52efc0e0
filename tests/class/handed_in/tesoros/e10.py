import random

def asignarPosicionElementos():
    todo = random.sample(range(2, 50), 24)
    return [sorted(todo[:8]), sorted(todo[8:16]), sorted(todo[16:])]
def LanzarDado():
    return int(random.random() * 6) + 1
def generarEstado():
    return -random.randint(1, 3)
def mostrarElemento(pos, col):
    if pos in col[0]: print("HAY: ARMA")
    if pos in col[1]: print("HAY: VIVERES")
    if pos in col[2]: print("HAY: TESORO")
    if pos not in col[0] + col[1] + col[2]: print("HAY: NADA")
def recogerElemento(est, pos, col):
    tipo = 0
    if est == -1 and pos in col[0]: tipo = 1
    if est == -2 and pos in col[1]: tipo = 2
    if est == -3 and pos in col[2]: tipo = 3
    if tipo != 0:
        col[tipo - 1].remove(pos)
        print("RECOGE EL ELEMENTO", tipo)
    return tipo
def mostrarMensaje(jugador):
    if jugador == "UNO":
        print("UNO EN", pos1, "ESTADO", nombres[est1])
    else:
        print("DOS EN", pos2, "ESTADO", nombres[est2])
def calcularRiqueza(a, v, t):
    return (a // 2 + 1) * 100 + 0.5 * v + t
def dibujo():
    s = ""
    for i in range(1, 51):
        if i == pos1 and i == pos2: s += "&"
        elif i == pos1: s += "1"
        elif i == pos2: s += "2"
        elif i in col[0]: s += "A"
        elif i in col[1]: s += "V"
        elif i in col[2]: s += "T"
        else: s += "."
    print("[" + s + "]")

nombres = {-1: "FORTALEZA", -2: "HAMBRE", -3: "SUPERHEROE"}
col = asignarPosicionElementos()
pos1 = pos2 = 1
a1 = v1 = t1 = a2 = v2 = t2 = 0
dueno = [0] * 51
dibujo()
while pos1 != 50 and pos2 != 50:
    print("== TURNO: UNO ==")
    d = LanzarDado()
    est1 = generarEstado()
    print("DADO", d)
    if pos1 + d <= 50:
        pos1 = pos1 + d
        if dueno[pos1] == 2 and t1 > 0:
            t1 = t1 - 1
            print("AVANZA Y PIERDE UN TESORO")
        elif dueno[pos1] == 2:
            pos1 = max(pos1 - 10, 1)
            print("RETROCEDE")
        else:
            dueno[pos1] = 1
            print("AVANZA")
            mostrarElemento(pos1, col)
            x = recogerElemento(est1, pos1, col)
            if x == 1: a1 = a1 + 1
            if x == 2: v1 = v1 + 1
            if x == 3: t1 = t1 + 1
    else:
        print("SE QUEDA")
    mostrarMensaje("UNO")
    if pos1 != 50:
        print("== TURNO: DOS ==")
        d = LanzarDado()
        est2 = generarEstado()
        print("DADO", d)
        if pos2 + d <= 50:
            pos2 = pos2 + d
            if dueno[pos2] == 1 and t2 > 0:
                t2 = t2 - 1
                print("AVANZA Y PIERDE UN TESORO")
            elif dueno[pos2] == 1:
                pos2 = max(pos2 - 10, 1)
                print("RETROCEDE")
            else:
                dueno[pos2] = 2
                print("AVANZA")
                mostrarElemento(pos2, col)
                x = recogerElemento(est2, pos2, col)
                if x == 1: a2 = a2 + 1
                if x == 2: v2 = v2 + 1
                if x == 3: t2 = t2 + 1
        else:
            print("SE QUEDA")
        mostrarMensaje("DOS")
    dibujo()
r1 = calcularRiqueza(a1, v1, t1)
r2 = calcularRiqueza(a2, v2, t2)
print("RIQUEZAS: UNO", r1, " DOS", r2)
if r1 > r2: print("GANA UNO")
elif r2 > r1: print("GANA DOS")
else: print("EMPATE")
