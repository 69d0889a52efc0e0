# Tarea 1 - el camino va escrito con letras (S sur, E este, N norte, O oeste)
import turtle
from random import randint

CAMINO = "SSS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*5 + "S" + "E"*6
FIN = len(CAMINO)
tinta = ["red", "blue", "yellow", "green"]
equipo = ["ROJO", "AZUL", "AMARILLO", "VERDE"]
cuartos = [0, 2, 1, 3]

def donde(j, n):
    x = -280
    y = 80
    for letra in CAMINO[:n]:
        if letra == "S": y -= 40
        if letra == "N": y += 40
        if letra == "E": x += 40
        if letra == "O": x -= 40
    for _ in range(cuartos[j]):
        x, y = -y, x
    return x, y

def baldosa(p, c):
    turtle.up()
    turtle.goto(p[0] - 20, p[1] - 20)
    turtle.down()
    turtle.color("black", c)
    turtle.begin_fill()
    for _ in range(4):
        turtle.fd(40)
        turtle.lt(90)
    turtle.end_fill()

turtle.ht()
turtle.tracer(0)
for n in range(1, 57):
    baldosa(donde(0, n), "white")
for j in range(4):
    baldosa(donde(j, 0), tinta[j])
    for n in range(57, FIN):
        baldosa(donde(j, n), tinta[j])
turtle.tracer(1)

print("~~~ bienvenidos al ludo de las tortugas ~~~")
r = ""
while r not in ("2", "3", "4"):
    r = input("cuantas tortugas compiten? (de 2 a 4) ").strip()
cuantos = int(r)
bichos = []
for j in range(cuantos):
    b = turtle.Turtle("turtle")
    b.color("black", tinta[j])
    b.up()
    b.goto(donde(j, 0))
    bichos.append(b)
lleva = [0] * cuantos

j = 0
while True:
    while input("[" + equipo[j] + "] l + enter: ").lower() != "l":
        print("esa no es la ele")
    d = randint(1, 6)
    print("   .-----.")
    print("   |  %d  |" % d)
    print("   '-----'")
    paso = 1
    for _ in range(d):
        if lleva[j] == FIN:
            paso = -1
        lleva[j] += paso
        bichos[j].goto(donde(j, lleva[j]))
    if lleva[j] == FIN:
        break
    for o in range(cuantos):
        if o != j and donde(o, lleva[o]) == donde(j, lleva[j]):
            print("ñam!", equipo[o], "parte de cero")
            lleva[o] = 0
            bichos[o].goto(donde(o, 0))
    if d != 6:
        j = (j + 1) % cuantos
print("La corona es para el jugador", j + 1, "(" + equipo[j] + ")")
