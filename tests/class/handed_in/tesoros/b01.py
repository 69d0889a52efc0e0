import random

ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}
COSAS = ["nada", "arma", "viveres", "tesoro"]

def asignarPosicionElementos():
    n = random.sample(range(2, 51), 24)
    return [n[:8], n[8:16], n[16:]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice([-1, -2, -3])

def mostrarElemento(posicion, coleccion):
    cual = 0
    for i in range(3):
        if posicion in coleccion[i]:
            cual = i + 1
    print("   En el piso hay:", COSAS[cual])

def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[-estado - 1]
    if posicion in lista:
        lista.remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    print("   %s queda en el metro %d con estado %s" % (jugador["nombre"], jugador["pos"], ESTADOS[jugador["estado"]]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

print("$$$$$$ ACUMULA TESOROS $$$$$$")
js = []
for i in (1, 2):
    js.append({"nombre": input("Como se llama el jugador %d? " % i), "pos": 1, "estado": -1, "bolsa": [0, 0, 0, 0]})
col = asignarPosicionElementos()
huella = {}
t = 1
while js[0]["pos"] != 50 and js[1]["pos"] != 50:
    t = 1 - t
    j = js[t]
    input("\nLe toca a " + j["nombre"] + " (enter)")
    d = LanzarDado()
    j["estado"] = generarEstado()
    print("   Sacaste un", d)
    n = j["pos"] + d
    if n > 50:
        print("   Te pasas, no te mueves")
    elif huella.get(n, t) != t:
        print("   Tu rival ya piso el", n)
        if j["bolsa"][3] > 0 and input("   Botas un tesoro para quedarte? (Si/No): ").lower() in ("si", "s"):
            j["bolsa"][3] -= 1
            j["pos"] = n
            print("   Avanzas con un tesoro menos")
        else:
            j["pos"] = max(1, n - 10)
            print("   Retrocedes")
    else:
        j["pos"] = n
        huella[n] = t
        print("   Avanzas")
        mostrarElemento(n, col)
        e = recogerElemento(j["estado"], n, col)
        if e:
            j["bolsa"][e] += 1
            print("   A la bolsa:", COSAS[e])
    mostrarMensaje(j)
r = []
for j in js:
    r.append(calcularRiqueza(*j["bolsa"][1:]))
    print("Riqueza de", j["nombre"], "=", r[-1])
if r[0] == r[1]:
    print("Quedaron tablas")
else:
    print("Felicidades", js[r.index(max(r))]["nombre"], "ganaste!")
