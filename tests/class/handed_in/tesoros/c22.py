import random

def asignarPosicionElementos():
    s = set()
    while len(s) < 24:
        s.add(random.randint(2, 50))
    s = list(s)
    random.shuffle(s)
    return [s[i:i + 8] for i in (0, 8, 16)]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return -1 - random.randrange(3)

def mostrarElemento(posicion, coleccion):
    n = [x for x, l in zip(("arma", "viveres", "tesoro"), coleccion) if posicion in l]
    print("elem=" + (n[0] if n else "no"), end=" ")

def recogerElemento(estado, posicion, coleccion):
    try:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    except ValueError:
        return 0

def mostrarMensaje(jugador):
    print("estado=%s(%d) pos=%d" % (("", "fortaleza", "hambre", "superheroe")[-es[jugador]], es[jugador], ps[jugador]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

modo = ""
while modo not in ("1", "2"):
    modo = input("Modo [1] paso a paso [2] automatico: ").strip()
ps, es = [0, 1, 1], [0, 0, 0]
inv = [None, [0] * 4, [0] * 4]
vis = [0] * 51
c = asignarPosicionElementos()
j = random.randint(1, 2)
print("Por sorteo empieza P%d" % j)
while max(ps) < 50:
    if modo == "1":
        input("...")
    d = LanzarDado()
    es[j] = generarEstado()
    print("P%d dado=%d" % (j, d), end=" ")
    n = ps[j] + d
    if n > 50:
        print("QUIETO", end=" ")
    elif vis[n] in (0, j):
        vis[n] = j
        ps[j] = n
        print("AVANZA", end=" ")
        mostrarElemento(n, c)
        k = recogerElemento(es[j], n, c)
        inv[j][k] += 1
        print("recoge=%d" % k, end=" ")
    elif inv[j][3]:
        inv[j][3] -= 1
        ps[j] = n
        print("AVANZA (-1 tesoro)", end=" ")
    else:
        ps[j] = max(1, n - 10)
        print("RETROCEDE", end=" ")
    mostrarMensaje(j)
    j = 3 - j
r1, r2 = calcularRiqueza(*inv[1][1:]), calcularRiqueza(*inv[2][1:])
print("riqueza P1=%.1f P2=%.1f" % (r1, r2))
print("ganador=" + ("P1" if r1 > r2 else "P2" if r2 > r1 else "empate"))
