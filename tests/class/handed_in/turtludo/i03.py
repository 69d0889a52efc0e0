"""TurtLudo. The track has 52 squares; the middle 3x3 block holds the arrow heads."""
import random
import turtle

CELL = 40
SEATS = [("red", 0), ("blue", 2), ("yellow", 1), ("green", 3)]
QUARTER = ([(-7, 1), (-7, 0)] + [(c, -1) for c in range(-7, -1)]
           + [(-1, r) for r in range(-2, -7, -1)])


def spin(cell, times):
    c, r = cell
    for _ in range(times):
        c, r = -r, c
    return c, r


def pixels(cell):
    return cell[0] * CELL, cell[1] * CELL


LAP = [spin(cell, q) for q in range(4) for cell in QUARTER]
ROUTE = [(-7, 2)] + LAP + [(-7, 1)] + [(c, 0) for c in range(-7, 0)]


class Player:
    def __init__(self, number):
        self.number = number
        self.colour, quarter = SEATS[number - 1]
        self.route = [spin(cell, quarter) for cell in ROUTE]
        self.token = turtle.Turtle(shape="circle", visible=False)
        self.token.penup()
        self.token.color("black", self.colour)
        self.place(0)
        self.token.showturtle()

    @property
    def cell(self):
        return self.route[self.index]

    @property
    def home(self):
        return self.index == len(self.route) - 1

    def place(self, index):
        self.index = index
        self.token.goto(pixels(self.cell))

    def advance(self, steps):
        direction = 1
        for _ in range(steps):
            if self.home:
                direction = -1
            self.place(self.index + direction)


def polygon(pen, points, fill):
    pen.penup()
    pen.goto(pixels(points[-1]))
    pen.pendown()
    pen.fillcolor(fill)
    pen.begin_fill()
    for point in points:
        pen.goto(pixels(point))
    pen.end_fill()


def draw_board():
    turtle.tracer(0)
    pen = turtle.Turtle(visible=False)
    polygon(pen, [spin((7.75, 7.75), q) for q in range(4)], "ivory")
    for c, r in LAP:
        polygon(pen, [(c - .5, r - .5), (c + .5, r - .5), (c + .5, r + .5), (c - .5, r + .5)], "white")
    arrow = [(-6.5, .5), (-1.5, .5), (-1.5, 1.5), (0, 0), (-1.5, -1.5), (-1.5, -.5), (-6.5, -.5)]
    for colour, quarter in SEATS:
        polygon(pen, [spin(p, quarter) for p in arrow], colour)
    turtle.tracer(1)


def ask_players():
    while True:
        try:
            count = int(input("Number of players (2-4): "))
        except ValueError:
            print("Please type a number.")
            continue
        if 2 <= count <= 4:
            return count
        print("TurtLudo needs between two and four players.")


def main():
    draw_board()
    queue = [Player(n + 1) for n in range(ask_players())]
    while True:
        me = queue[0]
        if input(f"Player {me.number} ({me.colour}), type l to roll: ").strip().lower() != "l":
            continue
        roll = random.randint(1, 6)
        print(f"  You rolled a {roll}.")
        me.advance(roll)
        if me.home:
            print(f"Player {me.number} wins the game!")
            return
        for rival in queue[1:]:
            if rival.cell == me.cell:
                print(f"  Player {rival.number} is knocked back to the start.")
                rival.place(0)
        if roll == 6:
            print("  Go again!")
        else:
            queue.append(queue.pop(0))


if __name__ == "__main__":
    main()
