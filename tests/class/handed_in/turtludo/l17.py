from turtle import *
import random

# board
speed(0)
hideturtle()
for row in range(-7, 8):
    for col in range(-7, 8):
        if -2 < row < 2 or -2 < col < 2:
            penup()
            goto(col * 40 - 20, row * 40 - 20)
            pendown()
            for side in range(4):
                forward(40)
                left(90)

players = int(input("Number of players: "))

colors = ["red", "blue", "yellow", "green"]
starts = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
facing = [270, 90, 0, 180]
while players < 2 or players > 4:
    print("2 to 4 please")
    players = int(input("Number of players: "))

pawns = []
walked = []
for i in range(players):
    p = Turtle()
    p.shape("turtle")
    p.color(colors[i])
    p.penup()
    p.goto(starts[i])
    p.setheading(facing[i])
    pawns.append(p)
    walked.append(0)


def step(i):
    pawns[i].forward(40)
    walked[i] = walked[i] + 1
    k = walked[i] % 14
    if k == 3 or (k == 1 and walked[i] > 1):
        pawns[i].left(90)
    if k == 9:
        pawns[i].right(90)


def check(i):
    pass


while True:
    for i in range(players):
        dice = 6
        while dice == 6:
            key = input("Player " + str(i + 1) + " press l: ")
            if key == "l":
                dice = random.randint(1, 6)
                print("dice:", dice)
                for n in range(dice):
                    step(i)
                check(i)
