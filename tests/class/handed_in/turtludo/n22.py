# TurtLudo. The rules are a generator that reports events; the screen just listens.
# Pieces are their own player numbers, written on the board in colour.
import itertools
import random
import turtle

INK = {1: "red", 2: "blue", 3: "gold", 4: "green"}
WASH = {1: "misty rose", 2: "light cyan", 3: "lemon chiffon", 4: "honeydew"}
SPIN = {1: lambda x, y: (x, y), 2: lambda x, y: (-x, -y),
        3: lambda x, y: (-y, x), 4: lambda x, y: (y, -x)}
ARM = [(-7, 1), (-7, 0), *((x, -1) for x in range(-7, 0)), *((-1, -y) for y in range(2, 7))]
LAP = [SPIN[p](*c) for p in (1, 3, 2, 4) for c in ARM]
RED_WAY = [(-7, 2), *LAP, (-7, 1), *((x, 0) for x in range(-7, 1))]
WAY = {p: [SPIN[p](40 * x, 40 * y) for x, y in RED_WAY] for p in INK}
END = len(RED_WAY) - 1


def story(crowd):
    at = dict.fromkeys(crowd, 0)
    for p in crowd:
        yield "show", p, 0
    for p in itertools.cycle(crowd):
        pips = 6
        while pips == 6:
            yield "ask", p, None
            pips = random.choice(range(1, 7))
            yield "rolled", p, pips
            there_and_back = [*range(at[p] + 1, END + 1), *range(END - 1, 0, -1)]
            for at[p] in there_and_back[:pips]:
                yield "show", p, at[p]
            if at[p] == END:
                yield "won", p, None
                return
            for q in crowd:
                if q != p and WAY[q][at[q]] == WAY[p][at[p]]:
                    at[q] = 0
                    yield "bumped", q, p
                    yield "show", q, 0


def quiet_pen(colour):
    pen = turtle.Turtle(visible=False)
    pen.penup()
    pen.color(colour)
    return pen


def show(p, index):
    x, y = WAY[p][index]
    pens[p].clear()
    pens[p].goto(x, y - 14)
    pens[p].write(p, align="center", font=("Arial", 20, "bold"))


def ask(p, _):
    while input(f"[P{p}] your throw (l) >> ").strip().lower() != "l":
        print("     just the letter l, please")


REACT = {"show": show, "ask": ask,
         "rolled": lambda p, n: print(f"     die: {'o' * n} ({n})"),
         "bumped": lambda q, p: print(f"     bonk! P{p} sends P{q} back to base"),
         "won": lambda p, _: print(f"*** Player {p} is the champion ***")}

turtle.tracer(0)
floor = quiet_pen("black")
floor.shape("square")
floor.shapesize(2)
for p, way in WAY.items():
    for i in [*range(15), *range(59, END + 1)]:
        floor.color("black", "white" if 0 < i < 15 or i == END else WASH[p])
        floor.goto(way[i])
        floor.stamp()
turtle.tracer(1)

answer = None
while answer not in {"2", "3", "4"}:
    answer = input("How many players at the table (2, 3 or 4)? ").strip()
pens = {p: quiet_pen(INK[p]) for p in range(1, int(answer) + 1)}
for kind, who, detail in story(list(pens)):
    REACT[kind](who, detail)
turtle.exitonclick()
