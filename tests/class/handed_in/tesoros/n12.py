# ~~ CARRERA PIRATA ~~
import random

ICONO = ["🗡", "🍗", "💎"]
NOMBRE = ["arma", "víveres", "tesoro"]
piratas = [dict(alias="Loro", ficha="🦜", x=1, humor=-1, cofre=[0, 0, 0]),
           dict(alias="Pulpo", ficha="🐙", x=1, humor=-1, cofre=[0, 0, 0])]
banderas = {}

LanzarDado = lambda: random.choice(range(1, 7))
generarEstado = lambda: -random.choice(range(1, 4))
calcularRiqueza = lambda armas, viveres, tesoros: (armas / 2 + 1) * 100 + .5 * viveres + tesoros


def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return [s[0::3], s[1::3], s[2::3]]


def mostrarElemento(posicion, coleccion):
    for k in range(3):
        if posicion in coleccion[k]:
            print("   ¡A la vista!", ICONO[k], NOMBRE[k])


def recogerElemento(estado, posicion, coleccion):
    try:
        coleccion[abs(estado) - 1].remove(posicion)
        return abs(estado)
    except ValueError:
        return 0


def mostrarMensaje(jugador):
    print("   " + "·" * (jugador["x"] - 1) + jugador["ficha"] + "·" * (50 - jugador["x"]),
          "[%d/50]" % jugador["x"], ("fortaleza", "hambre", "súper-héroe")[abs(jugador["humor"]) - 1])


def zarpar(p, mapa):
    d = LanzarDado()
    print(p["ficha"], p["alias"], "🎲", d)
    if p["x"] + d > 50:
        print("   ⚓ anclado, hace falta el número justo")
        return mostrarMensaje(p)
    p["x"] += d
    p["humor"] = generarEstado()
    if banderas.setdefault(p["x"], p["alias"]) != p["alias"]:
        if p["cofre"][2]:
            p["cofre"][2] -= 1
            print("   ⏩ bandera enemiga: soborna con un tesoro y avanza")
        else:
            p["x"] = max(1, p["x"] - 10)
            print("   ⏪ bandera enemiga: retrocede")
        return mostrarMensaje(p)
    print("   ⏩ avanza")
    mostrarMensaje(p)
    mostrarElemento(p["x"], mapa)
    k = recogerElemento(p["humor"], p["x"], mapa)
    if k:
        p["cofre"][k - 1] += 1
        print("   al cofre:", NOMBRE[k - 1])


input("☠ CARRERA PIRATA ☠  (Enter para zarpar) ")
mapa = asignarPosicionElementos()
while True:
    zarpar(piratas[0], mapa)
    if piratas[0]["x"] == 50:
        break
    piratas.reverse()

print("🏆 ¡Gana", piratas[0]["alias"] + "!")
for p in piratas:
    print(p["alias"], "riqueza:", calcularRiqueza(*p["cofre"]))
