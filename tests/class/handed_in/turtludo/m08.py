# TurtLudo - Homework 1
import random
import turtle

CELL = 36
COLORS = ["red", "blue", "yellow", "green"]
QUARTERS = [0, 2, 1, 3]


def build_path(quarters):
    x, y = -7, 2
    path = [(x, y)]
    legs = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2),
            (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 6), (0, -1, 1), (1, 0, 7)]
    for dx, dy, length in legs:
        for i in range(length):
            x += dx
            y += dy
            path.append((x, y))
    for i in range(quarters):
        path = [(-b, a) for a, b in path]
    return [(a * CELL, b * CELL) for a, b in path]


def draw_board(paths):
    pen = turtle.Turtle()
    pen.hideturtle()
    pen.speed("fastest")
    squares = [(spot, "white") for spot in paths[0][1:57]]
    for i in range(4):
        squares += [(spot, COLORS[i]) for spot in paths[i][59:65]]
    for (x, y), fill in squares:
        pen.penup()
        pen.goto(x - CELL / 2, y + CELL / 2)
        pen.pendown()
        pen.color("black", fill)
        pen.begin_fill()
        for side in range(4):
            pen.forward(CELL)
            pen.right(90)
        pen.end_fill()


def ask_players():
    while True:
        try:
            n = int(input("How many players? "))
        except ValueError:
            print("Numbers only please.")
            continue
        if n in range(1, 5):
            return n
        print("This game is for 2-4 people.")


def take_turn(i, tokens, steps, paths):
    while input("Player %d (%s), type l to roll: " % (i + 1, COLORS[i])) != "l":
        print("Wrong key.")
    roll = random.randint(1, 6)
    print("You rolled a", roll)
    way = 1
    for k in range(roll):
        if steps[i] == 65:
            way = -1
        steps[i] += way
        tokens[i].goto(paths[i][steps[i]])
    for k in range(len(tokens)):
        if k != i and paths[k][steps[k]] == paths[i][steps[i]]:
            print("Player", k + 1, "is knocked back to the start!")
            steps[k] = 0
            tokens[k].goto(paths[k][0])
    return roll


def main():
    paths = [build_path(q) for q in QUARTERS]
    draw_board(paths)
    n = ask_players()
    tokens = []
    for i in range(n):
        token = turtle.Turtle(shape="circle")
        token.color("black", COLORS[i])
        token.penup()
        token.goto(paths[i][0])
        tokens.append(token)
    steps = [0] * n
    while True:
        for i in range(n):
            roll = take_turn(i, tokens, steps, paths)
            if steps[i] == 65:
                print("Player", i + 1, "wins!")
                return
            if roll == 6:
                print("Six! Go again.")
                i = i - 1


main()
