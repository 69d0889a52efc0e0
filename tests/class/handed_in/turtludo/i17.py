# tarea turtludo
import turtle
from random import randint

tab = turtle.Turtle()
tab.speed(0)
tab.penup()
tab.goto(-300, 60)
tab.setheading(270)
tab.pendown()
vez = 0
while vez < 4:
    tab.forward(120)
    tab.left(90)
    tab.forward(240)
    tab.right(90)
    tab.forward(240)
    tab.left(90)
    vez = vez + 1
tab.hideturtle()

j1 = turtle.Turtle()
j1.color("red")
j1.shape("turtle")
j1.penup()
j1.goto(-280, 80)
j1.right(90)

j2 = turtle.Turtle()
j2.color("blue")
j2.shape("turtle")
j2.penup()
j2.goto(280, -80)
j2.left(90)

def avanzar(tortuga, dado):
    while dado > 0:
        tortuga.forward(40)
        a = abs(round(tortuga.xcor()))
        b = abs(round(tortuga.ycor()))
        if a == 40 and b == 40:
            tortuga.right(90)
        elif tortuga.heading() == 270 and round(tortuga.ycor()) == -40 and a == 280:
            tortuga.left(90)
        elif tortuga.heading() == 90 and round(tortuga.ycor()) == 40 and a == 280:
            tortuga.left(90)
        dado = dado - 1

cuantos = input("Ingresa los jugadores: ")
print("Van a jugar", cuantos)

while True:
    dado = 6
    while dado == 6:
        input("Jugador 1 escribe l: ")
        dado = randint(1, 6)
        print("El dado dio", dado)
        avanzar(j1, dado)
    dado = 6
    while dado == 6:
        input("Jugador 2 escribe l: ")
        dado = randint(1, 6)
        print("El dado dio", dado)
        avanzar(j2, dado)
