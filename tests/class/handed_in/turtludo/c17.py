import turtle
import random

d = turtle.Turtle()
d.speed(10)

def base(x, y, color):
    d.up()
    d.goto(x, y)
    d.down()
    d.fillcolor(color)
    d.begin_fill()
    for i in range(4):
        d.fd(240)
        d.lt(90)
    d.end_fill()

def lineas():
    for n in range(16):
        d.up()
        d.goto(-300, -300 + n*40)
        d.down()
        d.goto(300, -300 + n*40)
        d.up()
        d.goto(-300 + n*40, -300)
        d.down()
        d.goto(-300 + n*40, 300)

def ficha(x, y, color):
    d.up()
    d.goto(x, y)
    d.dot(30, "white")
    d.dot(22, color)

lineas()
base(-300, 60, "red")
base(60, -300, "blue")
base(-300, -300, "yellow")
base(60, 60, "green")

print("TURTLUDO v0.3")
jugadores = int(input("Jugadores? "))
while jugadores < 2 or jugadores > 4:
    print("solo 2, 3 o 4")
    jugadores = int(input("Jugadores? "))
ficha(-280, 80, "red")
ficha(280, -80, "blue")
if jugadores > 2:
    ficha(-80, -280, "yellow")
if jugadores > 3:
    ficha(80, 280, "green")
d.ht()

for vuelta in range(10):
    j = 1
    while j <= jugadores:
        x = input("Jugador " + str(j) + " lance con l: ")
        if x == "l":
            numero = random.randint(1, 6)
            print("El jugador", j, "saco", numero)
            if numero == 6:
                print("repite")
            else:
                j = j + 1
print("gracias por jugar")
