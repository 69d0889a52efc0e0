import random as rd

def asignarPosicionElementos():
    armas, viveres, tesoros = [], [], []
    for lista in (armas, viveres, tesoros):
        while len(lista) != 8:
            c = rd.randint(2, 50)
            if c not in armas + viveres + tesoros:
                lista.append(c)
    return {"armas": armas, "viveres": viveres, "tesoros": tesoros}

def LanzarDado():
    return rd.randint(1, 6)

def generarEstado():
    return rd.choice(["fortaleza", "hambre", "súper-héroe"])

def mostrarElemento(posicion, coleccion):
    for k in coleccion:
        if posicion in coleccion[k]:
            print("¡Mira! En esta casilla hay", k)
            return
    print("Qué pena, casilla sin nada")

def recogerElemento(estado, posicion, coleccion):
    if estado == "hambre" and posicion in coleccion["armas"]:
        coleccion["armas"].remove(posicion)
        return 1
    if estado == "fortaleza" and posicion in coleccion["viveres"]:
        coleccion["viveres"].remove(posicion)
        return 2
    if estado == "súper-héroe" and posicion in coleccion["tesoros"]:
        coleccion["tesoros"].remove(posicion)
        return 3
    return 0

def mostrarMensaje(jugador):
    print("{nombre}, tu posición es {pos} y tu estado es {estado}".format(**jugador))

def calcularRiqueza(armas, viveres, tesoros):
    return ((armas / 2) + 1) * 100 + (0.5 * viveres) + tesoros

print("¡Hola! Bienvenidos a la búsqueda de tesoros :)")
while input("¿Listos para empezar? (Si/No): ").lower() not in ("si", "sí", "s"):
    print("Bueno, los espero...")
js = []
for i in range(2):
    js.append({"nombre": "Explorador " + str(i + 1), "pos": 1, "armas": 0, "viveres": 0, "tesoros": 0, "ruta": []})
mapa = asignarPosicionElementos()
t = 0
terminado = False
while not terminado:
    j = js[t]
    input("\n¡Es tu turno, " + j["nombre"] + "! Dale a Enter")
    dado = LanzarDado()
    j["estado"] = generarEstado()
    print("Sacaste", dado)
    destino = j["pos"] + dado
    if destino > 50:
        print("Uy, te pasaste, sigues donde estabas")
    elif destino in js[1 - t]["ruta"]:
        if j["tesoros"] and input("Ya la visitaron. ¿Das un tesoro? (Si/No): ").lower() in ("si", "sí", "s"):
            j["tesoros"] -= 1
            j["pos"] = destino
            print("Te salvaste, avanzas")
        else:
            j["pos"] = destino - 10 if destino > 10 else 1
            print("Oh no, tu rival estuvo ahí: retrocedes")
    else:
        j["pos"] = destino
        j["ruta"].append(destino)
        print("Avanzas")
        mostrarElemento(destino, mapa)
        r = recogerElemento(j["estado"], destino, mapa)
        if r > 0:
            k = ["armas", "viveres", "tesoros"][r - 1]
            j[k] += 1
            print("¡Recogiste", k + "!")
    mostrarMensaje(j)
    terminado = j["pos"] == 50
    t = 1 - t
for j in js:
    j["r"] = calcularRiqueza(j["armas"], j["viveres"], j["tesoros"])
    print("La riqueza de", j["nombre"], "es", j["r"])
if js[0]["r"] == js[1]["r"]:
    print("¡Empate!")
else:
    print("¡Ganó", max(js, key=lambda x: x["r"])["nombre"] + "!")
