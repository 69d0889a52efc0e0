# TurtLudo version texto
# cada jugada se informa con las coordenadas de la ficha
from random import randint

colores = ("rojo", "azul", "amarillo", "verde")
bases = ((-280, 80), (280, -80), (-80, -280), (80, 280))


def sigue(p, quien):
    x, y = p
    if p == ((-240, 40), (240, -40), (-40, -240), (40, 240))[quien]:
        return ((-240, 0), (240, 0), (0, -240), (0, 240))[quien]
    if x * y == 0 and abs(x + y) < 280:
        return (x - 40 * x // abs(x + y), y - 40 * y // abs(x + y))
    if (x == -280 and y > -40) or (x == -40 and (y > 40 or -280 < y <= -40)):
        return (x, y - 40)
    if (x == 280 and y < 40) or (x == 40 and (y < -40 or 40 <= y < 280)):
        return (x, y + 40)
    if y < 0:
        return (x + 40, y)
    return (x - 40, y)


def ruta_de(quien):
    r = [bases[quien]]
    while r[-1] != (0, 0):
        r.append(sigue(r[-1], quien))
    return r


def estado():
    for i in range(n):
        print("    ", colores[i].ljust(9), rutas[i][pos[i]], "- faltan", tope - pos[i])


print("TURTLUDO")
print("--------")
n = int(input("¿Cuántos jugadores habrá? "))
while n < 1 or n > 4:
    print("Deben ser entre 2 y 4")
    n = int(input("¿Cuántos jugadores habrá? "))

rutas = [ruta_de(i) for i in range(n)]
tope = len(rutas[0]) - 1
pos = [0 for i in range(n)]
estado()

t = 0
gano = -1
while gano < 0:
    print()
    e = input("Jugador " + str(t + 1) + " (" + colores[t] + ") escribe l: ")
    if e != "l":
        continue
    dado = randint(1, 6)
    antes = rutas[t][pos[t]]
    pos[t] += dado
    if pos[t] > tope:
        print("Se pasó de largo, retrocede", pos[t] - tope)
        pos[t] = 2 * tope - pos[t]
    print("Dado", dado, ":", colores[t], "se mueve de", antes, "a", rutas[t][pos[t]])
    for i in range(n):
        if i != t and rutas[i][pos[i]] == rutas[t][pos[t]]:
            print(colores[t], "se come a", colores[i])
            pos[t] = 0
    estado()
    if pos[t] == tope:
        gano = t
    elif dado == 6:
        print("Tira otra vez")
    else:
        t = (t + 1) % n

print()
print("Terminó el juego, ganó el jugador", gano + 1)
