import turtle
import random

S = 30  # smaller squares so it fits on my laptop
COLORS = ["red", "blue", "yellow", "green"]
QUARTERS = [0, 2, 1, 3]
GOAL = 63

pen = turtle.Turtle()
pen.hideturtle()
pen.speed(0)
pen.penup()


def square_of(player, steps):
    q = QUARTERS[player]
    if steps == 0:
        x, y = -7, 2
    elif steps > 56:
        x, y = steps - GOAL, 0
    else:
        extra, k = divmod(steps - 1, 14)
        q += extra
        if k < 2:
            x, y = -7, 1 - k
        elif k < 9:
            x, y = k - 9, -1
        else:
            x, y = -1, 7 - k
    for _ in range(q):
        x, y = -y, x
    return x * S, y * S


def tile(where, fill):
    pen.goto(where[0] - S / 2, where[1] - S / 2)
    pen.color("gray", fill)
    pen.pendown()
    pen.begin_fill()
    for _ in range(4):
        pen.forward(S)
        pen.left(90)
    pen.end_fill()
    pen.penup()


def place(player, steps):
    if stamps[player] is not None:
        pen.clearstamp(stamps[player])
    score[player] = steps
    pen.color("black", COLORS[player])
    pen.goto(square_of(player, steps))
    stamps[player] = pen.stamp()


for s in range(1, 57):
    tile(square_of(0, s), "white")
for p in range(4):
    for s in range(57, GOAL):
        tile(square_of(p, s), COLORS[p])
pen.shape("circle")

answer = input("How many players? ")
while answer not in ["2", "3", "4"]:
    answer = input("Only 2 to 4 can play. How many players? ")
count = int(answer)
score = [0] * count
stamps = [None] * count
for p in range(count):
    place(p, 0)

p = 0
while True:
    if input("Player %d (%s), type l to roll: " % (p + 1, COLORS[p])) != "l":
        continue
    roll = random.randrange(6) + 1
    print("You rolled a", roll)
    start = score[p]
    for i in range(1, roll + 1):
        place(p, min(start + i, 2 * GOAL - start - i))
    for other in range(count):
        if other != p and square_of(other, score[other]) == square_of(p, score[p]):
            print("Player", other + 1, "is knocked out to the start")
            place(other, 0)
    if score[p] == GOAL:
        break
    if roll < 6:
        p = (p + 1) % count
print("Player", p + 1, "wins!")
turtle.done()
