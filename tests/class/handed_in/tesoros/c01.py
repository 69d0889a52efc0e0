import random

ESTADOS = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}
COSAS = ["nada", "un arma", "viveres", "un tesoro"]

def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return [sorted(s[:8]), sorted(s[8:16]), sorted(s[16:])]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice([-1, -2, -3])

def mostrarElemento(posicion, coleccion):
    que = 0
    for i in range(3):
        if posicion in coleccion[i]:
            que = i + 1
    print("   En el piso hay:", COSAS[que])

def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[-estado - 1]
    if posicion in lista:
        lista.remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    print("  ", jugador["nombre"], "queda en el metro", jugador["pos"], "con estado", ESTADOS[jugador["estado"]])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

print("~~~~~~ ACUMULA TESOROS ~~~~~~")
js = []
for n in ("primer", "segundo"):
    nom = input("Como se llama el " + n + " jugador? ") or n
    js.append({"nombre": nom, "pos": 1, "estado": -1, "bolsa": [0, 0, 0], "huellas": []})
mapa = asignarPosicionElementos()
print("Armas en", mapa[0])
print("Viveres en", mapa[1])
print("Tesoros en", mapa[2])
yo, otro = js
while js[0]["pos"] != 50 and js[1]["pos"] != 50:
    input("\nTe toca " + yo["nombre"] + ", dale enter ")
    d = LanzarDado()
    print("   Sacaste", d)
    yo["estado"] = generarEstado()
    if yo["pos"] + d > 50:
        print("   Te pasas de la meta, no te mueves")
    else:
        yo["pos"] += d
        print("   Avanzas hasta", yo["pos"])
        if yo["pos"] in otro["huellas"]:
            print("   Uy, por aqui ya paso", otro["nombre"])
            if yo["bolsa"][2] > 0 and input("   Sueltas un tesoro para quedarte? (s/n) ").lower().startswith("s"):
                yo["bolsa"][2] -= 1
                print("   Tesoros que te quedan:", yo["bolsa"][2])
            else:
                yo["pos"] = max(1, yo["pos"] - 10)
                print("   Retrocedes hasta", yo["pos"])
        else:
            yo["huellas"].append(yo["pos"])
            mostrarElemento(yo["pos"], mapa)
            r = recogerElemento(yo["estado"], yo["pos"], mapa)
            if r:
                yo["bolsa"][r - 1] += 1
                print("   Recogiste", COSAS[r])
    mostrarMensaje(yo)
    yo, otro = otro, yo

print("\nSe acabo!")
for j in js:
    j["plata"] = calcularRiqueza(*j["bolsa"])
    print(j["nombre"], "junto", j["bolsa"], "y su riqueza es", j["plata"])
if js[0]["plata"] == js[1]["plata"]:
    print("Quedaron empatados")
else:
    print("Gana", max(js, key=lambda j: j["plata"])["nombre"])
