import random
def asignarPosicionElementos():
    p = random.sample(range(2, 51), 24)
    return [p[:8], p[8:16], p[16:]]
def LanzarDado():
    return random.randint(1, 6)
def generarEstado():
    return -random.randint(1, 3)
def tipo(posicion, coleccion):
    for k in range(3):
        if posicion in coleccion[k]: return k + 1
    return 0
def mostrarElemento(posicion, coleccion):
    print(["nada", "armas", "víveres", "tesoros"][tipo(posicion, coleccion)])
def recogerElemento(estado, posicion, coleccion):
    return -estado if tipo(posicion, coleccion) == -estado else 0
def mostrarMensaje(jugador):
    print("Jugador", jugador + 1, "en", pos[jugador], "estado", est[jugador])
def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros
col = asignarPosicionElementos()
pos = [1, 1]; est = [-1, -1]; bolsa = [[0, 0, 0], [0, 0, 0]]; vis = [{1}, {1}]
for jugada in range(1000):
    t = jugada % 2
    dado = LanzarDado(); p = pos[t] + dado; hay = e = 0
    if p <= 50:
        if p in vis[1 - t]:
            if bolsa[t][2] and input("¿Pagar un tesoro? (s/n) ") == "s": bolsa[t][2] -= 1
            else: p = max(1, p - 10)
        est[t] = generarEstado(); hay = tipo(p, col); mostrarElemento(p, col)
        if p not in vis[0] and p not in vis[1]: e = recogerElemento(est[t], p, col)
        if e: col[e - 1].remove(p); bolsa[t][e - 1] += 1
        pos[t] = p; vis[t].add(p)
    mostrarMensaje(t)
    print("@recreo", t + 1, dado, pos[t], est[t], hay, e, calcularRiqueza(*bolsa[t]))
    if pos[t] == 50: break
r = [calcularRiqueza(*b) for b in bolsa]
g = 1 if r[0] > r[1] else 2 if r[1] > r[0] else 0
print("El jugador", t + 1, "ha llegado")
for j in 0, 1: print("Jugador", j + 1, "tiene", r[j])
print("Gana el jugador %d" % g) if g else print("Empate")
