import turtle
import random

# we used 30 for the squares because 40 did not fit on the laptop
pen = turtle.Turtle()
pen.speed(0)
pen.hideturtle()

def box(x, y, c):
    pen.penup()
    pen.goto(x * 30 - 15, y * 30 - 15)
    pen.pendown()
    pen.fillcolor(c)
    pen.begin_fill()
    for i in range(4):
        pen.forward(30)
        pen.left(90)
    pen.end_fill()

for a in range(-7, 8):
    for b in range(-1, 2):
        box(a, b, "white")
        box(b, a, "white")
for a in range(1, 7):
    box(-a, 0, "pink")
    box(a, 0, "lightblue")
    box(0, -a, "lightyellow")
    box(0, a, "lightgreen")

def makePiece(c):
    t = turtle.Turtle()
    t.shape("turtle")
    t.color(c)
    t.penup()
    return t

def home1():
    global s1
    s1 = 0
    t1.goto(-210, 60)
    t1.setheading(270)
def home2():
    global s2
    s2 = 0
    t2.goto(210, -60)
    t2.setheading(90)
def home3():
    global s3
    s3 = 0
    t3.goto(-60, -210)
    t3.setheading(0)
def home4():
    global s4
    s4 = 0
    t4.goto(60, 210)
    t4.setheading(180)

def walk(t, s):
    global roll
    key = input("type l to roll ")
    while key != "l":
        key = input("type l to roll ")
    roll = random.randint(1, 6)
    print("You rolled a", roll)
    for i in range(roll):
        if s >= 65:
            t.backward(30)
        else:
            t.forward(30)
        s = s + 1
        if s in [3, 15, 17, 29, 31, 43, 45, 57, 58]:
            t.left(90)
        if s in [9, 23, 37, 51]:
            t.right(90)
    if s > 65:
        print("Too far!")
        s = 65 - (s - 65)
    if t != t1 and t.distance(t1) < 1:
        print("Red got knocked out")
        home1()
    if t != t2 and t.distance(t2) < 1:
        print("Blue got knocked out")
        home2()
    if t != t3 and t.distance(t3) < 1:
        print("Yellow got knocked out")
        home3()
    if t != t4 and t.distance(t4) < 1:
        print("Green got knocked out")
        home4()
    return s

players = 0
while players < 2 or players > 4:
    answer = input("How many players? (2 to 4) ")
    if answer.isdigit():
        players = int(answer)

t1 = makePiece("red")
t2 = makePiece("blue")
t3 = makePiece("yellow")
t4 = makePiece("green")
home1()
home2()
home3()
home4()
if players == 2:
    t3.hideturtle()
    t4.hideturtle()
if players == 3:
    t4.hideturtle()

while True:
    roll = 6
    while roll == 6:
        print("PLAYER 1")
        s1 = walk(t1, s1)
        if s1 == 65:
            print("Player 1 wins")
            quit()
    roll = 6
    while roll == 6:
        print("PLAYER 2")
        s2 = walk(t2, s2)
        if s2 == 65:
            print("Player 2 wins")
            quit()
    roll = 6
    while roll == 6 and players > 2:
        print("PLAYER 3")
        s3 = walk(t3, s3)
        if s3 == 65:
            print("Player 3 wins")
            quit()
    roll = 6
    while roll == 6 and players > 3:
        print("PLAYER 4")
        s4 = walk(t4, s4)
        if s4 == 65:
            print("Player 4 wins")
            quit()
