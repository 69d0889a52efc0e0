import random
import time

LARGO = 50
TIPOS = ["Armas", "Víveres", "Tesoros"]
datos = {}


def asignarPosicionElementos():
    sitios = set(range(2, LARGO + 1))
    coleccion = []
    for _ in TIPOS:
        grupo = random.sample(sorted(sitios), 8)
        sitios -= set(grupo)
        coleccion.append(grupo)
    return tuple(coleccion)


def LanzarDado():
    return random.choice(range(1, 7))


def generarEstado():
    return random.choice([(-1, "Fortaleza"), (-2, "Hambre"), (-3, "Súper-héroe")])


def mostrarElemento(posicion, coleccion):
    for i in range(3):
        if posicion in coleccion[i]:
            print(" * Casilla con", TIPOS[i])
            break
    else:
        print(" * Casilla sin premio")


def recogerElemento(estado, posicion, coleccion):
    tipo = -estado[0]
    if posicion in coleccion[tipo - 1]:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0


def mostrarMensaje(jugador):
    print(" * Jugador %d -> casilla %d, estado %s (%d)" % (jugador, datos[jugador, "c"], datos[jugador, "e"][1], datos[jugador, "e"][0]))


def calcularRiqueza(armas, viveres, tesoros):
    return round((armas / 2 + 1) * 100 + 0.5 * viveres + tesoros, 1)


def marcador():
    print("┌─────────┬─────────┬───────┬─────────┬─────────┐")
    print("│ Jugador │ Casilla │ Armas │ Víveres │ Tesoros │")
    for j in (1, 2):
        print("│{:^9}│{:^9}│{:^7}│{:^9}│{:^9}│".format(j, datos[j, "c"], datos[j, 1], datos[j, 2], datos[j, 3]))
    print("└─────────┴─────────┴───────┴─────────┴─────────┘")


modo = ""
while modo not in ["1", "2"]:
    modo = input("Modo de juego:\n 1 - Paso a paso\n 2 - Automático\nElija: ").strip()
for j in (1, 2):
    datos.update({(j, "c"): 1, (j, 1): 0, (j, 2): 0, (j, 3): 0})
premios = asignarPosicionElementos()
visitante = [0] * (LARGO + 1)
marcador()
j = 2
while datos[j, "c"] != LARGO:
    j = 1 if j == 2 else 2
    if modo == "1":
        input("(Enter)")
    else:
        time.sleep(0.1)
    dado = LanzarDado()
    print("Turno: jugador", j, "  Dado:", dado)
    c = datos[j, "c"] + dado
    if c > LARGO:
        c = 2 * LARGO - c
        print(" * Toca el fondo y rebota a la", c)
    else:
        print(" * Avanza a la", c)
    ajena = visitante[c] not in (0, j)
    if not ajena:
        visitante[c] = j
    elif datos[j, 3] > 0 and (modo == "2" or input(" ¿Cambia un tesoro por quedarse? (s/n): ").lower() == "s"):
        datos[j, 3] -= 1
        print(" * Visitada por el rival, se deshace de un tesoro")
    else:
        c = max(1, c - 10)
        print(" * Visitada por el rival, retrocede a la", c)
    datos[j, "c"] = c
    datos[j, "e"] = generarEstado()
    mostrarMensaje(j)
    if not ajena:
        mostrarElemento(c, premios)
        t = recogerElemento(datos[j, "e"], c, premios)
        if t:
            datos[j, t] += 1
            print(" * +1", TIPOS[t - 1])
    marcador()

riq = {j: calcularRiqueza(datos[j, 1], datos[j, 2], datos[j, 3]) for j in (1, 2)}
for j in riq:
    print("Jugador", j, "- riqueza final:", riq[j])
if riq[1] == riq[2]:
    print("*** EMPATE ***")
else:
    print("*** VENCE EL JUGADOR", max(riq, key=riq.get), "***")
