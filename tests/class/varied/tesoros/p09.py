import random

def asignarPosicionElementos():
    x = random.sample(range(2, 51), 24)
    return x[:8], x[8:16], x[16:24]

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    return random.choice([-1,-2,-3])

armas, viveres, tesoros = asignarPosicionElementos()
print(armas)
print(viveres)
print(tesoros)
pos = [1,1]
vistas = [1]
j = 0
while True:
    dado = LanzarDado()
    estado = generarEstado()
    elemento = 0
    recogido = 0
    if pos[j] + dado <= 50:
        pos[j] = pos[j] + dado
        p = pos[j]
        if p in armas:
            elemento = 1
        if p in viveres:
            elemento = 2
        if p in tesoros:
            elemento = 3
        if elemento == -estado and p not in vistas:
            recogido = elemento
            if elemento == 1:
                armas.remove(p)
            if elemento == 2:
                viveres.remove(p)
            if elemento == 3:
                tesoros.remove(p)
            print("recogio algo")
        vistas.append(p)
    print("jugador", j+1, "dado", dado, "posicion", pos[j], "estado", estado)
    print("@recreo", j+1, dado, pos[j], estado, elemento, recogido)
    if pos[j] == 50:
        print("fin del juego")
        break
    j = 1 - j
