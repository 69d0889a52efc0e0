# Each piece is a letter written on the board. No game loop, the turn calls the next one.
import sys
import turtle
from random import choice

sys.setrecursionlimit(10000)
SIZE = 50
TEAM = {1: ("R", "red"), 2: ("B", "blue"), 3: ("Y", "goldenrod"), 4: ("G", "green")}
SPIN = {1: lambda x, y: (x, y), 2: lambda x, y: (-x, -y),
        3: lambda x, y: (-y, x), 4: lambda x, y: (y, -x)}
FACES = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def trail():
    x, y, dx, dy = -7, 2, 0, -1
    yield x, y
    for order in "3L 6R 6L 2L 6R 6L 2L 6R 6L 2L 6R 6L 1L 7L".split():
        for _ in range(int(order[0])):
            x, y = x + dx, y + dy
            yield x, y
        dx, dy = (-dy, dx) if order[1] == "L" else (dy, -dx)


TRAIL = list(trail())
END = len(TRAIL) - 1


def spot(who, n):
    x, y = SPIN[who](*TRAIL[n])
    return x * SIZE, y * SIZE


def scenery():
    turtle.setup(820, 820)
    turtle.speed(0)
    turtle.hideturtle()
    turtle.penup()
    for who in TEAM:
        for n in range(1, 15):
            turtle.goto(spot(who, n))
            turtle.dot(SIZE - 4, "gainsboro")
        for n in range(59, END):
            turtle.goto(spot(who, n))
            turtle.dot(SIZE - 4, ["pink", "light blue", "light yellow", "light green"][who - 1])


def show(who, n):
    progress[who] = n
    x, y = spot(who, n)
    pens[who].clear()
    pens[who].goto(x, y - 14)
    pens[who].write(TEAM[who][0], align="center", font=("Courier", 22, "bold"))


def walk(who, left, way=1):
    if left > 0:
        if progress[who] == END:
            way = -1
        show(who, progress[who] + way)
        walk(who, left - 1, way)


def turn(who):
    if input(f"Your go, player {who}. Hit l: ") != "l":
        return turn(who)
    word = choice(list(FACES))
    print(f"The die says {word} ({FACES[word]})")
    walk(who, FACES[word])
    for other in progress:
        if other != who and spot(other, progress[other]) == spot(who, progress[who]):
            print(f"Bad luck, player {other}: back you go")
            show(other, 0)
    if progress[who] == END:
        return who
    return turn(who if word == "six" else who % len(progress) + 1)


def crowd():
    n = input("Players today? ")
    return int(n) if n in ("2", "3", "4") else crowd()


scenery()
progress, pens = {}, {}
for who in range(1, crowd() + 1):
    pens[who] = turtle.Turtle(visible=False)
    pens[who].penup()
    pens[who].color(TEAM[who][1])
    show(who, 0)
champion = turn(1)
print("And the champion is player " + champion + "!")
turtle.done()
