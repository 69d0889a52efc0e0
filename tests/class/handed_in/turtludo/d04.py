# Tarea 1 programacion
import turtle as tt
import random as rd

X = [-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,
     7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6]
Y = X[42:] + X[:42]
BASE = {1: (-280,80), 2: (280,-80), 3: (-80,-280), 4: (80,280)}
SALE = {1: 0, 2: 28, 3: 14, 4: 42}
RECTA = {1: (-1,0), 2: (1,0), 3: (0,-1), 4: (0,1)}
COLOR = {1: "red", 2: "blue", 3: "yellow", 4: "green"}

def coordenada(jug, av):
    if av == 0:
        return BASE[jug]
    if av <= 56:
        i = (SALE[jug] + av - 1) % 56
        return (X[i]*40, Y[i]*40)
    return (RECTA[jug][0]*40*(63-av), RECTA[jug][1]*40*(63-av))

def tablero():
    s = tt.Turtle("square")
    s.speed(0)
    s.shapesize(2)
    s.penup()
    for jug in COLOR:
        for av in range(1, 63):
            if av <= 14:
                s.color("black", "white")
            elif av > 56:
                s.color("black", COLOR[jug])
            else:
                continue
            s.goto(coordenada(jug, av))
            s.stamp()
    s.hideturtle()

tt.setup(620, 620)
tablero()
while True:
    total = input("Indique el total de jugadores: ")
    if total in ["2", "3", "4"]:
        break
    print("Valor fuera de rango")
total = int(total)
pieza = {}
avance = {}
for jug in range(1, total+1):
    pieza[jug] = tt.Turtle("circle")
    pieza[jug].color("black", COLOR[jug])
    pieza[jug].penup()
    pieza[jug].goto(BASE[jug])
    avance[jug] = 0
jug = 1
while 63 not in avance.values():
    print("\n===== TURNO J" + str(jug) + " =====")
    if input("Lanzar (l): ") != "l":
        continue
    valor = rd.choice([1, 2, 3, 4, 5, 6])
    print("Valor del dado:", valor)
    for a in range(avance[jug]+1, avance[jug]+valor+1):
        avance[jug] = 63 - abs(63-a)
        pieza[jug].goto(coordenada(jug, avance[jug]))
    for otro in avance:
        if otro != jug and avance[otro] == avance[jug]:
            print("J" + str(otro), "fue comido")
            avance[otro] = 0
            pieza[otro].goto(BASE[otro])
    print("Marcador:", avance)
    if avance[jug] == 63:
        print("Ha ganado J" + str(jug))
    elif valor < 6:
        jug = jug % total + 1
tt.exitonclick()
