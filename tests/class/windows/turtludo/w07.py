import turtle, random, msvcrt, os
from datetime import datetime

random.seed(datetime.now().microsecond)
os.system("color 0a")
COLORS = ("red", "blue", "yellow", "green")
TURN = (1, -1, 1j, -1j)
quarter = [-7+1j, -7] + [x-1j for x in range(-7, 0)] + [-1-y*1j for y in range(2, 7)]
way = [-7+2j] + [c*r for r in (1, 1j, -1, -1j) for c in quarter] + list(range(-6, 1))

def xy(player, step):
    z = way[step] * TURN[player] * 40
    return int(z.real), int(z.imag)

def board():
    pen = turtle.Turtle("square", visible=False)
    pen.speed(0)
    pen.penup()
    pen.shapesize(2, 2)
    for p in range(4):
        for s in [*range(1, 15), *range(57, 63)]:
            pen.color("gray", COLORS[p] if s > 56 else "white")
            pen.goto(xy(p, s))
            pen.stamp()

def ask_players():
    while True:
        print("How many players (2-4)? ", end="", flush=True)
        k = msvcrt.getwche()
        print()
        if k in "234":
            return int(k)
        print("Not allowed.")

def play(n):
    tokens = [turtle.Turtle("circle") for _ in range(n)]
    steps = [0] * n
    for p, t in enumerate(tokens):
        t.penup()
        t.color("black", COLORS[p])
        t.goto(xy(p, 0))
    p = 0
    while True:
        print("Player", p + 1, "press L to roll")
        while msvcrt.getch().lower() != b"l":
            pass
        roll = random.randint(1, 6)
        print("You rolled", roll)
        for s in range(steps[p] + 1, steps[p] + roll + 1):
            steps[p] = min(s, 126 - s)
            tokens[p].goto(xy(p, steps[p]))
        if steps[p] == 63:
            return p + 1
        for q in range(n):
            if q != p and xy(q, steps[q]) == xy(p, steps[p]):
                print("Player", q + 1, "goes back home")
                steps[q] = 0
                tokens[q].goto(xy(q, 0))
        if roll != 6:
            p = (p + 1) % n

print("TurtLudo -", datetime.now().strftime("%#d/%#m/%Y %H:%M"))
board()
print("Player", play(ask_players()), "wins!")
os.system("timeout /t 3 >nul")
