import random as rd
def asignarPosicionElementos():
    n = rd.sample(range(1, 51), 24)
    return [n[:8], n[8:16], n[16:]]
def LanzarDado(): return rd.randint(1, 6)
def generarEstado(): return rd.choice((-1, -2, -3))
def mostrarElemento(c, m):
    t = [i + 1 for i, l in enumerate(m) if c in l] or [0]
    print("Elemento:", t[0]); return t[0]
def recogerElemento(e, c, m):
    try: m[-1 - e].remove(c)
    except ValueError: return 0
    return -e
def mostrarMensaje(j): print("Casilla {1}, estado {2} (jugador {0})".format(*j))
def calcularRiqueza(a, v, t): return (a / 2 + 1) * 100 + 0.5 * v + t
def partida():
    m = asignarPosicionElementos()
    for nombre, l in zip(("Armas", "Víveres", "Tesoros"), m): print(nombre, sorted(l))
    js = [[1, 1, -1, [0, 0, 0], {1}], [2, 1, -1, [0, 0, 0], {1}]]
    for n in range(1000):
        j, o = js[n % 2], js[n % 2 - 1]
        input("(Enter)\n")
        d = LanzarDado(); c = min(50, j[1] + d); r = 0
        if c in o[4]:
            if j[3][2] and input("¿Pagar tesoro? [s/n]\n") == "s": j[3][2] -= 1
            else: c = max(1, c - 10)
        j[1:3] = c, generarEstado(); mostrarMensaje(j); e = mostrarElemento(c, m)
        if c not in j[4] | o[4]: r = recogerElemento(j[2], c, m)
        if r: j[3][r - 1] += 1
        j[4].add(c)
        print("@recreo", j[0], d, c, j[2], e, r, calcularRiqueza(*j[3]))
        if c == 50: break
    a, b = (calcularRiqueza(*j[3]) for j in js)
    print("Riquezas", a, b)
    if a == b: print("@recreo empate")
    else: print("@recreo ganador", 1 + (b > a))
partida()
