import random
import turtle

LEGS = [(0,-1,3), (1,0,6), (0,-1,6), (1,0,2), (0,1,6), (1,0,6), (0,1,2),
        (-1,0,6), (0,1,6), (-1,0,2), (0,-1,6), (-1,0,6), (0,-1,1), (1,0,7)]
NAMES = ["red", "blue", "yellow", "green"]


def make_route(quarter_turns):
    x, y = -280, 80
    route = [(x, y)]
    for dx, dy, count in LEGS:
        for _ in range(count):
            x += 40 * dx
            y += 40 * dy
            route.append((x, y))
    for _ in range(quarter_turns):
        route = [(-b, a) for a, b in route]
    return route


def box(spot, fill):
    pen.penup()
    pen.goto(spot[0] - 20, spot[1] - 20)
    pen.pendown()
    pen.color("black", fill)
    pen.begin_fill()
    for _ in range(4):
        pen.forward(40)
        pen.left(90)
    pen.end_fill()


routes = [make_route(k) for k in (0, 2, 1, 3)]
pen = turtle.Turtle(visible=False)
pen.speed(0)
for spot in routes[0][1:57]:
    box(spot, "ivory")
for route, name in zip(routes, NAMES):
    for spot in route[59:65]:
        box(spot, name)
tokens = []
again = "y"
while again == "y":
    for old in tokens:
        old.hideturtle()
    answer = ""
    while answer not in ("2", "3", "4"):
        answer = input("How many players (2 to 4)? ").strip()
    tokens = []
    for p in range(int(answer)):
        token = turtle.Turtle("circle")
        token.fillcolor(NAMES[p])
        token.penup()
        token.goto(routes[p][0])
        tokens.append(token)
    at = [0] * len(tokens)
    p = 0
    while True:
        while input(f"Player {p + 1} ({NAMES[p]}), type l to roll: ") != "l":
            print("Just the letter l please.")
        roll = random.randint(1, 6)
        print(f"You rolled a {roll}.")
        trip = (list(range(at[p] + 1, 66)) + [64, 63, 62, 61, 60])[:roll]
        for cell in trip:
            tokens[p].goto(routes[p][cell])
        at[p] = trip[-1]
        if at[p] == 65:
            break
        for q in range(len(at)):
            if q != p and routes[q][at[q]] == routes[p][at[p]]:
                print(f"Player {q + 1} is knocked back to base.")
                at[q] = 0
                tokens[q].goto(routes[q][0])
        if roll != 6:
            p = (p + 1) % len(at)
    print(f"Player {p + 1} wins!")
    again = input("Play again? (y/n) ").lower()
