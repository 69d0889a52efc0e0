from random import randint, sample, choice

COSA = {1: "armas", 2: "víveres", 3: "tesoros"}
ANIMO = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}


def asignarPosicionElementos():
    s = sample(range(2, 51), 24)
    return {1: s[:8], 2: s[8:16], 3: s[16:]}


def LanzarDado():
    return randint(1, 6)


def generarEstado():
    return choice(list(ANIMO))


def mostrarElemento(posicion, coleccion):
    hay = [COSA[k] for k in coleccion if posicion in coleccion[k]]
    print("» Aquí hay", hay[0] if hay else "pura piedra")


def recogerElemento(estado, posicion, coleccion):
    for k in coleccion:
        if posicion in coleccion[k] and k == -estado:
            coleccion[k].remove(posicion)
            return k
    return 0


def mostrarMensaje(jugador):
    print(f"» {jugador} está en la casilla {donde[jugador]}, estado {ANIMO[animo[jugador]]}")


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres / 2 + tesoros


equipos = ["Costa", "Sierra"]
donde = dict.fromkeys(equipos, 1)
animo = {}
saco = {e: [] for e in equipos}
primero = {}
mapa = asignarPosicionElementos()
print("CLÁSICO COSTA vs SIERRA - acumula tesoros")
while 50 not in donde.values():
    e = equipos[0]
    equipos.reverse()
    input(f"\n[{e}] Enter para tirar")
    n = LanzarDado()
    print("» Salió", n)
    animo[e] = generarEstado()
    if donde[e] + n > 50:
        print("» Muy largo el tiro, no avanza")
        mostrarMensaje(e)
        continue
    donde[e] += n
    print("» Avanza", n, "metros")
    if primero.setdefault(donde[e], e) == e:
        mostrarMensaje(e)
        mostrarElemento(donde[e], mapa)
        k = recogerElemento(animo[e], donde[e], mapa)
        if k != 0:
            saco[e].append(k)
            print("» Recoge", COSA[k])
    else:
        print("» Por la", donde[e], "ya pasó el rival")
        if 3 in saco[e] and input("» 1 = dejar un tesoro, 2 = ir para atrás: ") == "1":
            saco[e].remove(3)
            print("» Deja un tesoro y no se mueve de ahí")
        else:
            donde[e] = max(donde[e] - 10, 1)
            print("» Retrocede")
        mostrarMensaje(e)

print("\nPITAZO FINAL")
riquezas = {}
for e in saco:
    a, v, t = saco[e].count(1), saco[e].count(2), saco[e].count(3)
    riquezas[e] = calcularRiqueza(a, v, t)
    print(f"{e}: armas={a} víveres={v} tesoros={t} riqueza={riquezas[e]}")
if riquezas["Costa"] == riquezas["Sierra"]:
    print("Empate")
else:
    print("El ganador es", max(riquezas))
