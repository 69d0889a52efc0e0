# ludo homework
import turtle
import random

s = turtle.Screen()
s.tracer(0)
b = turtle.Turtle()
b.hideturtle()
size = 35

def box(x, y, c):
    b.penup()
    b.goto(x*size - size/2, y*size - size/2)
    b.pendown()
    b.fillcolor(c)
    b.begin_fill()
    for i in range(4):
        b.forward(size)
        b.left(90)
    b.end_fill()

xs = [-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6]
ys = [1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1]
for i in range(56):
    box(xs[i], ys[i], "white")
for i in range(1, 7):
    box(-i, 0, "red")
    box(i, 0, "blue")
    box(0, -i, "yellow")
    box(0, i, "green")
s.tracer(1)

def where(p, n):
    if p == 1:
        if n == 0: return (-7*size, 2*size)
        if n > 58: return ((n-65)*size, 0)
        k = (n - 1) % 56
    if p == 2:
        if n == 0: return (7*size, -2*size)
        if n > 58: return ((65-n)*size, 0)
        k = (n + 27) % 56
    if p == 3:
        if n == 0: return (-2*size, -7*size)
        if n > 58: return (0, (n-65)*size)
        k = (n + 13) % 56
    if p == 4:
        if n == 0: return (2*size, 7*size)
        if n > 58: return (0, (65-n)*size)
        k = (n + 41) % 56
    return (xs[k]*size, ys[k]*size)

players = int(input("Number of players: "))
while players < 2 or players > 4:
    print("only 2 to 4 can play")
    players = int(input("Number of players: "))

pawn = [0]
steps = [0, 0, 0, 0, 0]
for i in range(1, players + 1):
    t = turtle.Turtle()
    t.shape("turtle")
    t.color("black", ["", "red", "blue", "yellow", "green"][i])
    t.penup()
    t.goto(where(i, 0))
    pawn.append(t)

p = 1
gameover = False
while gameover == False:
    key = input("player " + str(p) + " enter l to throw ")
    if key == "l":
        dice = random.randint(1, 6)
        print("you got", dice)
        back = False
        for i in range(dice):
            if steps[p] == 65:
                back = True
            if back == True:
                steps[p] = steps[p] - 1
            else:
                steps[p] = steps[p] + 1
            pawn[p].goto(where(p, steps[p]))
        for i in range(1, players + 1):
            if i != p and where(i, steps[i]) == where(p, steps[p]):
                print("player", i, "goes home")
                steps[i] = 0
                pawn[i].goto(where(i, 0))
        if steps[p] == 65:
            print("THE WINNER IS PLAYER", p)
            gameover = True
        if dice == 6:
            print("six, go again")
        elif p == 1:
            p = 2
        elif p == 2 and players == 3:
            p = 3
        elif p == 3 and players == 4:
            p = 4
        else:
            p = 1
turtle.done()
