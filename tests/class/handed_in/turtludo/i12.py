# Homework 1 - TurtLudo
import turtle
from random import randint

SIZE = 40
names = ["Red", "Blue", "Yellow", "Green"]

# the board as a 15x15 grid of (row, column), row 0 on top
def build_path():
    path = [(5, 0)]
    path += [(6, c) for c in range(0, 7)]
    path += [(r, 6) for r in range(5, -1, -1)]
    path += [(0, 7)]
    path += [(r, 8) for r in range(0, 7)]
    path += [(6, c) for c in range(9, 15)]
    path += [(7, 14)]
    path += [(8, c) for c in range(14, 7, -1)]
    path += [(r, 8) for r in range(9, 15)]
    path += [(14, 7)]
    path += [(r, 6) for r in range(14, 7, -1)]
    path += [(8, c) for c in range(5, -1, -1)]
    path += [(7, c) for c in range(0, 8)]
    return path

paths = {"Red": build_path()}
paths["Blue"] = [(14 - r, 14 - c) for r, c in paths["Red"]]
paths["Yellow"] = [(14 - c, r) for r, c in paths["Red"]]
paths["Green"] = [(c, 14 - r) for r, c in paths["Red"]]
LAST = len(paths["Red"]) - 1

def to_screen(square):
    return (square[1] - 7) * SIZE, (7 - square[0]) * SIZE

def draw_square(square, fill):
    x, y = to_screen(square)
    painter.penup()
    painter.goto(x - SIZE / 2, y + SIZE / 2)
    painter.pendown()
    painter.fillcolor(fill)
    painter.begin_fill()
    for side in range(4):
        painter.forward(SIZE)
        painter.right(90)
    painter.end_fill()

painter = turtle.Turtle()
painter.speed(0)
painter.hideturtle()
for square in paths["Red"][1:57]:
    draw_square(square, "white")
for name in names:
    for square in paths[name][57:LAST]:
        draw_square(square, name.lower())

how_many = 0
while how_many < 2 or how_many > 4:
    how_many = int(input("How many people are playing? "))
    if how_many < 2 or how_many > 4:
        print("Sorry, only 2 to 4 can play.")

playing = names[:how_many]
pawn = {}
progress = {}
for name in playing:
    pawn[name] = turtle.Turtle("turtle")
    pawn[name].color("black", name.lower())
    pawn[name].penup()
    pawn[name].goto(to_screen(paths[name][0]))
    progress[name] = 0

winner = None
while winner is None:
    for number, name in enumerate(playing, 1):
        again = True
        while again and winner is None:
            if input(name + "'s turn. Enter l to throw the die: ") != "l":
                continue
            die = randint(1, 6)
            print("The die shows", die)
            for s in range(progress[name] + 1, progress[name] + die + 1):
                progress[name] = s if s <= LAST else 2 * LAST - s
                pawn[name].goto(to_screen(paths[name][progress[name]]))
            for other in playing:
                if other != name and paths[other][progress[other]] == paths[name][progress[name]]:
                    print(other, "has to start over")
                    progress[other] = 0
                    pawn[other].goto(to_screen(paths[other][0]))
            if progress[name] == LAST:
                winner = number
            again = die == 6
print("Game over, the winner is player", winner)
turtle.done()
