# TurtLudo, homework 1
import turtle
import random

SIZE = 40
LEGS = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2), (-1, 0, 6),
        (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 6), (0, -1, 1), (1, 0, 7)]


class Player:
    def __init__(self, number, colour, x, y, cos, sin):
        self.number = number
        self.colour = colour
        self.route = [(x, y)]
        for dx, dy, count in LEGS:
            for i in range(count):
                x += (dx * cos - dy * sin) * SIZE
                y += (dx * sin + dy * cos) * SIZE
                self.route.append((x, y))
        self.token = turtle.Turtle()
        self.token.shape("triangle")
        self.token.color(colour)
        self.token.penup()
        self.place(0)

    def place(self, index):
        self.index = index
        self.token.setposition(self.route[index])

    def square(self):
        return self.route[self.index]

    def walk(self, amount):
        there_and_back = self.route + self.route[-2::-1]
        for spot in there_and_back[self.index + 1:self.index + amount + 1]:
            self.token.setposition(spot)
        self.index += amount
        if self.index > 65:
            self.index = 65 - (self.index - 65)


def throw():
    return round(random.random() * 5) + 1


def board():
    pen = turtle.Turtle()
    pen.speed("fastest")
    for colour in ("blue", "green", "red", "yellow"):
        for along in range(1, 8):
            for across in (-1, 0, 1):
                pen.penup()
                pen.goto(0, 0)
                pen.forward(along * SIZE - 20)
                pen.left(90)
                pen.forward(across * SIZE - 20)
                pen.right(90)
                pen.pendown()
                pen.fillcolor(colour if across == 0 and along < 7 else "white")
                pen.begin_fill()
                for side in range(4):
                    pen.forward(SIZE)
                    pen.left(90)
                pen.end_fill()
        pen.left(90)
    pen.hideturtle()


board()
total = 0
while not 2 <= total <= 4:
    try:
        total = int(input("How many players (2-4)? "))
    except ValueError:
        print("Numbers only please")
setup = [(1, "red", -280, 80, 1, 0), (2, "blue", 280, -80, -1, 0),
         (3, "yellow", -80, -280, 0, 1), (4, "green", 80, 280, 0, -1)]
queue = [Player(*row) for row in setup[:total]]
while True:
    me = queue[0]
    if input("Player %d (%s), type l to roll: " % (me.number, me.colour)) != "l":
        continue
    value = throw()
    print("You rolled a", value)
    me.walk(value)
    for rival in queue[1:]:
        if rival.square() == me.square():
            print("Player", rival.number, "is sent back to the start")
            rival.place(0)
    if me.square() == (0, 0):
        break
    if value != 6:
        queue.append(queue.pop(0))
print("Player", me.number, "wins!")
