from turtle import Turtle, Screen
import random
import os

pant = Screen()
pant.setup(640, 640)
pant.setworldcoordinates(-0.5, -0.5, 15.5, 15.5)

# columna y fila, contando desde abajo a la izquierda
texto = ("0,9 0,8 0,7 0,6 1,6 2,6 3,6 4,6 5,6 6,6 6,5 6,4 6,3 6,2 6,1 6,0 7,0 8,0 8,1 8,2 8,3 8,4 8,5 "
         "8,6 9,6 10,6 11,6 12,6 13,6 14,6 14,7 14,8 13,8 12,8 11,8 10,8 9,8 8,8 8,9 8,10 8,11 8,12 "
         "8,13 8,14 7,14 6,14 6,13 6,12 6,11 6,10 6,9 6,8 5,8 4,8 3,8 2,8 1,8 1,7 2,7 3,7 4,7 5,7 6,7 7,7")
R = [tuple(map(int, par.split(","))) for par in texto.split()]
SENDA = {1: R,
         2: [(14 - c, 14 - f) for c, f in R],
         3: [(14 - f, c) for c, f in R],
         4: [(f, 14 - c) for c, f in R]}
COLOR = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
paso = {}
peon = {}

def baldosa(t, c, f, color):
    t.penup(); t.goto(c, f); t.pendown()
    t.fillcolor(color)
    t.begin_fill()
    t.goto(c + 1, f); t.goto(c + 1, f + 1); t.goto(c, f + 1); t.goto(c, f)
    t.end_fill()

def ubicar(j, p):
    paso[j] = p
    c, f = SENDA[j][p]
    peon[j].goto(c + 0.5, f + 0.5)

def jugar():
    n = input("Cantidad de jugadores >> ")
    while n not in list("234"):
        n = input("No sirve. Cantidad de jugadores >> ")
    for j in range(1, int(n) + 1):
        peon[j] = Turtle("circle")
        peon[j].penup()
        peon[j].color("black", COLOR[j])
        ubicar(j, 0)
    j = 1
    while True:
        while input("Va el jugador " + str(j) + " [l] >> ") != "l":
            print("Tecla equivocada")
        os.system("cls")
        x = random.choice([1, 2, 3, 4, 5, 6])
        print("Jugador", j, "tiró", x)
        quedan = x
        while quedan and paso[j] < 63:
            ubicar(j, paso[j] + 1)
            quedan -= 1
        while quedan:
            ubicar(j, paso[j] - 1)
            quedan -= 1
        if paso[j] == 63:
            print("VICTORIA PARA EL JUGADOR", j)
            return
        for k in paso:
            if k != j and SENDA[k][paso[k]] == SENDA[j][paso[j]]:
                print("Jugador", k, "pierde todo lo avanzado")
                ubicar(k, 0)
        if x != 6:
            j = j + 1 if j + 1 in paso else 1

pant.tracer(0)
albanil = Turtle(visible=False)
for c, f in R[1:57]:
    baldosa(albanil, c, f, "white")
for j in SENDA:
    for c, f in SENDA[j][57:63]:
        baldosa(albanil, c, f, COLOR[j])
pant.tracer(1)

op = ""
while op != "1" and op != "3":
    print("1) Jugar\n2) Ayuda\n3) Salir")
    op = input("Opción >> ")
    if op == "2":
        print("Da la vuelta y llega justo al medio. El seis te regala otro tiro.")
if op == "1":
    jugar()
