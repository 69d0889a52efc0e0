import random, os

def asignarPosicionElementos():
    col = ([], [], [])
    k = 0
    while k < 24:
        c = random.randint(2, 50)
        if all(c not in l for l in col):
            col[k // 8].append(c)
            k += 1
    return col
def LanzarDado(): return random.randint(1, 6)
def generarEstado(): return random.choice((-3, -2, -1))
def tipo(p, col):
    return next((i + 1 for i in range(3) if p in col[i]), 0)
def mostrarElemento(p, col):
    print("Objeto de la casilla:", "ninguno arma viveres tesoro".split()[tipo(p, col)])
def recogerElemento(estado, p, col):
    t = tipo(p, col)
    if t == -estado:
        col[t - 1].remove(p)
        return t
    return 0
def mostrarMensaje(j):
    print("Ficha", j, "llega a", lugar[j], "sintiendo", "x fortaleza hambre superheroe".split()[-estado[j]])
def calcularRiqueza(a, v, t): return (a / 2 + 1) * 100 + v / 2 + t

def dibujar():
    for fila in range(5):
        linea = ""
        for c in range(fila * 10 + 1, fila * 10 + 11):
            s = "".join(f for f in "XO" if lugar[f] == c) or " avt"[tipo(c, col)]
            linea += "[%02d %-2s]" % (c, s)
        print(linea)
    for f in "XO":
        print(f, "lleva armas/viveres/tesoros:", "/".join(map(str, carga[f])))

lugar = {"X": 1, "O": 1}
estado = {}
carga = {"X": [0, 0, 0], "O": [0, 0, 0]}
pisadas = {"X": [], "O": []}
col = asignarPosicionElementos()
f, g = "O", "X"
dibujar()
while lugar[f] != 50:
    f, g = g, f
    input("Enter para que tire " + f)
    os.system("cls")
    d = LanzarDado()
    print("Tira", f, "y sale", d)
    estado[f] = generarEstado()
    lugar[f] += d
    if lugar[f] > 50:
        lugar[f] = 100 - lugar[f]
        print("Choca con la pared y rebota")
    else:
        print("Avanza", d)
    if lugar[f] in pisadas[g]:
        pagar = ""
        while carga[f][2] > 0 and pagar not in ("si", "no"):
            pagar = input("Casilla usada. Pagas con un tesoro? si/no: ").strip().lower()
        if pagar == "si":
            carga[f][2] -= 1
            print("Pagado, te quedas")
        else:
            print("La", lugar[f], "es de", g, "-> retrocede")
            lugar[f] = max(1, lugar[f] - 10)
    else:
        pisadas[f].append(lugar[f])
        mostrarElemento(lugar[f], col)
        t = recogerElemento(estado[f], lugar[f], col)
        if t:
            carga[f][t - 1] += 1
            print("Objeto recogido")
    mostrarMensaje(f)
    dibujar()
x, o = calcularRiqueza(*carga["X"]), calcularRiqueza(*carga["O"])
print("Riqueza X:", x, "  Riqueza O:", o)
print("Gana X" if x > o else "Gana O" if o > x else "Empatan")
