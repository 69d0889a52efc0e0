import random
def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return s[::3], s[1::3], s[2::3]
def LanzarDado(): return random.randint(1, 6)
def generarEstado(): return random.randint(-3, -1)
def mostrarElemento(cell, items):
    for kind, where in enumerate(items, 1):
        if cell in where:
            print("Found item", kind)
            return kind
    print("Empty")
    return 0
def recogerElemento(state, cell, items):
    if cell in items[~state]:
        items[~state].remove(cell)
        return -state
    return 0
def mostrarMensaje(p): print("Player", p, "cell", cell[p], "state", state[p])
def calcularRiqueza(w, f, t): return (w / 2 + 1) * 100 + 0.5 * f + t
items = asignarPosicionElementos(); print(items)
cell = {1: 1, 2: 1}; state = {1: -1, 2: -1}; bag = {1: [0, 0, 0], 2: [0, 0, 0]}; trail = {1: [1], 2: [1]}
p = 2; moves = 0
while cell[p] != 50 and moves < 1000:
    p = 3 - p; moves += 1
    input("Press Enter\n")
    die = LanzarDado(); to = cell[p] + die; here = took = 0
    if to <= 50:
        if to in trail[3 - p]:
            if bag[p][2] > 0 and input("Pay a treasure? s/n\n") == "s":
                bag[p][2] -= 1
                items[2].remove(to)
            else: to = max(1, to - 10)
        cell[p] = to; state[p] = generarEstado(); mostrarMensaje(p); here = mostrarElemento(to, items)
        if to not in trail[1] + trail[2]: took = recogerElemento(state[p], to, items)
        if took: bag[p][took - 1] += 1
        trail[p].append(to)
    print("@recreo", p, die, cell[p], state[p], here, took, calcularRiqueza(*bag[p]))
a, b = calcularRiqueza(*bag[1]), calcularRiqueza(*bag[2])
print("Wealth", a, b)
print("@recreo empate" if a == b else "Player %d wins\n@recreo ganador %d" % ((1, 1) if a > b else (2, 2)))
