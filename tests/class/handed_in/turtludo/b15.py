import turtle
import random

def box(x, y, c):
    g.penup()
    g.setposition(x - 20, y + 20)
    g.pendown()
    g.fillcolor(c)
    g.begin_fill()
    n = 0
    while n < 4:
        g.forward(40)
        g.right(90)
        n += 1
    g.end_fill()

def trace(x, y, h):
    scout = turtle.Turtle()
    scout.hideturtle()
    scout.speed(0)
    scout.penup()
    scout.goto(x, y)
    scout.setheading(h)
    out = [(x, y)]
    for n in range(1, 64):
        scout.forward(40)
        out.append((round(scout.xcor()), round(scout.ycor())))
        if n in (9, 23, 37, 51):
            scout.right(90)
        elif n in (3, 15, 17, 29, 31, 43, 45, 56, 57):
            scout.left(90)
    return out

g = turtle.Turtle()
g.speed(0)
g.hideturtle()
names = ["red", "blue", "yellow", "green"]
paths = [trace(-280, 80, 270), trace(280, -80, 90), trace(-80, -280, 0), trace(80, 280, 180)]
for p in range(4):
    for n in range(1, 15):
        box(*paths[p][n], "white")
    for n in range(57, 63):
        box(*paths[p][n], names[p])

count = int(input("Enter number of players: "))
while count < 2 or count > 4:
    count = int(input("Invalid. Enter number of players: "))
tokens = [turtle.Turtle("circle") for p in range(count)]
score = [0] * count
for p in range(count):
    tokens[p].color("black", names[p])
    tokens[p].penup()
    tokens[p].goto(paths[p][0])

p = 0
while True:
    key = input(names[p].upper() + " - press l: ")
    if key != "l":
        continue
    dice = random.randint(0, 6)
    print("Dice shows", dice)
    for n in range(score[p] + 1, score[p] + dice + 1):
        score[p] = 63 - abs(n - 63)
        tokens[p].goto(paths[p][score[p]])
    for e in range(count):
        if e != p and paths[e][score[e]] == paths[p][score[p]]:
            score[e] = 0
            tokens[e].goto(paths[e][0])
            print(names[e], "was kicked out")
    print("Scoreboard:", score)
    if score[p] == 63:
        break
    if dice != 6:
        p = (p + 1) % count
print("GAME OVER - the winner is player", p + 1)
