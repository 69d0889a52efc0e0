import random

LARGO = 50
tipos = ["", "arma", "viveres", "tesoro"]
estados = ["", "fortaleza", "hambre", "superheroe"]

def asignarPosicionElementos():
    bolsa = set()
    while len(bolsa) < 24:
        bolsa.add(random.randint(2, LARGO))
    bolsa = list(bolsa)
    random.shuffle(bolsa)
    return [bolsa[i:i + 8] for i in (0, 8, 16)]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return 0 - random.randint(1, 3)

def mostrarElemento(posicion, coleccion):
    for n, lista in enumerate(coleccion, 1):
        if posicion in lista:
            print("\t- objeto:", tipos[n])
            return
    print("\t- objeto: ninguno")

def recogerElemento(estado, posicion, coleccion):
    for n, lista in enumerate(coleccion, 1):
        if posicion in lista and n == abs(estado):
            lista.remove(posicion)
            return n
    return 0

def mostrarMensaje(jugador):
    print("\t- {} en {} de {}, estado {}".format(jugador[0], jugador[1], LARGO, estados[-jugador[2]]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def turno(j):
    dado = LanzarDado()
    print("Tira {}: {}".format(j[0], dado))
    j[2] = generarEstado()
    if j[1] >= LARGO:
        print("\t- no avanza")
    else:
        j[1] += min(dado, LARGO - j[1])
        print("\t- avanza a", j[1])
        if registro.get(j[1], j[0]) != j[0]:
            if j[3][3] > 0:
                j[3][3] -= 1
                print("\t- visitada por el otro, sacrifica un tesoro")
            else:
                j[1] = max(1, j[1] - 10)
                print("\t- visitada por el otro, retrocede a", j[1])
        else:
            if j[1] < LARGO:
                registro[j[1]] = j[0]
            mostrarElemento(j[1], objetos)
            n = recogerElemento(j[2], j[1], objetos)
            if n:
                j[3][n] += 1
                print("\t- recoge", tipos[n])
    mostrarMensaje(j)

registro = {}
objetos = asignarPosicionElementos()
sol = ["Sol", 1, -1, [0] * 4]
luna = ["Luna", 1, -1, [0] * 4]
input("Sol y Luna en el corredor. ENTER y arranca la simulacion")
while sol[1] != LARGO and luna[1] != LARGO:
    turno(sol)
    if sol[1] != LARGO:
        turno(luna)
    print("." * 30)
rs = calcularRiqueza(*sol[3][1:])
rl = calcularRiqueza(*luna[3][1:])
print("Riqueza Sol:", rs)
print("Riqueza Luna:", rl)
if rs == rl:
    print("Resultado: empate")
else:
    print("Resultado: gana", "Sol" if rs > rl else "Luna")
