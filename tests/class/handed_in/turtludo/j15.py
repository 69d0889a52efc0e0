from turtle import *
import random

def tablero():
    tracer(0)
    for x in range(-280, 320, 40):
        for y in range(-280, 320, 40):
            if -40 <= x <= 40 or -40 <= y <= 40:
                col = "white"
                if y == 0 and -280 < x < 0: col = "red"
                if y == 0 and 0 < x < 280: col = "blue"
                if x == 0 and -280 < y < 0: col = "yellow"
                if x == 0 and 0 < y < 280: col = "green"
                penup()
                goto(x - 20, y - 20)
                pendown()
                color("black", col)
                begin_fill()
                for k in range(4):
                    forward(40)
                    left(90)
                end_fill()
    hideturtle()
    tracer(1)

# coordenadas del rojo sacadas a mano del dibujo
X = [-7,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,
     6,5,4,3,2,1,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-6,-5,-4,-3,-2,-1,0]
Y = [2,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,
     1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0]

def llevar(j, c):
    casillas[j] = c
    if j == 0: piezas[j].goto(40*X[c], 40*Y[c])
    if j == 1: piezas[j].goto(-40*X[c], -40*Y[c])
    if j == 2: piezas[j].goto(-40*Y[c], 40*X[c])
    if j == 3: piezas[j].goto(40*Y[c], -40*X[c])

tablero()
while True:
    nro = int(input("Cantidad de jugadores? "))
    if nro >= 2 and nro <= 4:
        break
    print("Ingrese un valor entre 2 y 4!")

piezas = []
casillas = [0, 0, 0, 0]
for c in ["red", "blue", "yellow", "green"][:nro]:
    p = Turtle()
    p.shape("arrow")
    p.fillcolor(c)
    p.penup()
    piezas.append(p)
    llevar(len(piezas) - 1, 0)

t = 0
while max(casillas) < 65:
    print("\nVa el jugador", t + 1)
    orden = input("Para lanzar ponga l: ")
    if orden.lower() == "l":
        cubo = random.randint(1, 6)
        print("dado =", cubo)
        destino = casillas[t] + cubo
        while casillas[t] < destino and casillas[t] < 65:
            llevar(t, casillas[t] + 1)
        if destino > 65:
            llevar(t, 130 - destino)
        for o in range(nro):
            if o != t and piezas[o].pos() == piezas[t].pos():
                print("Ñam! el jugador", o + 1, "se devuelve")
                llevar(o, 0)
        if cubo != 6:
            t = (t + 1) % nro

print("Se acabo el juego, gano el jugador", t + 1)
done()
