import turtle
import random

LEFT = [3, 15, 17, 29, 31, 43, 45, 56, 57]
RIGHT = [9, 23, 37, 51]
homex = [-280, 280, -80, 80]
homey = [80, -80, -280, 280]
facing = [270, 90, 0, 180]
paint = ["red", "blue", "yellow", "green"]
steps = [0, 0, 0, 0]
pawns = []

art = turtle.Turtle()
art.speed("fastest")
for who in range(4):
    for row in (-1, 0, 1):
        for col in range(1, 8):
            art.penup()
            art.home()
            art.setheading(facing[who] - 90)
            art.forward(col * 40 - 20)
            art.left(90)
            art.forward(row * 40 + 20)
            art.pendown()
            if row == 0 and col < 7:
                art.fillcolor(paint[who])
            else:
                art.fillcolor("white")
            art.begin_fill()
            for side in range(4):
                art.right(90)
                art.forward(40)
            art.end_fill()
art.hideturtle()

def send_home(i):
    steps[i] = 0
    pawns[i].goto(homex[i], homey[i])
    pawns[i].setheading(facing[i])

def walk(i, amount):
    for done in range(amount):
        if steps[i] == 63:
            print("too far!! going back")
            pawns[i].back(40 * (amount - done))
            steps[i] -= amount - done
            return
        pawns[i].forward(40)
        steps[i] += 1
        if steps[i] in LEFT:
            pawns[i].left(90)
        elif steps[i] in RIGHT:
            pawns[i].right(90)

people = int(input("players (2-4): "))
while people < 1 or people > 4:
    print("bad number")
    people = int(input("players (2-4): "))
for i in range(people):
    pawns.append(turtle.Turtle("turtle"))
    pawns[i].penup()
    pawns[i].fillcolor(paint[i])
    send_home(i)

now = 0
while True:
    key = input(paint[now] + "'s go, hit l: ")
    if key == "l":
        die = random.randint(1, 6)
        print("die ->", die)
        walk(now, die)
        for i in range(people):
            if i != now and pawns[i].distance(pawns[now]) < 1:
                print(paint[i], "got eaten")
                send_home(i)
        if steps[now] == 63:
            print("the winner is player", now + 1)
            break
        if die != 6:
            now = (now + 1) % people
turtle.exitonclick()
