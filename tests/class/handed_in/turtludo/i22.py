# TurtLudo, assignment 1
# Each piece remembers the squares it has walked, so going back is just undoing steps.
import random
import turtle

STARTS = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
COLORS = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
# squares where the track changes direction
SIGNS = {
    (-280, 80): (0, -40), (280, -80): (0, 40), (-80, -280): (40, 0), (80, 280): (-40, 0),
    (-280, 40): (0, -40), (-280, -40): (40, 0), (-40, -40): (0, -40),
    (-40, -280): (40, 0), (40, -280): (0, 40), (40, -40): (40, 0),
    (280, -40): (0, 40), (280, 40): (-40, 0), (40, 40): (0, 40),
    (40, 280): (-40, 0), (-40, 280): (0, -40), (-40, 40): (-40, 0),
}
DOORS = {1: (-280, 0), 2: (280, 0), 3: (0, -280), 4: (0, 280)}


def next_square(p):
    trail = trails[p]
    x, y = trail[-1]
    if (x, y) == DOORS[p] and trail.count((x, y)) == 2:
        dx, dy = -x // 7, -y // 7
    elif (x, y) in SIGNS:
        dx, dy = SIGNS[x, y]
    else:
        dx, dy = x - trail[-2][0], y - trail[-2][1]
    return x + dx, y + dy


def show(p):
    pieces[p].setposition(trails[p][-1])


def board():
    b = turtle.Turtle()
    b.speed(0)
    for line in range(-300, 301, 40):
        reach = 300 if abs(line) <= 60 else 60
        for a, z in (((line, reach), (line, -reach)), ((reach, line), (-reach, line))):
            b.up()
            b.setposition(a)
            b.down()
            b.setposition(z)
    for p in DOORS:
        b.up()
        b.setposition(DOORS[p])
        b.setheading(b.towards(0, 0))
        b.color(COLORS[p])
        b.width(6)
        b.down()
        b.forward(280)
        b.stamp()
    b.hideturtle()


board()
players = input("Players? ")
while players not in ("2", "3", "4"):
    players = input("That won't work, pick 2, 3 or 4. Players? ")
players = int(players)

pieces = {}
trails = {}
for p in range(1, players + 1):
    pieces[p] = turtle.Turtle()
    pieces[p].shape("turtle")
    pieces[p].color("black", COLORS[p])
    pieces[p].up()
    trails[p] = [STARTS[p]]
    show(p)

p = 1
while True:
    key = input("P" + str(p) + " - press l and Enter: ")
    if key != "l" and key != "L":
        print("Only l throws the dice.")
        continue
    dice = int(random.random() * 6) + 1
    print("P" + str(p), "got", dice)
    left = dice
    while left and trails[p][-1] != (0, 0):
        trails[p].append(next_square(p))
        show(p)
        left -= 1
    for back in range(left):
        trails[p].pop()
        show(p)
    if trails[p][-1] == (0, 0):
        break
    for q in trails:
        if q != p and trails[q][-1] == trails[p][-1]:
            trails[q] = [STARTS[q]]
            show(q)
            print("P" + str(q), "got eaten")
    if dice != 6:
        p = 1 if p == players else p + 1

message = "PLAYER " + str(p) + " WON"
print(message)
turtle.hideturtle()
turtle.penup()
turtle.goto(-180, 180)
turtle.write(message, align="center", font=("Courier", 18, "bold"))
turtle.done()
