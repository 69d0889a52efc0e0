import random

def asignarPosicionElementos():
    a = random.sample(range(2, 51), 8)
    v = random.sample([x for x in range(2, 51) if x not in a], 8)
    t = random.sample([x for x in range(2, 51) if x not in a + v], 8)
    return a, v, t

def LanzarDado():
    return random.randrange(6) + 1

def generarEstado():
    return random.choice((-1, -2, -3))

def mostrarElemento(posicion, coleccion):
    a, v, t = coleccion
    if posicion in a: print("Ojo, hay un arma tirada.")
    elif posicion in v: print("Ojo, hay víveres.")
    elif posicion in t: print("Ojo, hay un tesoro.")
    else: print("Ahí no hay nada, qué pena.")

def recogerElemento(estado, posicion, coleccion):
    tipo = estado * -1
    if posicion not in coleccion[tipo - 1]:
        return 0
    coleccion[tipo - 1].remove(posicion)
    return tipo

def mostrarMensaje(jugador):
    txt = "fortaleza"
    if jugador["e"] == -2: txt = "hambre"
    if jugador["e"] == -3: txt = "súper-héroe"
    print(f"{jugador['n']} se encuentra en la casilla {jugador['p']} y su estado es {txt}.")

def calcularRiqueza(armas, viveres, tesoros):
    return ((armas / 2) + 1) * 100 + (0.5 * viveres) + tesoros

print("¡Hola hola! Vamos a buscar tesoros.")
cola = []
for i in ("primer", "segundo"):
    apodo = input(f"Apodo del {i} participante: ") or i
    cola.append({"n": apodo, "p": 1, "e": -1, 1: 0, 2: 0, 3: 0, "ruta": []})
premios = asignarPosicionElementos()

while True:
    j = cola[0]
    input(f"\nDale {j['n']}, es tu turno (Enter)")
    d = LanzarDado()
    print(f"El dado marca {d}.")
    j["e"] = generarEstado()
    if j["p"] + d <= 50:
        j["p"] += d
        print(f"Avanzas a la {j['p']}.")
        if j["p"] in cola[1]["ruta"]:
            print(f"Chuta, {cola[1]['n']} ya la visitó.")
            if j[3] > 0 and input("¿Regalas un tesoro para salvarte? s/n: ") in ("s", "S", "si"):
                j[3] -= 1
                print("Listo, un tesoro menos y te quedas.")
            else:
                j["p"] = max(1, j["p"] - 10)
                print(f"Retrocedes a la {j['p']}.")
                mostrarMensaje(j)
                continue
        else:
            j["ruta"].append(j["p"])
            mostrarElemento(j["p"], premios)
            x = recogerElemento(j["e"], j["p"], premios)
            if x:
                j[x] += 1
                print("¡Bacán! Recogiste", ["un arma", "víveres", "un tesoro"][x - 1])
    else:
        print("Te pasaste, no avanzas.")
    mostrarMensaje(j)
    if j["p"] == 50:
        break
    cola.append(cola.pop(0))

print("\nY se terminó.")
for j in cola:
    j["r"] = calcularRiqueza(j[1], j[2], j[3])
    print(f"{j['n']} juntó {j[1]} armas, {j[2]} víveres y {j[3]} tesoros: riqueza {j['r']}")
cola.sort(key=lambda q: q["r"])
print("Empataron." if cola[0]["r"] == cola[1]["r"] else f"¡Ganó {cola[1]['n']}!")
