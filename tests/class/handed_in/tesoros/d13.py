from random import randint, sample

def asignarPosicionElementos():
    n = sample(range(2, 51), 24)
    return (n[:8], n[8:16], n[16:])

def LanzarDado():
    return randint(1, 6)

def generarEstado():
    return randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    armas, viveres, tesoros = coleccion
    if posicion in armas:
        print("Wow, encontraste armas")
    if posicion in viveres:
        print("Wow, encontraste víveres")
    if posicion in tesoros:
        print("Wow, encontraste un tesoro")

def recogerElemento(estado, posicion, coleccion):
    armas, viveres, tesoros = coleccion
    if estado == -1 or -2 or -3:
        if posicion in armas:
            armas.remove(posicion)
            return 1
        if posicion in viveres:
            viveres.remove(posicion)
            return 2
        if posicion in tesoros:
            tesoros.remove(posicion)
            return 3
    return 0

def mostrarMensaje(jugador):
    e = ("", "fortaleza", "hambre", "súper-héroe")[-jugador["estado"]]
    print("{}, ahora estás en la casilla {} y tu estado es {}".format(jugador["nombre"], jugador["casilla"], e))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

print("Hola!! Bienvenidos a mi juego :)")
gente = []
for i in "12":
    gente.append({"nombre": input("Apodo del jugador " + i + ": "), "casilla": 1, "estado": -1, "cosas": [], "ruta": []})
tablero = asignarPosicionElementos()
fin = False
while not fin:
    for i, g in enumerate(gente):
        print("-" * 35)
        input("Vamos " + g["nombre"] + ", lanza con Enter")
        dado = LanzarDado()
        g["estado"] = generarEstado()
        print("Sacaste", dado)
        if dado > 50 - g["casilla"]:
            print("Uy, tiene que ser exacto")
        else:
            g["casilla"] += dado
            print("Avanzas", dado, "casillas")
            if g["casilla"] not in gente[1 - i]["ruta"]:
                g["ruta"].append(g["casilla"])
                mostrarElemento(g["casilla"], tablero)
                x = recogerElemento(g["estado"], g["casilla"], tablero)
                if x:
                    g["cosas"].append(x)
                    print("Lo recogiste :D")
            elif 3 in g["cosas"] and input("Tu rival ya vino. ¿Dejas un tesoro? (s/n) ") == "s":
                g["cosas"].remove(3)
            else:
                g["casilla"] = max(1, g["casilla"] - 10)
                print("Qué pena, retrocedes")
        mostrarMensaje(g)
        if g["casilla"] == 50:
            fin = True
            break
for g in gente:
    g["r"] = calcularRiqueza(g["cosas"].count(1), g["cosas"].count(2), g["cosas"].count(3))
    print("La riqueza de", g["nombre"], "es", g["r"])
if gente[0]["r"] == gente[1]["r"]:
    print("Es un empate")
else:
    print("El ganador es", max(gente, key=lambda g: g["r"])["nombre"])
