from turtle import *
from random import *

title("tarea turtludo")
speed(0)
ht()

def raya(x1, y1, x2, y2):
    up()
    goto(x1, y1)
    down()
    goto(x2, y2)

k = -300
while k <= 300:
    if abs(k) <= 60:
        raya(k, -300, k, 300)
        raya(-300, k, 300, k)
    else:
        raya(k, -60, k, 60)
        raya(-60, k, 60, k)
    k += 40
width(8)
pencolor("red")
raya(-240, 0, -10, 0)
pencolor("blue")
raya(240, 0, 10, 0)

roja = Turtle()
roja.shape("turtle")
roja.color("red")
roja.up()
roja.goto(-280, 80)
roja.seth(270)
azul = Turtle()
azul.shape("turtle")
azul.color("blue")
azul.up()
azul.goto(280, -80)
azul.seth(90)

def unpaso(t, n):
    t.fd(40)
    if n == 9 or n == 23 or n == 37 or n == 51:
        t.rt(90)
    if n == 3 or n == 15 or n == 17 or n == 29 or n == 31 or n == 43 or n == 45 or n == 56 or n == 57:
        t.lt(90)

print("Version para dos personas: roja contra azul")
nr = 0
na = 0
va = "roja"
while nr < 63 and na < 63:
    x = input("Tira la " + va + " (l): ")
    if x == "l":
        dado = randint(1, 6)
        print("numero:", dado)
        for i in range(dado):
            if va == "roja" and nr < 63:
                nr += 1
                unpaso(roja, nr)
            if va == "azul" and na < 63:
                na += 1
                unpaso(azul, na)
        if dado == 6:
            print("un 6, sigue la misma")
        elif va == "roja":
            va = "azul"
        else:
            va = "roja"
if nr == 63:
    print("Gana el jugador 1")
else:
    print("Gana el jugador 2")
done()
