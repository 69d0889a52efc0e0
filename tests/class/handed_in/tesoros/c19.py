import random
print("+-------------------+")
print("| CAZA  DE  TESOROS |")
print("+-------------------+")

def asignarPosicionElementos():
    x = [i for i in range(2, 51)]
    random.shuffle(x)
    return [[x.pop() for i in range(8)] for k in range(3)]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(-3, -1)

def recogerElemento(estado, posicion, coleccion):
    n = estado * -1
    if coleccion[n - 1].count(posicion) > 0:
        coleccion[n - 1].remove(posicion)
        return n
    return 0

def calcularRiqueza(armas, viveres, tesoros):
    riqueza = (armas / 2 + 1) * 100
    riqueza += 0.5 * viveres + tesoros
    return riqueza

elementos = asignarPosicionElementos()
nom_el = ["arma", "viveres", "tesoro"]
nom_es = ["fortaleza", "hambre", "superheroe"]
posiciones = [1, 1]
cuenta = [[0] * 3, [0] * 3]
corredor = [None] * 51
t = 0
jugando = True
while jugando:
    input("\nJugador " + str(t + 1) + " escribe cualquier cosa para lanzar: ")
    dado = LanzarDado()
    estado = generarEstado()
    print("dado ->", dado)
    p = posiciones[t] + dado
    if p > 50:
        p = posiciones[t]
        print("te pasaste, sigues igual")
    elif corredor[p] == 1 - t:
        print("la casilla", p, "ya fue visitada")
        if cuenta[t][2] > 0:
            print("avanzas y pierdes un tesoro para no retroceder")
        else:
            print("retrocedes")
            p = p - 10
            if p < 1:
                p = 1
    else:
        print("avanzas")
        corredor[p] = t
        for i in range(3):
            if p in elementos[i]:
                print("hay ->", nom_el[i])
        e = recogerElemento(estado, p, elementos)
        if e != 0:
            cuenta[t][e - 1] += 1
            print("recoges ->", nom_el[e - 1])
    posiciones[t] = p
    print("estado ->", nom_es[-estado - 1])
    print("posicion ->", p)
    if p == 50:
        jugando = False
    t = 1 - t
total = []
for t in range(2):
    total.append(calcularRiqueza(cuenta[t][0], cuenta[t][1], cuenta[t][2]))
    print("riqueza del jugador", t + 1, "->", total[t])
if total[0] > total[1]:
    print("ganador -> jugador 1")
elif total[0] < total[1]:
    print("ganador -> jugador 2")
else:
    print("empate")
