"""TurtLudo - press L in the window to roll. Daniel Okafor"""
import random
import turtle

NAMES = ["Red", "Blue", "Yellow", "Green"]
SHAPES = ["turtle", "circle", "square", "triangle"]
STARTS = [(-280, 80, 3), (280, -80, 1), (-80, -280, 0), (80, 280, 2)]
COMPASS = [(40, 0), (0, 40), (-40, 0), (0, -40)]
# (squares to walk, then turn left +1 / right -1)
LEGS = [(3, 1), (6, -1), (6, 1), (2, 1), (6, -1), (6, 1), (2, 1), (6, -1), (6, 1), (2, 1), (6, -1),
        (5, 1), (1, 1), (5, 0)]


def make_track(x, y, facing):
    track = [(x, y)]
    for length, bend in LEGS:
        for _ in range(length):
            x += COMPASS[facing][0]
            y += COMPASS[facing][1]
            track.append((x, y))
        facing = (facing + bend) % 4
    return track


tracks = [make_track(*s) for s in STARTS]
screen = turtle.Screen()
screen.setup(620, 620)
screen.bgcolor("beige")

count = None
while count not in (2, 3, 4):
    count = screen.numinput("TurtLudo", "How many players (2, 3 or 4)?")
count = int(count)

screen.tracer(0)
pen = turtle.Turtle(visible=False)
pen.penup()
pen.shape("square")
pen.shapesize(2)
for who, track in enumerate(tracks):
    for step, spot in enumerate(track):
        pen.color("black", "white" if 1 <= step <= 56 else NAMES[who].lower())
        pen.goto(spot)
        pen.stamp()
screen.tracer(1)

label = turtle.Turtle(visible=False)
label.penup()
label.goto(-180, 220)

pieces = []
for who in range(count):
    t = turtle.Turtle(shape=SHAPES[who])
    t.penup()
    t.fillcolor(NAMES[who].lower())
    t.setposition(tracks[who][0])
    pieces.append(t)

state = {"turn": 0, "steps": [0] * count, "busy": False}


def say(text):
    label.clear()
    label.write(text, align="center", font=("Arial", 11, "bold"))


def roll():
    if state["busy"]:
        return
    state["busy"] = True
    me, steps = state["turn"], state["steps"]
    die = random.randint(1, 6)
    for s in range(steps[me] + 1, steps[me] + die + 1):
        steps[me] = s if s <= 62 else 124 - s
        spot = tracks[me][steps[me]]
        pieces[me].setheading(pieces[me].towards(spot))
        pieces[me].setposition(spot)
    for other in range(count):
        if other != me and tracks[other][steps[other]] == spot:
            steps[other] = 0
            pieces[other].setposition(tracks[other][0])
    if steps[me] == 62:
        say(f"Player {me + 1} ({NAMES[me]}) is the winner!")
        return
    if die != 6:
        state["turn"] = (me + 1) % count
    say(f"{NAMES[me]} rolled {die}.\n{NAMES[state['turn']]} to play (L)")
    state["busy"] = False


say("Red to play (L)")
screen.onkey(roll, "l")
screen.onkey(roll, "L")
screen.listen()
screen.mainloop()
