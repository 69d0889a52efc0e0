from turtle import *
import random

speed(0)
def cuad(x, y, lado, c):
    penup()
    goto(x, y)
    pendown()
    fillcolor(c)
    begin_fill()
    forward(lado)
    left(90)
    forward(lado)
    left(90)
    forward(lado)
    left(90)
    forward(lado)
    left(90)
    end_fill()

cuad(-300, -300, 600, "white")
cuad(-300, 60, 240, "pink")
cuad(60, -300, 240, "lightblue")
cuad(-300, -300, 240, "khaki")
cuad(60, 60, 240, "lightgreen")
c = 0
while c < 15:
    cuad(-300 + c * 40, 20, 40, "white")
    cuad(-300 + c * 40, -60, 40, "white")
    cuad(20, -300 + c * 40, 40, "white")
    cuad(-60, -300 + c * 40, 40, "white")
    c = c + 1
c = 0
while c < 6:
    cuad(-260 + c * 40, -20, 40, "red")
    cuad(20 + c * 40, -20, 40, "blue")
    cuad(-20, -260 + c * 40, 40, "yellow")
    cuad(-20, 20 + c * 40, 40, "green")
    c = c + 1
penup()
hideturtle()

j = int(input("Cuantos jugadores van a ser? "))
goto(-280, 80)
dot(25, "red")
goto(280, -80)
dot(25, "blue")
if j > 2:
    goto(-80, -280)
    dot(25, "yellow")
if j > 3:
    goto(80, 280)
    dot(25, "green")

vuelta = 0
while vuelta < 10:
    t = 1
    while t <= j:
        a = input("Jugador " + str(t) + " lance el dado con l ")
        if a == "l":
            print("Su numero es", random.randint(1, 6))
            t = t + 1
    vuelta = vuelta + 1
print("Gracias por jugar")
