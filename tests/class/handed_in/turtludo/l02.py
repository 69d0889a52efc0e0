"""TurtLudo - assignment 1"""
import random
import turtle

CELL = 40
COLOURS = ["red", "blue", "yellow", "green"]
QUARTER_TURNS = [0, 2, 1, 3]


def red_path():
    path = [(-7, 2)]
    legs = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2),
            (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 6), (0, -1, 1), (1, 0, 7)]
    for dx, dy, length in legs:
        for _ in range(length):
            path.append((path[-1][0] + dx, path[-1][1] + dy))
    return path


def path_of(player):
    path = red_path()
    for _ in range(QUARTER_TURNS[player]):
        path = [(-y, x) for x, y in path]
    return [(x * CELL, y * CELL) for x, y in path]


def draw_board(paths):
    pen = turtle.Turtle(visible=False)
    turtle.tracer(0)
    tiles = [(spot, "white") for spot in paths[0][1:57]]
    for colour, path in zip(COLOURS, paths):
        tiles += [(spot, colour) for spot in path[:1] + path[59:-1]]
    for (x, y), colour in tiles:
        pen.up()
        pen.goto(x - CELL / 2, y + CELL / 2)
        pen.down()
        pen.fillcolor(colour)
        pen.begin_fill()
        for _ in range(4):
            pen.fd(CELL)
            pen.rt(90)
        pen.end_fill()
    turtle.tracer(1)


def main():
    paths = [path_of(p) for p in range(4)]
    draw_board(paths)
    answer = input("How many players (2-4)? ").strip()
    while answer not in ("2", "3", "4"):
        answer = input("That is not allowed. How many players (2-4)? ").strip()
    count = int(answer)
    tokens = []
    for p in range(count):
        token = turtle.Turtle("circle")
        token.color("black", COLOURS[p])
        token.up()
        token.goto(paths[p][0])
        tokens.append(token)
    where = [0] * count
    last = len(paths[0]) - 1
    p = 0
    while True:
        while input(f"Player {p + 1}, type l to roll: ").lower() != "l":
            pass
        roll = random.randint(1, 6)
        print(f"You rolled {roll}.")
        step = 1
        for _ in range(roll):
            if where[p] == last:
                step = -1
            where[p] += step
            tokens[p].goto(paths[p][where[p]])
        if where[p] == last:
            print(f"Player {p + 1} wins!")
            return
        for q in range(count):
            if q != p and paths[q][where[q]] == paths[p][where[p]]:
                print(f"Player {q + 1} goes back to the start.")
                where[q] = 0
                tokens[q].goto(paths[q][0])
        if roll != 6:
            p = (p + 1) % count


main()
