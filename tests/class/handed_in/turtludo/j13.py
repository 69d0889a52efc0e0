import turtle
import random

# board
pen = turtle.Turtle()
pen.speed(0)

def box(x, y, size, c):
    pen.penup()
    pen.goto(x - size / 2, y + size / 2)
    pen.setheading(0)
    pen.pendown()
    pen.color("black", c)
    pen.begin_fill()
    count = 0
    while count < 4:
        pen.forward(size)
        pen.right(90)
        count = count + 1
    pen.end_fill()

box(0, 0, 620, "white")
box(-180, 180, 160, "red")
n = 0
while n < 7:
    box(-280+40*n, 40, 40, "white")
    box(-280+40*n, -40, 40, "white")
    box(-280+40*n, 0, 40, "red")
    n = n + 1
box(-280, 0, 40, "white")
box(180, -180, 160, "blue")
n = 0
while n < 7:
    box(280-40*n, -40, 40, "white")
    box(280-40*n, 40, 40, "white")
    box(280-40*n, 0, 40, "blue")
    n = n + 1
box(280, 0, 40, "white")
box(-180, -180, 160, "yellow")
n = 0
while n < 7:
    box(-40, -280+40*n, 40, "white")
    box(40, -280+40*n, 40, "white")
    box(0, -280+40*n, 40, "yellow")
    n = n + 1
box(0, -280, 40, "white")
box(180, 180, 160, "green")
n = 0
while n < 7:
    box(40, 280-40*n, 40, "white")
    box(-40, 280-40*n, 40, "white")
    box(0, 280-40*n, 40, "green")
    n = n + 1
box(0, 280, 40, "white")
pen.hideturtle()

print("Wellcome to TurtLudo")
players = int(input("Enter number of players: "))
while players < 2 or players > 4:
    print("Wrong number, only 2 3 or 4")
    players = int(input("Enter number of players: "))

red = turtle.Turtle()
red.shape("turtle")
red.color("black", "red")
red.penup()
red.goto(-280, 80)
red.setheading(270)
redSteps = 0
blue = turtle.Turtle()
blue.shape("turtle")
blue.color("black", "blue")
blue.penup()
blue.goto(280, -80)
blue.setheading(90)
blueSteps = 0
yellow = turtle.Turtle()
yellow.shape("turtle")
yellow.color("black", "yellow")
yellow.penup()
yellow.goto(-80, -280)
yellow.setheading(0)
yellowSteps = 0
green = turtle.Turtle()
green.shape("turtle")
green.color("black", "green")
green.penup()
green.goto(80, 280)
green.setheading(180)
greenSteps = 0
if players == 2:
    yellow.hideturtle()
    green.hideturtle()
if players == 3:
    green.hideturtle()

def oneStep(who, steps):
    who.forward(40)
    if steps == 1 or steps == 7 or steps == 21 or steps == 35 or steps == 49:
        who.left(90)
    elif steps == 13 or steps == 15 or steps == 27 or steps == 29:
        who.right(90)
    elif steps == 41 or steps == 43 or steps == 55 or steps == 56:
        who.right(90)

turn = 1
winner = 0
while winner == 0:
    key = input("Player " + str(turn) + " press l to throw the dice ")
    while key != "l":
        key = input("press l please ")
    dice = random.randint(1, 6)
    print("The dice says", dice)
    left = dice
    if turn == 1:
        while left > 0 and redSteps < 63:
            redSteps = redSteps + 1
            oneStep(red, redSteps)
            left = left - 1
        if left > 0:
            print("Too much! going back")
            red.backward(left * 40)
            redSteps = redSteps - left
        if red.distance(blue) < 20:
            print("red eats blue")
            blue.goto(280, -80)
            blue.setheading(90)
            blueSteps = 0
        if red.distance(yellow) < 20:
            print("red eats yellow")
            yellow.goto(-80, -280)
            yellow.setheading(0)
            yellowSteps = 0
        if red.distance(green) < 20:
            print("red eats green")
            green.goto(80, 280)
            green.setheading(180)
            greenSteps = 0
        if redSteps == 63:
            winner = 1
    elif turn == 2:
        while left > 0 and blueSteps < 63:
            blueSteps = blueSteps + 1
            oneStep(blue, blueSteps)
            left = left - 1
        if left > 0:
            print("Too much! going back")
            blue.backward(left * 40)
            blueSteps = blueSteps - left
        if blue.distance(red) < 20:
            print("blue eats red")
            red.goto(-280, 80)
            red.setheading(270)
            redSteps = 0
        if blue.distance(yellow) < 20:
            print("blue eats yellow")
            yellow.goto(-80, -280)
            yellow.setheading(0)
            yellowSteps = 0
        if blue.distance(green) < 20:
            print("blue eats green")
            green.goto(80, 280)
            green.setheading(180)
            greenSteps = 0
        if blueSteps == 63:
            winner = 2
    elif turn == 3:
        while left > 0 and yellowSteps < 63:
            yellowSteps = yellowSteps + 1
            oneStep(yellow, yellowSteps)
            left = left - 1
        if left > 0:
            print("Too much! going back")
            yellow.backward(left * 40)
            yellowSteps = yellowSteps - left
        if yellow.distance(red) < 20:
            print("yellow eats red")
            red.goto(-280, 80)
            red.setheading(270)
            redSteps = 0
        if yellow.distance(blue) < 20:
            print("yellow eats blue")
            blue.goto(280, -80)
            blue.setheading(90)
            blueSteps = 0
        if yellow.distance(green) < 20:
            print("yellow eats green")
            green.goto(80, 280)
            green.setheading(180)
            greenSteps = 0
        if yellowSteps == 63:
            winner = 3
    elif turn == 4:
        while left > 0 and greenSteps < 63:
            greenSteps = greenSteps + 1
            oneStep(green, greenSteps)
            left = left - 1
        if left > 0:
            print("Too much! going back")
            green.backward(left * 40)
            greenSteps = greenSteps - left
        if green.distance(red) < 20:
            print("green eats red")
            red.goto(-280, 80)
            red.setheading(270)
            redSteps = 0
        if green.distance(blue) < 20:
            print("green eats blue")
            blue.goto(280, -80)
            blue.setheading(90)
            blueSteps = 0
        if green.distance(yellow) < 20:
            print("green eats yellow")
            yellow.goto(-80, -280)
            yellow.setheading(0)
            yellowSteps = 0
        if greenSteps == 63:
            winner = 4
    if dice != 6:
        turn = turn + 1
    if turn > players:
        turn = 1
print("The winner is player", winner)
turtle.done()
