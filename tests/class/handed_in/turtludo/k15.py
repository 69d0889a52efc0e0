import turtle
import random

# drawing the board
bob = turtle.Turtle()
bob.speed(0)

def box(x, y, c):
    bob.penup()
    bob.goto(x, y)
    bob.setheading(0)
    bob.backward(20)
    bob.left(90)
    bob.backward(20)
    bob.pendown()
    bob.fillcolor(c)
    bob.begin_fill()
    s = 0
    while s != 4:
        bob.forward(40)
        bob.right(90)
        s = s + 1
    bob.end_fill()

# red side
n = 40
while n < 320:
    box(-n,40, "white")
    box(-n,0, "red")
    box(-n,-40, "white")
    n = n + 40
box(-280,0, "white")
# blue side
n = 40
while n < 320:
    box(n,40, "white")
    box(n,0, "blue")
    box(n,-40, "white")
    n = n + 40
box(280,0, "white")
# yellow side
n = 40
while n < 320:
    box(40,-n, "white")
    box(0,-n, "yellow")
    box(-40,-n, "white")
    n = n + 40
box(0,-280, "white")
# green side
n = 40
while n < 320:
    box(40,n, "white")
    box(0,n, "green")
    box(-40,n, "white")
    n = n + 40
box(0,280, "white")
bob.hideturtle()

red = turtle.Turtle()
red.shape("circle")
red.color("black", "red")
red.penup()
red.goto(-280, 80)
red_x = -280
red_y = 80
red_gate = 0

def move_red(roll):
    global red_x, red_y, red_gate
    way = 1
    while roll > 0:
        if red_gate == 2:
            if red_x == 0 and red_y == 0:
                way = -1
            red_x = red_x + 40 * way
            red_y = red_y + 0 * way
        else:
            if red_y == 280 and red_x != -40:
                red_x = red_x - 40
            elif red_y == -280 and red_x != 40:
                red_x = red_x + 40
            elif red_x == 280 and red_y != 40:
                red_y = red_y + 40
            elif red_x == -280 and red_y != -40:
                red_y = red_y - 40
            elif red_y == 40 and red_x != 40:
                red_x = red_x - 40
            elif red_y == -40 and red_x != -40:
                red_x = red_x + 40
            elif red_x == 40:
                red_y = red_y + 40
            else:
                red_y = red_y - 40
            # the second time at the gate it goes in
            if red_x == -280 and red_y == 0:
                red_gate = red_gate + 1
        red.goto(red_x, red_y)
        roll = roll - 1

blue = turtle.Turtle()
blue.shape("circle")
blue.color("black", "blue")
blue.penup()
blue.goto(280, -80)
blue_x = 280
blue_y = -80
blue_gate = 0

def move_blue(roll):
    global blue_x, blue_y, blue_gate
    way = 1
    while roll > 0:
        if blue_gate == 2:
            if blue_x == 0 and blue_y == 0:
                way = -1
            blue_x = blue_x + -40 * way
            blue_y = blue_y + 0 * way
        else:
            if blue_y == 280 and blue_x != -40:
                blue_x = blue_x - 40
            elif blue_y == -280 and blue_x != 40:
                blue_x = blue_x + 40
            elif blue_x == 280 and blue_y != 40:
                blue_y = blue_y + 40
            elif blue_x == -280 and blue_y != -40:
                blue_y = blue_y - 40
            elif blue_y == 40 and blue_x != 40:
                blue_x = blue_x - 40
            elif blue_y == -40 and blue_x != -40:
                blue_x = blue_x + 40
            elif blue_x == 40:
                blue_y = blue_y + 40
            else:
                blue_y = blue_y - 40
            # the second time at the gate it goes in
            if blue_x == 280 and blue_y == 0:
                blue_gate = blue_gate + 1
        blue.goto(blue_x, blue_y)
        roll = roll - 1

yellow = turtle.Turtle()
yellow.shape("circle")
yellow.color("black", "yellow")
yellow.penup()
yellow.goto(-80, -280)
yellow_x = -80
yellow_y = -280
yellow_gate = 0

def move_yellow(roll):
    global yellow_x, yellow_y, yellow_gate
    way = 1
    while roll > 0:
        if yellow_gate == 2:
            if yellow_x == 0 and yellow_y == 0:
                way = -1
            yellow_x = yellow_x + 0 * way
            yellow_y = yellow_y + 40 * way
        else:
            if yellow_y == 280 and yellow_x != -40:
                yellow_x = yellow_x - 40
            elif yellow_y == -280 and yellow_x != 40:
                yellow_x = yellow_x + 40
            elif yellow_x == 280 and yellow_y != 40:
                yellow_y = yellow_y + 40
            elif yellow_x == -280 and yellow_y != -40:
                yellow_y = yellow_y - 40
            elif yellow_y == 40 and yellow_x != 40:
                yellow_x = yellow_x - 40
            elif yellow_y == -40 and yellow_x != -40:
                yellow_x = yellow_x + 40
            elif yellow_x == 40:
                yellow_y = yellow_y + 40
            else:
                yellow_y = yellow_y - 40
            # the second time at the gate it goes in
            if yellow_x == 0 and yellow_y == -280:
                yellow_gate = yellow_gate + 1
        yellow.goto(yellow_x, yellow_y)
        roll = roll - 1

green = turtle.Turtle()
green.shape("circle")
green.color("black", "green")
green.penup()
green.goto(80, 280)
green_x = 80
green_y = 280
green_gate = 0

def move_green(roll):
    global green_x, green_y, green_gate
    way = 1
    while roll > 0:
        if green_gate == 2:
            if green_x == 0 and green_y == 0:
                way = -1
            green_x = green_x + 0 * way
            green_y = green_y + -40 * way
        else:
            if green_y == 280 and green_x != -40:
                green_x = green_x - 40
            elif green_y == -280 and green_x != 40:
                green_x = green_x + 40
            elif green_x == 280 and green_y != 40:
                green_y = green_y + 40
            elif green_x == -280 and green_y != -40:
                green_y = green_y - 40
            elif green_y == 40 and green_x != 40:
                green_x = green_x - 40
            elif green_y == -40 and green_x != -40:
                green_x = green_x + 40
            elif green_x == 40:
                green_y = green_y + 40
            else:
                green_y = green_y - 40
            # the second time at the gate it goes in
            if green_x == 0 and green_y == 280:
                green_gate = green_gate + 1
        green.goto(green_x, green_y)
        roll = roll - 1

players = int(input("Enter number of players: "))
while players > 4 or players < 2:
    if players > 4:
        print("Too many players")
    if players < 2:
        print("Not enough players")
    players = int(input("Enter number of players: "))
if players == 2:
    yellow.hideturtle()
    green.hideturtle()
if players == 3:
    green.hideturtle()

who = 1
playing = True
while playing:
    key = input("Player " + str(who) + " press l to throw the dice: ")
    if key == "l":
        roll = random.randint(1, 6)
        print("The dice says " + str(roll))
        if who == 1:
            move_red(roll)
            x = red_x
            y = red_y
        if who == 2:
            move_blue(roll)
            x = blue_x
            y = blue_y
        if who == 3:
            move_yellow(roll)
            x = yellow_x
            y = yellow_y
        if who == 4:
            move_green(roll)
            x = green_x
            y = green_y
        if who != 1 and x == red_x and y == red_y:
            print("Oh no, red has to start over")
            red_x = -280
            red_y = 80
            red_gate = 0
            red.goto(-280, 80)
        if who != 2 and x == blue_x and y == blue_y:
            print("Oh no, blue has to start over")
            blue_x = 280
            blue_y = -80
            blue_gate = 0
            blue.goto(280, -80)
        if who != 3 and x == yellow_x and y == yellow_y:
            print("Oh no, yellow has to start over")
            yellow_x = -80
            yellow_y = -280
            yellow_gate = 0
            yellow.goto(-80, -280)
        if who != 4 and x == green_x and y == green_y:
            print("Oh no, green has to start over")
            green_x = 80
            green_y = 280
            green_gate = 0
            green.goto(80, 280)
        if x == 0 and y == 0:
            print("The winner is player " + str(who))
            playing = False
        if roll != 6:
            who = who + 1
        if who > players:
            who = 1
    else:
        print("That is not l")
