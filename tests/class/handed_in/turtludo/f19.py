from turtle import *
from random import randrange

def square(x, y, size, shade):
    penup()
    goto(x, y)
    pendown()
    color("black", shade)
    begin_fill()
    n = 0
    while n < 4:
        forward(size)
        left(90)
        n += 1
    end_fill()

def token(shade, x, y, angle):
    t = Turtle()
    t.shape("circle")
    t.color("black", shade)
    t.penup()
    t.goto(x, y)
    t.setheading(angle)
    return t

speed(0)
square(-300, 60, 240, "pink")
square(60, -300, 240, "lightblue")
square(-300, -300, 240, "khaki")
square(60, 60, 240, "lightgreen")
a = -300
while a < 300:
    b = -60
    while b < 60:
        square(a, b, 40, "white")
        square(b, a, 40, "white")
        b += 40
    a += 40
hideturtle()

people = int(input("players: "))
one = token("red", -280, 80, 270)
two = token("blue", 280, -80, 90)
if people > 2:
    three = token("yellow", -80, -280, 0)
if people > 3:
    four = token("green", 80, 280, 180)

rounds = 0
while rounds < 10:
    input("player 1 press l ")
    d = randrange(1, 7)
    print("got", d)
    one.forward(40 * d)
    input("player 2 press l ")
    d = randrange(1, 7)
    print("got", d)
    two.forward(40 * d)
    if people > 2:
        input("player 3 press l ")
        d = randrange(1, 7)
        print("got", d)
        three.forward(40 * d)
    if people > 3:
        input("player 4 press l ")
        d = randrange(1, 7)
        print("got", d)
        four.forward(40 * d)
    rounds += 1
print("thanks for playing")
