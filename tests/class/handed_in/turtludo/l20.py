# Homework 1: TurtLudo
# the goal is the coloured tip of each arrow, right next to the middle
import turtle
import random

bob = turtle.Turtle()
bob.speed(0)

def box(x, y, paint):
    bob.up()
    bob.goto(x - 20, y - 20)
    bob.down()
    bob.color("black", paint)
    bob.begin_fill()
    bob.goto(x - 20, y + 20)
    bob.goto(x + 20, y + 20)
    bob.goto(x + 20, y - 20)
    bob.goto(x - 20, y - 20)
    bob.end_fill()

# red side
d = 40
while d <= 280:
    box(-d, 40, "white")
    box(-d, -40, "white")
    if d == 280:
        box(-d, 0, "white")
    else:
        box(-d, 0, "red")
    d = d + 40
box(-280, 80, "red")
# blue side
d = 40
while d <= 280:
    box(d, 40, "white")
    box(d, -40, "white")
    if d == 280:
        box(d, 0, "white")
    else:
        box(d, 0, "blue")
    d = d + 40
box(280, -80, "blue")
# yellow side
d = 40
while d <= 280:
    box(40, -d, "white")
    box(-40, -d, "white")
    if d == 280:
        box(0, -d, "white")
    else:
        box(0, -d, "yellow")
    d = d + 40
box(-80, -280, "yellow")
# green side
d = 40
while d <= 280:
    box(40, d, "white")
    box(-40, d, "white")
    if d == 280:
        box(0, d, "white")
    else:
        box(0, d, "green")
    d = d + 40
box(80, 280, "green")
bob.hideturtle()

def direction(square, first):
    angle = first
    if square > 3:
        angle = angle + 90
    if square > 9:
        angle = angle - 90
    if square > 15:
        angle = angle + 90
    if square > 17:
        angle = angle + 90
    if square > 23:
        angle = angle - 90
    if square > 29:
        angle = angle + 90
    if square > 31:
        angle = angle + 90
    if square > 37:
        angle = angle - 90
    if square > 43:
        angle = angle + 90
    if square > 45:
        angle = angle + 90
    if square > 51:
        angle = angle - 90
    if square > 57:
        angle = angle + 90
    if square > 58:
        angle = angle + 90
    return angle % 360

def walk(piece, score, roll, first):
    left_to_do = roll
    while left_to_do > 0 and score < 64:
        score = score + 1
        piece.setheading(direction(score, first))
        piece.forward(40)
        left_to_do = left_to_do - 1
    while left_to_do > 0:
        piece.back(40)
        score = score - 1
        left_to_do = left_to_do - 1
    return score

def same(one, other):
    if round(one.xcor()) == round(other.xcor()):
        if round(one.ycor()) == round(other.ycor()):
            return True
    return False

people = int(input("Enter the amount of players: "))
while people < 2 or people > 4:
    print("Sorry, this game is for 2, 3 or 4 people")
    people = int(input("Enter the amount of players: "))

red = turtle.Turtle(visible=False)
red.shape("circle")
red.color("black", "red")
red.up()
red.goto(-280, 80)
redScore = 0
if people >= 1:
    red.showturtle()
blue = turtle.Turtle(visible=False)
blue.shape("circle")
blue.color("black", "blue")
blue.up()
blue.goto(280, -80)
blueScore = 0
if people >= 2:
    blue.showturtle()
yellow = turtle.Turtle(visible=False)
yellow.shape("circle")
yellow.color("black", "yellow")
yellow.up()
yellow.goto(-80, -280)
yellowScore = 0
if people >= 3:
    yellow.showturtle()
green = turtle.Turtle(visible=False)
green.shape("circle")
green.color("black", "green")
green.up()
green.goto(80, 280)
greenScore = 0
if people >= 4:
    green.showturtle()

now = "red"
winner = "nobody"
while winner == "nobody":
    if now == "red" and winner == "nobody":
        typed = input("Player 1 (red), enter l to throw the dice: ")
        if typed == "l" or typed == "L":
            roll = random.randint(1, 6)
            print("The dice shows", roll)
            redScore = walk(red, redScore, roll, 270)
            if same(red, blue) == True:
                print("blue has to start over")
                blue.goto(280, -80)
                blueScore = 0
            if same(red, yellow) == True:
                print("yellow has to start over")
                yellow.goto(-80, -280)
                yellowScore = 0
            if same(red, green) == True:
                print("green has to start over")
                green.goto(80, 280)
                greenScore = 0
            if redScore == 64:
                winner = "1"
            elif roll == 6:
                print("Throw again")
            else:
                now = "blue"
    if now == "blue" and winner == "nobody":
        typed = input("Player 2 (blue), enter l to throw the dice: ")
        if typed == "l" or typed == "L":
            roll = random.randint(1, 6)
            print("The dice shows", roll)
            blueScore = walk(blue, blueScore, roll, 90)
            if same(blue, red) == True:
                print("red has to start over")
                red.goto(-280, 80)
                redScore = 0
            if same(blue, yellow) == True:
                print("yellow has to start over")
                yellow.goto(-80, -280)
                yellowScore = 0
            if same(blue, green) == True:
                print("green has to start over")
                green.goto(80, 280)
                greenScore = 0
            if blueScore == 64:
                winner = "2"
            elif roll == 6:
                print("Throw again")
            elif people == 2:
                now = "red"
            else:
                now = "yellow"
    if now == "yellow" and winner == "nobody":
        typed = input("Player 3 (yellow), enter l to throw the dice: ")
        if typed == "l" or typed == "L":
            roll = random.randint(1, 6)
            print("The dice shows", roll)
            yellowScore = walk(yellow, yellowScore, roll, 0)
            if same(yellow, red) == True:
                print("red has to start over")
                red.goto(-280, 80)
                redScore = 0
            if same(yellow, blue) == True:
                print("blue has to start over")
                blue.goto(280, -80)
                blueScore = 0
            if same(yellow, green) == True:
                print("green has to start over")
                green.goto(80, 280)
                greenScore = 0
            if yellowScore == 64:
                winner = "3"
            elif roll == 6:
                print("Throw again")
            elif people == 3:
                now = "red"
            else:
                now = "green"
    if now == "green" and winner == "nobody":
        typed = input("Player 4 (green), enter l to throw the dice: ")
        if typed == "l" or typed == "L":
            roll = random.randint(1, 6)
            print("The dice shows", roll)
            greenScore = walk(green, greenScore, roll, 180)
            if same(green, red) == True:
                print("red has to start over")
                red.goto(-280, 80)
                redScore = 0
            if same(green, blue) == True:
                print("blue has to start over")
                blue.goto(280, -80)
                blueScore = 0
            if same(green, yellow) == True:
                print("yellow has to start over")
                yellow.goto(-80, -280)
                yellowScore = 0
            if greenScore == 64:
                winner = "4"
            elif roll == 6:
                print("Throw again")
            else:
                now = "red"
print("Game over. The winner is player " + winner)
