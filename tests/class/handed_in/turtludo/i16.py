from turtle import *
from random import *

# caminos escritos con los puntos cardinales, una letra por casilla
c1 = "SSS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*6 + "S" + "E"*7
c2 = "NNN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*6 + "SS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "N" + "O"*7
c3 = "EEE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*6 + "SS" + "E"*6 + "S"*6 + "E" + "N"*7
c4 = "OOO" + "S"*6 + "O"*6 + "SS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "O" + "S"*7
cam = [c1, c2, c3, c4]
x0 = [-280, 280, -80, 80]
y0 = [80, -80, -280, 280]
pintura = ["red", "blue", "#e6c800", "green"]   # amarillo mas oscuro para que se note

def xy(j, n):
    hecho = cam[j][:n]
    return x0[j] + 40*(hecho.count("E") - hecho.count("O")), y0[j] + 40*(hecho.count("N") - hecho.count("S"))

def rect(x, y, an, al):
    up(); goto(x, y); down()
    goto(x+an, y); goto(x+an, y+al); goto(x, y+al); goto(x, y)

def pinta(j):
    # cada jugador tiene su lapiz, asi borra solo su circulo
    x, y = xy(j, va[j])
    l = lapices[j]
    l.clear()
    l.up()
    l.goto(x, y-13)
    l.down()
    l.begin_fill()
    l.circle(13)
    l.end_fill()

hideturtle()
delay(0)
speed(0)
rect(-310, -310, 620, 620)
for i in range(15):
    rect(-300 + 40*i, -60, 40, 120)
    rect(-60, -300 + 40*i, 120, 40)
rect(-300, -20, 600, 40)
rect(-20, -300, 40, 600)
pensize(5)
for j in range(4):
    pencolor(pintura[j])
    up(); goto(xy(j, 58)); down(); goto(0, 0)

q = int(input("cuantos juegan: "))
while q not in range(2, 5):
    print("nop, de 2 a 4")
    q = int(input("cuantos juegan: "))
va = q*[0]
lapices = []
for j in range(q):
    lapices.append(Turtle())
    lapices[j].hideturtle()
    lapices[j].speed(0)
    lapices[j].color("black", pintura[j])
    pinta(j)

j = 0
while 1:
    if input("jugador " + str(j+1) + " (l): ") == "l":
        d = randint(1, 6)
        print("->", d)
        va[j] += d
        if va[j] > len(cam[j]):
            va[j] -= 2*(va[j] - len(cam[j]))
        pinta(j)
        if xy(j, va[j]) == (0, 0):
            print("gano el jugador", j+1)
            break
        for i in range(q):
            if i != j and xy(i, va[i]) == xy(j, va[j]):
                va[i] = 0
                pinta(i)
                print("pa la casa el", i+1)
        if d < 6:
            j = j+1 if j+1 < q else 0
mainloop()
