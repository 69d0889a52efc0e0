# TurtLudo, assignment 1
import turtle
from random import choice

STEP = 40
MOVES = "S" * 3 + "E" * 6 + "S" * 6 + "EE" + "N" * 6 + "E" * 6 + "NN" + "W" * 6 + "N" * 6 + "WW" + "S" * 6 + "W" * 6 + "S" + "E" * 7
COMPASS = {"E": 1, "N": 1j, "W": -1, "S": -1j}


class Player:
    def __init__(self, number, colour, facing):
        self.number = number
        self.colour = colour
        self.cells = [(-7 + 2j) * facing * STEP]
        for letter in MOVES:
            self.cells.append(self.cells[-1] + COMPASS[letter] * facing * STEP)
        self.index = 0

    def enter(self):
        self.token = turtle.Turtle("turtle")
        self.token.color("black", self.colour)
        self.token.penup()
        self.place(0)

    def cell(self):
        return self.cells[self.index]

    def place(self, index):
        self.index = index
        self.token.goto(self.cell().real, self.cell().imag)

    def walk(self, amount):
        ahead = min(amount, len(MOVES) - self.index)
        for _ in range(ahead):
            self.place(self.index + 1)
        for _ in range(amount - ahead):
            self.place(self.index - 1)

    def is_home(self):
        return self.index == len(MOVES)


def draw_board(everyone):
    tile = turtle.Turtle("square")
    tile.speed(0)
    tile.penup()
    tile.shapesize(2, 2, 1)
    tile.color("black", "white")
    for z in everyone[0].cells[1:57]:
        tile.goto(z.real, z.imag)
        tile.stamp()
    for p in everyone:
        tile.color("black", p.colour)
        for z in p.cells[:1] + p.cells[-7:-1]:
            tile.goto(z.real, z.imag)
            tile.stamp()
    tile.hideturtle()


def how_many():
    try:
        n = int(input("How many players? "))
    except ValueError:
        n = 0
    if 2 <= n <= 4:
        return n
    print("Sorry, this game is for 2 to 4 players.")
    return how_many()


def play():
    everyone = [Player(1, "red", 1), Player(2, "blue", -1), Player(3, "yellow", 1j), Player(4, "green", -1j)]
    draw_board(everyone)
    queue = everyone[:how_many()]
    for p in queue:
        p.enter()
    while True:
        me = queue[0]
        if input("Player %d (%s), type l to roll: " % (me.number, me.colour)).strip() != "l":
            continue
        roll = choice([1, 2, 3, 4, 5, 6])
        print("You rolled a %d" % roll)
        me.walk(roll)
        for rival in queue[1:]:
            if rival.cell() == me.cell():
                print("Player %d is knocked back to the start" % rival.number)
                rival.place(0)
        if me.is_home():
            print("Player %d wins!" % me.number)
            break
        if roll == 6:
            print("Roll again.")
        else:
            queue.append(queue.pop(0))


if __name__ == "__main__":
    play()
