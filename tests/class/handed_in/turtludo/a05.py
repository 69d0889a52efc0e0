"""TurtLudo. Cells are 30 wide because 40 did not fit on my laptop."""
import random
import turtle

CELL = 30
CORNERS = [-7 + 2j, -7 - 1j, -1 - 1j, -1 - 7j, 1 - 7j, 1 - 1j, 7 - 1j, 7 + 1j,
           1 + 1j, 1 + 7j, -1 + 7j, -1 + 1j, -6 + 1j, -6 + 0j, 0j]
# multiplying a complex number by 1j turns it a quarter
SEATS = [("red", 1), ("blue", -1), ("yellow", 1j), ("green", -1j)]


def xy(z):
    return z.real * CELL, z.imag * CELL


def red_route():
    route = [CORNERS[0]]
    for corner in CORNERS[1:]:
        gap = corner - route[-1]
        for _ in range(int(abs(gap))):
            route.append(route[-1] + gap / abs(gap))
    return route


class Board:
    def __init__(self):
        self.pen = turtle.Turtle()
        self.pen.hideturtle()

    def shape(self, points, fill):
        self.pen.up()
        self.pen.goto(xy(points[0]))
        self.pen.down()
        self.pen.color("black", fill)
        self.pen.begin_fill()
        for z in points[1:] + points[:1]:
            self.pen.goto(xy(z))
        self.pen.end_fill()

    def square(self, z, fill, half=0.5):
        self.shape([z + half * c for c in (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)], fill)

    def draw(self):
        turtle.tracer(False)
        route = red_route()
        for z in route[1:57]:
            self.square(z, "white")
        for colour, spin in SEATS:
            self.square((-4.5 + 4.5j) * spin, colour, 3)
            for z in route[57:-1]:
                self.square(z * spin, colour)
            self.shape([0j, (-.5 + .5j) * spin, (-.5 - .5j) * spin], colour)
        turtle.tracer(True)


class Player:
    def __init__(self, number):
        self.number = number
        self.colour, spin = SEATS[number - 1]
        self.route = [z * spin for z in red_route()]
        self.token = turtle.Turtle(shape="turtle")
        self.token.color("black", self.colour)
        self.token.up()
        self.place(0)

    def place(self, index):
        self.index = index
        self.cell = self.route[index]
        self.token.goto(xy(self.cell))

    def walk(self, steps):
        left = len(self.route) - 1 - self.index
        for s in range(steps):
            self.place(self.index + (1 if s < left else -1))

    def finished(self):
        return self.cell == 0


def main():
    Board().draw()
    answer = input("How many players? ")
    while not (answer.isdigit() and 1 < int(answer) < 5):
        answer = input("Please type a number from 2 to 4: ")
    queue = [Player(k + 1) for k in range(int(answer))]

    while True:
        me = queue[0]
        if input(f"Player {me.number} ({me.colour}), type 'l' to roll: ").lower() != "l":
            continue
        roll = random.randrange(6) + 1
        print(f"  You rolled a {roll}.")
        me.walk(roll)
        if me.finished():
            print(f"Player {me.number} wins!")
            return
        for other in queue[1:]:
            if other.cell == me.cell:
                other.place(0)
                print(f"  Player {other.number} is knocked back to the start.")
        if roll == 6:
            print("  Go again.")
        else:
            queue.append(queue.pop(0))


if __name__ == "__main__":
    main()
