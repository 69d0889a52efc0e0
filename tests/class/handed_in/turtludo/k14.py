# El tablero es un mapa de letras: cada casilla dice hacia donde se sigue.
# Ademas dibujamos el dado con sus puntitos en la esquina.
import turtle
from random import shuffle

MAPA = """\
......v<<<.....
......vG^......
......vG^......
......vG^......
......vG^......
v.....vG^......
v<<<<<<G^<<<<<<
vRRRRRR*BBBBBB^
>>>>>>vY>>>>>>^
......vY^.....^
......vY^......
......vY^......
......vY^......
......vY^......
.....>>>^......""".split("\n")
SIGNO = {">": (1, 0), "<": (-1, 0), "^": (0, 1), "v": (0, -1)}
PINTURA = {"R": "red", "B": "blue", "Y": "yellow", "G": "green", "*": "gray"}
PUNTOS = {1: [4], 2: [0, 8], 3: [0, 4, 8], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}

def nueva(forma):
    t = turtle.Turtle(forma)
    t.hideturtle()
    t.penup()
    t.speed(0)
    return t

def mostrar_dado(valor):
    cubo.clear()
    for p in PUNTOS[valor]:
        cubo.goto(-210 + 30 * (p % 3), 210 - 30 * (p // 3))
        cubo.dot(16)

def timbrar(j):
    j["t"].clearstamps()
    j["t"].goto(j["x"] * 40, j["y"] * 40)
    j["t"].stamp()

def reiniciar(j):
    j["x"], j["y"] = j["casa"]
    j["n"] = 0
    timbrar(j)

def paso(j):
    if j["n"] < 58:
        dx, dy = SIGNO[MAPA[7 - j["y"]][j["x"] + 7]]
    else:
        dx, dy = SIGNO[j["entra"]]
        if j["n"] >= 65:
            dx, dy = -dx, -dy
    j["x"] += dx
    j["y"] += dy
    j["n"] += 1
    timbrar(j)

piso = nueva("square")
piso.turtlesize(2)
for f, linea in enumerate(MAPA):
    for c, letra in enumerate(linea):
        if letra != ".":
            piso.color("black", PINTURA.get(letra, "white"))
            piso.goto((c - 7) * 40, (7 - f) * 40)
            piso.stamp()
cubo = nueva("classic")

r = ""
while r not in ["2", "3", "4"]:
    r = input("¿De a cuántos jugamos, 2, 3 o 4? ")
mesa = []
for color, casa, entra in [("red", (-7, 2), ">"), ("blue", (7, -2), "<"),
                           ("yellow", (-2, -7), "^"), ("green", (2, 7), "v")][:int(r)]:
    j = {"id": len(mesa) + 1, "casa": casa, "entra": entra, "t": nueva("turtle")}
    j["t"].color("black", color)
    reiniciar(j)
    mesa.append(j)

caras = [1, 2, 3, 4, 5, 6]
j = mesa[0]
while True:
    while input("Jugador {}: agita el cacho con l ".format(j["id"])) != "l":
        pass
    shuffle(caras)
    mostrar_dado(caras[0])
    for _ in range(caras[0]):
        paso(j)
    if j["n"] == 65:
        break
    if j["n"] > 65:
        j["n"] = 130 - j["n"]
    for o in mesa:
        if o is not j and (o["x"], o["y"]) == (j["x"], j["y"]):
            print("¡Pa' la casa, jugador {}!".format(o["id"]))
            reiniciar(o)
    if caras[0] != 6:
        j = mesa[j["id"] % len(mesa)]
print("¡Tenemos ganador: el jugador {}!".format(j["id"]))
turtle.done()
