"""TurtLudo, everything happens inside the turtle window."""
import random
import turtle

NAMES = "Red Blue Yellow Green".split()
RED_CORNERS = [(-7, 2), (-7, -1), (-1, -1), (-1, -7), (1, -7), (1, -1), (7, -1), (7, 1),
               (1, 1), (1, 7), (-1, 7), (-1, 1), (-7, 1), (-7, 0), (0, 0)]
win = turtle.Screen()
win.setup(720, 760)


def sign(v):
    return (v > 0) - (v < 0)


def route(who):
    cells = [RED_CORNERS[0]]
    for corner in RED_CORNERS[1:]:
        while cells[-1] != corner:
            x, y = cells[-1]
            cells.append((x + sign(corner[0] - x), y + sign(corner[1] - y)))
    c, s = [(40, 0), (-40, 0), (0, 40), (0, -40)][who]
    return [(x * c - y * s, x * s + y * c) for x, y in cells]


def helper(shape):
    h = turtle.Turtle(shape, visible=False)
    h.speed("fastest")
    h.penup()
    return h


def say(text):
    banner.clear()
    banner.write(text, align="center", font=("Courier", 14, "bold"))
    print(text)


def put(who, index):
    at[who] = index
    if marks[who] is not None:
        stamper.clearstamp(marks[who])
    stamper.color("black", NAMES[who].lower())
    stamper.goto(routes[who][index])
    marks[who] = stamper.stamp()


routes = [route(w) for w in range(4)]
last = len(routes[0]) - 1
floor, stamper, banner = helper("square"), helper("circle"), helper("classic")
banner.goto(0, 325)
floor.shapesize(2)
for w in range(4):
    for k in list(range(1, 15)) + list(range(last - 6, last)):
        floor.color("black", "white" if k < 15 else NAMES[w].lower())
        floor.goto(routes[w][k])
        floor.stamp()

players = None
while players not in (2, 3, 4):
    players = win.numinput("Setup", "How many players?", minval=2, maxval=4)
players = int(players)
at = [0] * players
marks = [None] * players
for w in range(players):
    put(w, 0)

now = 0
while True:
    answer = win.textinput(NAMES[now], "Player {}: type l to roll".format(now + 1))
    if answer is None or answer.strip().lower() != "l":
        continue
    roll = random.randrange(6) + 1
    say("{} rolls {}".format(NAMES[now], roll))
    start = at[now]
    for k in range(start + 1, start + roll + 1):
        put(now, k if k <= last else last - (k - last))
    if at[now] == last:
        say("Player {} ({}) wins".format(now + 1, NAMES[now]))
        break
    for w in range(players):
        if w != now and routes[w][at[w]] == routes[now][at[now]]:
            say(NAMES[w] + " has to start over")
            put(w, 0)
    now = now if roll == 6 else (now + 1) % players
win.exitonclick()
