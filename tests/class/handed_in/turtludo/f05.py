import turtle
import random
import time

ROUTE = "SSS" + "E" * 6 + "S" * 6 + "EE" + "N" * 6 + "E" * 6 + "NN" + "W" * 6
ROUTE += "N" * 6 + "WW" + "S" * 6 + "W" * 5 + "S" + "E" * 6
COMPASS = "ENWS"
STEP = [(40, 0), (0, 40), (-40, 0), (0, -40)]

class Pawn:
    def __init__(self, number, colour, x, y, twist):
        self.number = number
        self.colour = colour
        self.at = 0
        self.cells = [(x, y)]
        for letter in ROUTE:
            dx, dy = STEP[(COMPASS.index(letter) + twist) % 4]
            x += dx
            y += dy
            self.cells.append((x, y))

    def enter(self):
        self.t = turtle.Turtle(shape="circle")
        self.t.penup()
        self.t.color("black", self.colour)
        self.t.goto(self.cells[0])

    def walk(self, eyes):
        ahead = list(range(self.at + 1, 64))
        back = list(range(63, 50, -1))
        for i in (ahead + back)[:eyes]:
            self.at = i
            self.t.goto(self.cells[i])
            time.sleep(0.05)

def box(spot, fill):
    pen.penup()
    pen.goto(spot[0] - 20, spot[1] + 20)
    pen.pendown()
    pen.color("black", fill)
    pen.begin_fill()
    for side in range(4):
        pen.forward(40)
        pen.right(90)
    pen.end_fill()

everyone = [Pawn(1, "red", -280, 80, 0), Pawn(2, "blue", 280, -80, 2),
            Pawn(3, "yellow", -80, -280, 1), Pawn(4, "green", 80, 280, 3)]
pen = turtle.Turtle()
pen.hideturtle()
pen.speed(0)
for spot in everyone[0].cells[1:57]:
    box(spot, "white")
for p in everyone:
    for spot in p.cells[57:63] + p.cells[:1]:
        box(spot, p.colour)

answer = input("Size of your party? ")
while not answer.isdigit() or int(answer) not in range(2, 5):
    answer = input("Two, three or four please (as a digit): ")
queue = everyone[:int(answer)]
for p in queue:
    p.enter()

while True:
    me = queue[0]
    while input(f"Player {me.number}, {me.colour}: type l ").lower() != "l":
        pass
    eyes = random.randrange(6) + 1
    print(f"  you threw {eyes}")
    me.walk(eyes)
    if me.at == 63:
        print(f"Player {me.number} is the champion!")
        break
    for rival in queue[1:]:
        if rival.cells[rival.at] == me.cells[me.at]:
            rival.at = 0
            rival.t.goto(rival.cells[0])
            print(f"  bye bye {rival.colour}")
    if eyes != 6:
        queue.append(queue.pop(0))
turtle.exitonclick()
