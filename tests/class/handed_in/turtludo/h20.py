from turtle import *
import random

def square(x, y, paint):
    penup()
    goto(x, y)
    pendown()
    color("black", paint)
    begin_fill()
    forward(40)
    left(90)
    forward(40)
    left(90)
    forward(40)
    left(90)
    forward(40)
    left(90)
    end_fill()

speed(0)
hideturtle()
a = -300
while a < 300:
    square(a, 20, "white")
    square(a, -60, "white")
    square(20, a, "white")
    square(-60, a, "white")
    if a < -20:
        square(a, -20, "red")
        square(-20, a, "yellow")
    if a > -20:
        square(a, -20, "blue")
        square(-20, a, "green")
    a = a + 40

def token(paint, x, y):
    t = Turtle()
    t.shape("circle")
    t.color("black", paint)
    t.penup()
    t.goto(x, y)

print("welcome to turtludo (beta)")
people = int(input("people playing: "))
while people < 2 or people > 4:
    print("needs to be 2, 3 or 4")
    people = int(input("people playing: "))
token("red", -280, 80)
token("blue", 280, -80)
if people > 2:
    token("yellow", -80, -280)
if people > 3:
    token("green", 80, 280)

score = [0, 0, 0, 0]
who = 0
over = False
while not over:
    key = input("player " + str(who + 1) + " hit l: ")
    if key == "l":
        die = random.randint(1, 6)
        score[who] = score[who] + die
        print("die:", die, " squares so far:", score[who])
        if score[who] >= 63:
            print("player", who + 1, "won")
            over = True
        who = who + 1
        if who == people:
            who = 0
done()
