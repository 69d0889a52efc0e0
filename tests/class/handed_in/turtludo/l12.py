import random
from turtle import Turtle, Screen

# cada letra es un paso: Norte Sur Este Oeste
CAMINO = {
    1: "SSS" "EEEEEE" "SSSSSS" "EE" "NNNNNN" "EEEEEE" "NN" "OOOOOO" "NNNNNN" "OO" "SSSSSS" "OOOOOO" "S" "EEEEEEE",
    2: "NNN" "OOOOOO" "NNNNNN" "OO" "SSSSSS" "OOOOOO" "SS" "EEEEEE" "SSSSSS" "EE" "NNNNNN" "EEEEEE" "N" "OOOOOOO",
    3: "EEE" "NNNNNN" "EEEEEE" "NN" "OOOOOO" "NNNNNN" "OO" "SSSSSS" "OOOOOO" "SS" "EEEEEE" "SSSSSS" "E" "NNNNNNN",
    4: "OOO" "SSSSSS" "OOOOOO" "SS" "EEEEEE" "SSSSSS" "EE" "NNNNNN" "EEEEEE" "NN" "OOOOOO" "NNNNNN" "O" "SSSSSSS"}
BRUJULA = {"E": 0, "N": 90, "O": 180, "S": 270}
SALIDA = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
COLOR = {1: "red", 2: "blue", 3: "yellow", 4: "green"}

def dibujar():
    Screen().title("Ludo de tortugas")
    pintor = Turtle(shape="square")
    pintor.speed("fastest")
    pintor.turtlesize(2)
    pintor.penup()
    for q in SALIDA:
        pintor.goto(SALIDA[q])
        for i, letra in enumerate(CAMINO[q]):
            pintor.setheading(BRUJULA[letra])
            pintor.forward(40)
            pintor.fillcolor(COLOR[q] if i >= 58 else "ivory")
            pintor.stamp()
    pintor.hideturtle()

def lanzar(q):
    orden = input("Tortuga " + str(q) + ", ingresa l para lanzar el dado: ")
    if orden != "l":
        return lanzar(q)
    cara = random.randrange(1, 6)
    print("Avanzas", cara, "casillas")
    return cara

def avanzar(q, cara):
    sobra = max(0, hechos[q] + cara - len(CAMINO[q]))
    for letra in CAMINO[q][hechos[q]:hechos[q] + cara]:
        tortugas[q].setheading(BRUJULA[letra])
        tortugas[q].forward(40)
    tortugas[q].backward(40 * sobra)
    hechos[q] += cara - 2 * sobra
    for otra in tortugas:
        if otra != q and tortugas[otra].distance(tortugas[q]) < 10:
            print("La tortuga", otra, "regresa a su salida")
            tortugas[otra].goto(SALIDA[otra])
            hechos[otra] = 0

dibujar()
cuantas = int(input("Ingresa cuantos jugadores habra: "))
while cuantas not in [2, 3, 4]:
    cuantas = int(input("Valor no valido, ingresa cuantos jugadores habra: "))
tortugas = {}
hechos = {}
for q in range(1, cuantas + 1):
    tortugas[q] = Turtle(shape="turtle")
    tortugas[q].fillcolor(COLOR[q])
    tortugas[q].penup()
    tortugas[q].goto(SALIDA[q])
    hechos[q] = 0
q = 1
while True:
    cara = lanzar(q)
    avanzar(q, cara)
    if hechos[q] == len(CAMINO[q]):
        print("La partida la gana el jugador", q)
        break
    if cara == 6:
        print("Tiro extra")
    else:
        q = q % cuantas + 1
