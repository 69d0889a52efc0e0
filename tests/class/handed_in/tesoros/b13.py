import random

nombres = ["Gato", "Perro"]
casilla = {"Gato": 1, "Perro": 1}
estados = {}
mochila = {"Gato": [], "Perro": []}
corredor = [""] * 51
tipos = ["arma", "comida", "tesoro"]

def asignarPosicionElementos():
    listas = [[], [], []]
    for i, p in enumerate(random.sample(range(2, 51), 24)):
        listas[i // 8].append(p)
    return listas

def LanzarDado():
    return random.randrange(1, 7)

def generarEstado():
    return random.randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            print("* olfatea y encuentra", tipos[i])

def recogerElemento(estado, posicion, coleccion):
    if estado == -1 or -2 or -3:
        for i in range(3):
            if posicion in coleccion[i]:
                coleccion[i].remove(posicion)
                return i + 1
    return 0

def mostrarMensaje(jugador):
    texto = {-1: "fortaleza", -2: "hambre", -3: "super heroe"}[estados[jugador]]
    print("*", jugador, "termina en la casilla", casilla[jugador], "en modo", texto)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

if input("GATO vs PERRO. Desea empezar? Si/No: ").strip().lower() == "no":
    quit()
cosas = asignarPosicionElementos()
ronda = 0
while 50 not in casilla.values():
    ronda += 1
    print("\n###### RONDA", ronda, "######")
    for q in nombres:
        dado = LanzarDado()
        estados[q] = generarEstado()
        print("Juega", q, "y saca", dado)
        n = casilla[q] + dado
        if n > 50:
            print("* se pasa, pierde el tiro")
        elif corredor[n] in ("", q):
            print("* avanza")
            corredor[n] = q
            casilla[q] = n
            mostrarElemento(n, cosas)
            x = recogerElemento(estados[q], n, cosas)
            if x > 0:
                mochila[q].append(tipos[x - 1])
                print("* recoge", tipos[x - 1])
        elif "tesoro" in mochila[q]:
            mochila[q].remove("tesoro")
            casilla[q] = n
            print("* avanza a territorio ajeno y entrega un tesoro")
        else:
            casilla[q] = n - 10 if n > 10 else 1
            print("* territorio ajeno, retrocede")
        mostrarMensaje(q)
        if casilla[q] == 50:
            break
g, p = [calcularRiqueza(*[mochila[q].count(t) for t in tipos]) for q in nombres]
print("Riqueza Gato:", g, "\nRiqueza Perro:", p)
print("Gana Gato" if g > p else "Gana Perro" if p > g else "Empatan")
