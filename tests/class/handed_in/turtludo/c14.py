"""TurtLudo - homework 1"""
import random
import turtle
from turtle import Vec2D

CELL = 36
TEAMS = [("Red", 0), ("Blue", 180), ("Yellow", 90), ("Green", 270)]
LEGS = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2),
        (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 5), (0, -1, 1), (1, 0, 6)]


def square_of(team, steps):
    v = Vec2D(-7, 2)
    for dx, dy, length in LEGS:
        used = min(steps, length)
        v = v + Vec2D(dx * used, dy * used)
        steps -= used
    v = v.rotate(TEAMS[team][1])
    return round(v[0]) * CELL, round(v[1]) * CELL


def draw_board():
    turtle.tracer(False)
    turtle.hideturtle()
    for team in range(4):
        for s in range(63):
            x, y = square_of(team, s)
            turtle.penup()
            turtle.goto(x - CELL / 2, y - CELL / 2)
            turtle.pendown()
            turtle.fillcolor("white" if 1 <= s <= 56 else TEAMS[team][0].lower())
            turtle.begin_fill()
            for side in range(4):
                turtle.forward(CELL)
                turtle.left(90)
            turtle.end_fill()
    turtle.tracer(True)


def show(team):
    marker.goto(square_of(team, score[team]))
    if team in stamps:
        marker.clearstamp(stamps[team])
    marker.color("black", TEAMS[team][0].lower())
    stamps[team] = marker.stamp()


def play():
    count = input("Number of players: ")
    while count not in ("2", "3", "4"):
        count = input("Please enter 2, 3 or 4: ")
    for team in range(int(count)):
        score.append(0)
        show(team)
    team = 0
    while True:
        while input(TEAMS[team][0] + "'s go. Hit l then Enter: ").lower() != "l":
            print("Wrong key")
        die = random.randint(1, 6)
        print("The die shows", die)
        direction = 1
        for step in range(die):
            score[team] += direction
            show(team)
            if score[team] == 63:
                direction = -1
        if score[team] == 63:
            return team + 1
        for rival in range(len(score)):
            if rival != team and square_of(rival, score[rival]) == square_of(team, score[team]):
                print(TEAMS[rival][0], "got knocked out and restarts")
                score[rival] = 0
                show(rival)
        if die == 6:
            print("Bonus roll!")
        else:
            team = (team + 1) % len(score)


draw_board()
marker = turtle.Turtle("circle", visible=False)
marker.penup()
marker.speed(0)
again = "y"
while again == "y":
    score, stamps = [], {}
    marker.clearstamps()
    print("The winner is player", play())
    again = input("Play again? (y/n) ")
