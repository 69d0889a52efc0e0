"""TurtLudo, homework 1. The goal is the last square of each arrow."""
import random
import turtle

CELL = 44
SEATS = [("Red", "red", 0), ("Blue", "blue", 2), ("Yellow", "gold", 1), ("Green", "green", 3)]
CORNERS = [(-7, 2), (-7, -1), (-1, -1), (-1, -7), (1, -7), (1, -1), (7, -1), (7, 1),
           (1, 1), (1, 7), (-1, 7), (-1, 1), (-7, 1), (-7, 0), (-1, 0)]


def make_route(quarter_turns):
    x, y = CORNERS[0]
    route = [(x, y)]
    for cx, cy in CORNERS[1:]:
        while (x, y) != (cx, cy):
            x += (cx > x) - (cx < x)
            y += (cy > y) - (cy < y)
            route.append((x, y))
    for _ in range(quarter_turns):
        route = [(-b, a) for a, b in route]
    return [(a * CELL, b * CELL) for a, b in route]


class Player:
    def __init__(self, number):
        self.number = number
        self.name, colour, turns = SEATS[number - 1]
        self.route = make_route(turns)
        self.pen = turtle.Turtle(shape="triangle", visible=False)
        self.pen.color("black", colour)
        self.pen.setheading(90)
        self.pen.penup()
        self.place(0)

    def place(self, index):
        self.index = index
        self.square = self.route[index]
        self.pen.clearstamps()
        self.pen.goto(self.square)
        self.pen.stamp()

    def finished(self):
        return self.index == len(self.route) - 1

    def walk(self, steps):
        direction = 1
        for _ in range(steps):
            if self.finished():
                direction = -1
            self.place(self.index + direction)


def draw_board():
    turtle.setup(740, 740)
    turtle.tracer(False)
    pen = turtle.Turtle(shape="square", visible=False)
    pen.shapesize(CELL / 20)
    pen.penup()
    for (_, _, turns), tint in zip(SEATS, ["pink", "light blue", "khaki", "pale green"]):
        for i, square in enumerate(make_route(turns)):
            pen.color("black", tint if i == 0 or i > 58 else "white")
            pen.goto(square)
            pen.stamp()
    turtle.tracer(True)


def ask_count():
    while True:
        try:
            count = int(input("How many players? "))
        except ValueError:
            count = 0
        if count in (2, 3, 4):
            return count
        print("Please type 2, 3 or 4.")


def play(players):
    turn = 0
    while True:
        me = players[turn]
        while input(f"Player {me.number} ({me.name}), type l to roll: ").strip() != "l":
            pass
        roll = random.randint(1, 6)
        print(f"{me.name} rolled a {roll}.")
        me.walk(roll)
        if me.finished():
            return me
        for other in players:
            if other is not me and other.square == me.square:
                print(f"{other.name} is knocked back to the start!")
                other.place(0)
        if roll == 6:
            print("Extra roll!")
        else:
            turn = (turn + 1) % len(players)


if __name__ == "__main__":
    draw_board()
    while True:
        table = [Player(i + 1) for i in range(ask_count())]
        print(f"Player {play(table).number} wins!")
        if input("Play again? (y/n) ").lower() != "y":
            break
        for p in table:
            p.pen.clearstamps()
    turtle.bye()
