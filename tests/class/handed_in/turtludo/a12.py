# TurtLudo con ventanitas (todo ocurre en la pantalla de turtle)
import random
import sys
import time
import turtle

MAPA = """
......v<<......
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
.....>>>^......
""".split()
RUMBO = {">": (0, 1), "<": (0, -1), "^": (-1, 0), "v": (1, 0),
         "R": (0, 1), "B": (0, -1), "Y": (-1, 0), "G": (1, 0)}
RELLENO = {"R": "red", "B": "blue", "Y": "yellow", "G": "green"}
LETRA = "RBYG"
SALIDA = [(5, 0), (9, 14), (14, 5), (0, 9)]
PRIMERA = [(6, 0), (8, 14), (14, 6), (0, 8)]
PUERTA = [{(6, 1): (7, 1)}, {(8, 13): (7, 13)}, {(13, 6): (13, 7)}, {(1, 8): (1, 7)}]
CENTRO = (7, 7)

pantalla = turtle.Screen()
pantalla.setup(680, 740)
pantalla.tracer(0)
fondo, puntos, cartel = turtle.Turtle(), turtle.Turtle(), turtle.Turtle()
for tortuga in (fondo, puntos, cartel):
    tortuga.hideturtle()
    tortuga.penup()


def plano(celda):
    return (celda[1] - 7) * 40, (7 - celda[0]) * 40


def figura(vertices, relleno):
    fondo.goto(vertices[0])
    fondo.fillcolor(relleno)
    fondo.pendown()
    fondo.begin_fill()
    for v in reversed(vertices):
        fondo.goto(v)
    fondo.end_fill()
    fondo.penup()


def avisar(texto):
    cartel.clear()
    cartel.goto(0, 320)
    cartel.write(texto, align="center", font=("Arial", 16, "bold"))
    pantalla.update()


def refrescar():
    puntos.clear()
    for k, huella in enumerate(huellas):
        puntos.goto(plano(huella[-1]))
        puntos.dot(30, "black")
        puntos.dot(24, RELLENO[LETRA[k]])
    pantalla.update()
    time.sleep(0.12)


def proxima(k, celda):
    if celda == SALIDA[k]:
        return PRIMERA[k]
    if celda in PUERTA[k]:
        return PUERTA[k][celda]
    df, dc = RUMBO[MAPA[celda[0]][celda[1]]]
    return celda[0] + df, celda[1] + dc


for f in range(15):
    for c in range(15):
        if MAPA[f][c] != "." or (f, c) in SALIDA:
            x, y = plano((f, c))
            figura([(x - 20, y - 20), (x - 20, y + 20), (x + 20, y + 20), (x + 20, y - 20)],
                   RELLENO.get(MAPA[f][c], "white"))
figura([(0, 0), (-20, 20), (-20, -20)], "red")
figura([(0, 0), (20, 20), (20, -20)], "blue")
figura([(0, 0), (-20, -20), (20, -20)], "yellow")
figura([(0, 0), (-20, 20), (20, 20)], "green")
avisar("Bienvenidos a TurtLudo")

cuantos = None
while cuantos not in (2, 3, 4):
    cuantos = pantalla.numinput("Jugadores", "¿Cuántos juegan? (2 a 4)", 2, minval=2, maxval=4)
    if cuantos is None:
        sys.exit()
huellas = [[SALIDA[k]] for k in range(int(cuantos))]
refrescar()

k = 0
while huellas[k][-1] != CENTRO:
    escrito = pantalla.textinput("Jugador %d" % (k + 1), "Escribe l para lanzar el dado")
    if escrito is None:
        sys.exit()
    if escrito.lower() != "l":
        continue
    dado = random.randint(1, 6)
    avisar("Jugador %d sacó %d" % (k + 1, dado))
    devuelta = False
    for _ in range(dado):
        if devuelta or huellas[k][-1] == CENTRO:
            devuelta = True
            huellas[k].pop()
        else:
            huellas[k].append(proxima(k, huellas[k][-1]))
        refrescar()
    for o in range(len(huellas)):
        if o != k and huellas[o][-1] == huellas[k][-1]:
            huellas[o] = [SALIDA[o]]
            avisar("Jugador %d sacó %d y manda al %d a su salida" % (k + 1, dado, o + 1))
            refrescar()
    if dado != 6 and huellas[k][-1] != CENTRO:
        k = (k + 1) % len(huellas)

avisar("¡GANA EL JUGADOR %d!" % (k + 1))
pantalla.exitonclick()
