from random import *
historia = []   # (jugador, casilla)

def asignarPosicionElementos():
    a = sample(range(2, 51), 8)
    v = sample([x for x in range(2, 51) if x not in a], 8)
    t = sample([x for x in range(2, 51) if x not in a + v], 8)
    return {"armas": a, "viveres": v, "tesoros": t}

def lanzarDado():
    return randrange(6) + 1

def generarEstado():
    return randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
    for k, l in coleccion.items():
        if posicion in l:
            print("Entre las sombras descubre " + k + ".")
            return
    print("No descubre nada.")

def recogerElemento(estado, posicion, coleccion):
    k = {-1: "armas", -2: "viveres", -3: "tesoros"}[estado]
    if posicion in coleccion[k]:
        coleccion[k].remove(posicion)
        return abs(estado)
    return 0

def mostrarMensaje(jugador):
    como = {-1: "con fortaleza", -2: "con hambre", -3: "como super-heroe"}
    print(jugador["es"], "descansa en el metro", jugador["metro"], como[jugador["e"]] + ".\n")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def main():
    print("Erase una vez un pasillo muy largo y dos aventureros...\n")
    cola = [{"es": n, "metro": 1, 1: 0, 2: 0, 3: 0} for n in ("Mago", "Guerrera")]
    col = asignarPosicionElementos()
    while cola[-1]["metro"] != 50:
        h = cola.pop(0)
        d = lanzarDado()
        h["e"] = generarEstado()
        print(h["es"], "arroja el dado y cae", str(d) + ".")
        m = h["metro"] + d
        if m > 50:
            print("Son demasiados pasos, asi que espera.")
        elif (cola[0]["es"], m) in historia:
            if h[3] >= 1:
                h[3] -= 1
                h["metro"] = m
                print("Avanza, ve huellas ajenas y abandona un tesoro para seguir ahi.")
            else:
                h["metro"] = m - 10 if m > 10 else 1
                print("Ve huellas ajenas y retrocede del susto.")
        else:
            h["metro"] = m
            historia.append((h["es"], m))
            print("Avanza con valentia.")
            mostrarElemento(m, col)
            q = recogerElemento(h["e"], m, col)
            if q:
                h[q] += 1
                print("Lo recoge sin dudar.")
        mostrarMensaje(h)
        cola.append(h)
    tabla = sorted([(calcularRiqueza(h[1], h[2], h[3]), h["es"]) for h in cola], reverse=True)
    for r, n in tabla:
        print(n, "sale con una riqueza de", r)
    if tabla[0][0] == tabla[1][0]:
        print("Colorin colorado, han empatado.")
    else:
        print("Colorin colorado,", tabla[0][1], "ha ganado.")

if __name__ == "__main__":
    main()
