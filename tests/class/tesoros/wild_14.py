import random

def asignarPosicionElementos():
    todo = []
    while len(todo) != 24:
        n = random.randrange(2, 51)
        if not n in todo:
            todo = todo + [n]
    return [todo[:8], todo[8:16], todo[16:24]]
def LanzarDado():
    return random.randrange(6) + 1
def generarEstado():
    n = random.random()
    if n < 1/3:
        return -1
    if n < 2/3:
        return -2
    return -3
def mostrarElemento(pos, col):
    tipo = 0
    for i in [0, 1, 2]:
        for p in col[i]:
            if p == pos:
                tipo = i + 1
    print("Tipo de elemento: " + str(tipo))
    return tipo
def recogerElemento(est, pos, col):
    i = est * -1 - 1
    if pos in col[i]:
        col[i].remove(pos)
        return i + 1
    return 0
def mostrarMensaje(jug):
    print("Está en " + str(posiciones[jug]) + " con estado " + str(estados[jug]))
def calcularRiqueza(a, v, t):
    return (a / 2 + 1) * 100 + 0.5 * v + t

elementos = asignarPosicionElementos()
print("Ubicación de los premios:", elementos)
posiciones = [1, 1]
estados = [0, 0]
premios = [[0, 0, 0], [0, 0, 0]]
visitas = [[False] * 51] * 2
visitas[0][1] = True
visitas[1][1] = True
jug = 1
cont = 0
while max(posiciones) != 50 and cont < 1000:
    cont += 1
    jug = abs(jug - 1)
    dado = LanzarDado()
    print("Le toca al jugador " + str(jug + 1) + " y saca " + str(dado))
    pos = posiciones[jug] + dado
    if pos <= 50:
        if visitas[abs(jug - 1)][pos] == True:
            if premios[jug][2] != 0 and input("¿Usa un tesoro? ") in ["si", "Si", "SI", "sí", "s"]:
                premios[jug][2] -= 1
            else:
                print("Retrocede")
                pos = pos - 10
                if pos <= 0:
                    pos = 1
        else:
            print("Avanza")
        posiciones[jug] = pos
        estados[jug] = generarEstado()
        mostrarMensaje(jug)
        tipo = mostrarElemento(pos, elementos)
        if not visitas[0][pos] and not visitas[1][pos]:
            if recogerElemento(estados[jug], pos, elementos) != 0:
                premios[jug][tipo - 1] += 1
                print("Lo recogió")
        visitas[jug][pos] = True
        print("@recreo", jug + 1, dado, pos, estados[jug], tipo)
    else:
        print("No se mueve")
        print("@recreo", jug + 1, dado, posiciones[jug], 0, 0)
riq1 = calcularRiqueza(premios[0][0], premios[0][1], premios[0][2])
riq2 = calcularRiqueza(premios[1][0], premios[1][1], premios[1][2])
print("Riquezas:", riq1, riq2)
if riq1 > riq2:
    print("Ganador jugador 1"); print("@recreo winner 1")
elif riq1 < riq2:
    print("Ganador jugador 2"); print("@recreo winner 2")
else:
    print("Empate"); print("@recreo draw")
