import turtle
import random

def board():
    t = turtle.Turtle()
    t.speed(0)
    t.penup()
    t.goto(-300, -60)
    t.pendown()
    arm = 0
    while arm < 4:
        t.forward(240)
        t.right(90)
        t.forward(240)
        t.left(90)
        t.forward(120)
        t.left(90)
        arm = arm + 1
    t.hideturtle()

def piece(color, x, y, angle):
    t = turtle.Turtle()
    t.shape("circle")
    t.color(color)
    t.penup()
    t.goto(x, y)
    t.left(angle)
    return t

def play(number, t, steps):
    input("Player " + str(number) + " press l ")
    die = random.randint(1, 6)
    print("die:", die)
    while die > 0:
        t.forward(40)
        steps = steps + 1
        if steps % 14 == 3 or (steps % 14 == 1 and steps > 1):
            t.left(90)
        if steps % 14 == 9:
            t.right(90)
        die = die - 1
    return steps

board()
players = int(input("Players? "))
while players < 2 or players > 4:
    players = int(input("Must be 2-4. Players? "))
red = piece("red", -280, 80, 270)
blue = piece("blue", 280, -80, 90)
if players > 2:
    yellow = piece("yellow", -80, -280, 0)
if players > 3:
    green = piece("green", 80, 280, 180)
a = 0
b = 0
c = 0
d = 0
while a < 56 and b < 56 and c < 56 and d < 56:
    a = play(1, red, a)
    b = play(2, blue, b)
    if players > 2:
        c = play(3, yellow, c)
    if players > 3:
        d = play(4, green, d)
print("The end")
