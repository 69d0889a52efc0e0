import turtle, random

X = [-7]*4 + [-6,-5,-4,-3,-2] + [-1]*7 + [0] + [1]*7 + [2,3,4,5,6] + [7]*3 + [6,5,4,3,2] + [1]*7 + [0] + [-1]*7 + [-2,-3,-4,-5,-6,-6,-5,-4,-3,-2,-1]
Y = [2,1,0] + [-1]*7 + [-2,-3,-4,-5,-6] + [-7]*3 + [-6,-5,-4,-3,-2] + [-1]*7 + [0] + [1]*7 + [2,3,4,5,6] + [7]*3 + [6,5,4,3,2] + [1]*6 + [0]*6
colors = ['red', 'blue', 'yellow', 'green']
shapes = ['turtle', 'circle', 'square', 'triangle']

def turn(p, x, y):
    return [(x, y), (-x, -y), (-y, x), (y, -x)][p]

def place(p, s):
    return turn(p, X[s] * 40, Y[s] * 40)

def box(p, x, y, w, color):
    turtle.up()
    turtle.goto(turn(p, x - w, y - w))
    turtle.down()
    turtle.color('black', color)
    turtle.begin_fill()
    for a, b in (1, -1), (1, 1), (-1, 1), (-1, -1):
        turtle.goto(turn(p, x + a * w, y + b * w))
    turtle.end_fill()

def board():
    turtle.tracer(False)
    for s in range(1, 57):
        box(0, X[s] * 40, Y[s] * 40, 20, 'white')
    for p in range(4):
        for s in range(56, 62):
            box(p, X[s] * 40, Y[s] * 40, 20, colors[p])
        box(p, -220, 180, 80, colors[p])
        turtle.up(); turtle.home(); turtle.begin_fill()
        turtle.goto(turn(p, -60, 60)); turtle.goto(turn(p, -60, -60)); turtle.end_fill()
    turtle.hideturtle()
    turtle.tracer(True)

def main():
    board()
    players = 0
    while players not in [2, 3, 4]:
        players = int(input('How many players? '))
    pieces = [turtle.Turtle(shapes[p]) for p in range(players)]
    steps = [0] * players
    for p, t in enumerate(pieces):
        t.up(); t.fillcolor(colors[p]); t.goto(place(p, 0))
    p = -1
    die = 0
    while 62 not in steps:
        if die != 6:
            p = (p + 1) % players
        while input("{}: type 'l' to roll ".format(colors[p])).lower() != 'l':
            pass
        die = random.randrange(1, 6)
        for s in range(steps[p] + 1, steps[p] + die + 1):
            steps[p] = min(s, 124 - s)
            pieces[p].goto(place(p, steps[p]))
        for q in range(players):
            if q != p and pieces[q].pos() == pieces[p].pos():
                steps[q] = 0
                pieces[q].goto(place(q, 0))
        print('@recreo', p + 1, die, steps[p], pieces[p].xcor(), pieces[p].ycor())
    print('Player', p + 1, colors[p], 'wins!!')
    print('@recreo winner', p + 1)
    turtle.done()

main()
