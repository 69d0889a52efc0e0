import turtle
import random

borde = []
x = -280
y = 40
for dx, dy, veces in [(0, -40, 2), (40, 0, 6), (0, -40, 6), (40, 0, 2), (0, 40, 6), (40, 0, 6),
                      (0, 40, 2), (-40, 0, 6), (0, 40, 6), (-40, 0, 2), (0, -40, 6), (-40, 0, 6)]:
    for i in range(veces):
        borde.append([x, y])
        x = x + dx
        y = y + dy

turtle.speed(0)
for c in borde:
    turtle.penup()
    turtle.goto(c[0] - 20, c[1] - 20)
    turtle.pendown()
    for i in range(4):
        turtle.forward(40)
        turtle.left(90)
turtle.hideturtle()

print("Ludo (avance)")
print("por ahora funciona de a dos")

roja = turtle.Turtle()
roja.shape("circle")
roja.color("red")
roja.penup()
roja.goto(-280, 80)

azul = turtle.Turtle()
azul.shape("circle")
azul.color("blue")
azul.penup()
azul.goto(280, -80)

pr = -1
pa = 27

while True:
    op = ""
    while op != "l":
        op = input("jugador 1 lanza con l: ")
    dado = random.randint(1, 6)
    print("rojo saco", dado)
    while dado > 0:
        pr = (pr + 1) % 56
        roja.goto(borde[pr][0], borde[pr][1])
        dado = dado - 1

    op = ""
    while op != "l":
        op = input("jugador 2 lanza con l: ")
    dado = random.randint(1, 6)
    print("azul saco", dado)
    while dado > 0:
        pa = (pa + 1) % 56
        azul.goto(borde[pa][0], borde[pa][1])
        dado = dado - 1
