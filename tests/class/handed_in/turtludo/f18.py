import turtle
import random

w = turtle.Screen()
w.tracer(0)
art = turtle.Turtle()
art.ht()
art.pu()

def celda(cx, cy, tono):
    art.goto(cx * 40 - 20, cy * 40 - 20)
    art.fillcolor(tono)
    art.pd()
    art.begin_fill()
    art.fd(40); art.lt(90); art.fd(40); art.lt(90)
    art.fd(40); art.lt(90); art.fd(40); art.lt(90)
    art.end_fill()
    art.pu()

for cx in range(-7, 8):
    for cy in range(-7, 8):
        if cy == 0 and 0 < abs(cx) < 7:
            celda(cx, cy, "red" if cx < 0 else "blue")
        elif cx == 0 and 0 < abs(cy) < 7:
            celda(cx, cy, "yellow" if cy < 0 else "green")
        elif abs(cx) < 2 or abs(cy) < 2:
            celda(cx, cy, "white")
w.tracer(1)

# r = recto, i = izquierda, d = derecha
PLAN = "rrr" + "irrrrrdrrrrrir" * 3 + "irrrrrdrrrr" + "iirrrrr"
SALIDA = [(-280, 80, 270, "red"), (280, -80, 90, "blue"), (-80, -280, 0, "yellow"), (80, 280, 180, "green")]
rebotes = 0

def reiniciar(k):
    fichas[k].goto(SALIDA[k][0], SALIDA[k][1])
    fichas[k].seth(SALIDA[k][2])
    hechos[k] = 0

def rebotar(k, sobra):
    rebotes = rebotes + 1
    print("Te pasaste por", sobra)
    fichas[k].bk(40 * sobra)
    hechos[k] -= sobra

def avanzar(k, dado):
    while dado > 0 and hechos[k] < len(PLAN):
        if PLAN[hechos[k]] == "i":
            fichas[k].lt(90)
        if PLAN[hechos[k]] == "d":
            fichas[k].rt(90)
        fichas[k].fd(40)
        hechos[k] += 1
        dado -= 1
    if dado > 0:
        rebotar(k, dado)

cant = 0
while cant < 2 or cant > 4:
    cant = int(input("¿Cuántos jugadores son? (2-4) "))
fichas = []
hechos = [0] * cant
for k in range(cant):
    fichas.append(turtle.Turtle("turtle"))
    fichas[k].pu()
    fichas[k].fillcolor(SALIDA[k][3])
    reiniciar(k)

k = 0
while True:
    if input("¡Jugador " + str(k + 1) + ", a lanzar! (l) ") == "l":
        dado = random.randint(1, 6)
        print("¡Un " + str(dado) + "!")
        avanzar(k, dado)
        if hechos[k] == len(PLAN):
            break
        for m in range(cant):
            if m != k and fichas[m].distance(fichas[k]) < 1:
                print("¡El jugador", m + 1, "regresa a su casa!")
                reiniciar(m)
        if dado != 6:
            k = (k + 1) % cant
print("¡Ganó el jugador " + str(k + 1) + "!")
print("Rebotes en la partida:", rebotes)
