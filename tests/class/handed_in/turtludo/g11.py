# ludo homework
from turtle import Turtle, Screen
from random import randint

win = Screen()
win.tracer(0)
pen = Turtle()
pen.ht()

def box(cx, cy, side, colour):
    pen.pu()
    pen.goto(cx - side / 2, cy - side / 2)
    pen.pd()
    pen.fillcolor(colour)
    pen.begin_fill()
    n = 0
    while n < 4:
        pen.fd(side)
        pen.lt(90)
        n += 1
    pen.end_fill()

def spot(who, n):
    if n <= 3: x, y = -7, 2 - n
    elif n <= 9: x, y = n - 10, -1
    elif n <= 15: x, y = -1, 8 - n
    elif n <= 17: x, y = n - 16, -7
    elif n <= 23: x, y = 1, n - 24
    elif n <= 29: x, y = n - 22, -1
    elif n <= 31: x, y = 7, n - 30
    elif n <= 37: x, y = 38 - n, 1
    elif n <= 43: x, y = 1, n - 36
    elif n <= 45: x, y = 44 - n, 7
    elif n <= 51: x, y = -1, 52 - n
    elif n <= 56: x, y = 50 - n, 1
    else: x, y = n - 63, 0
    if who == 1: x, y = -x, -y
    if who == 2: x, y = -y, x
    if who == 3: x, y = y, -x
    return 40 * x, 40 * y

colours = "red blue yellow green".split()
for who in range(4):
    for n in list(range(1, 15)) + list(range(57, 63)):
        box(*spot(who, n), 40, "white" if n < 15 else colours[who])
win.tracer(1)

people = input("How many of you are playing? ")
while people not in {"2", "3", "4"}:
    people = input("Sorry, 2 to 4 players only. How many? ")
people = int(people)
tokens = [Turtle("turtle") for i in range(people)]
for who in range(people):
    tokens[who].pu()
    tokens[who].color("black", colours[who])
    tokens[who].goto(spot(who, 0))
score = [0] * people

who = -1
roll = 0
while 63 not in score:
    if roll != 6:
        who = (who + 1) % people
    key = ""
    while key != "l":
        key = input("P%d (%s) - enter l to roll: " % (who + 1, colours[who]))
    roll = randint(1, 6)
    print("It's a", roll)
    way = 1
    for step in range(roll):
        if score[who] + way > 63:
            way = -1
        score[who] += way
        tokens[who].goto(spot(who, score[who]))
    other = 0
    while other < who:
        if spot(other, score[other]) == spot(who, score[who]):
            print("P%d has to start over" % (other + 1))
            score[other] = 0
            tokens[other].goto(spot(other, 0))
        other += 1
print("GAME OVER. Player", who + 1, "wins")
win.mainloop()
