import turtle
import random
import time

wn = turtle.Screen()
wn.tracer(0)
art = turtle.Turtle()
art.hideturtle()

# D down U up L left R right
redway = "DDD"+"RRRRRR"+"DDDDDD"+"RR"+"UUUUUU"+"RRRRRR"+"UU"+"LLLLLL"+"UUUUUU"+"LL"+"DDDDDD"+"LLLLLL"+"D"+"RRRRRRR"
blueway = "UUU"+"LLLLLL"+"UUUUUU"+"LL"+"DDDDDD"+"LLLLLL"+"DD"+"RRRRRR"+"DDDDDD"+"RR"+"UUUUUU"+"RRRRRR"+"U"+"LLLLLLL"
yellowway = "RRR"+"UUUUUU"+"RRRRRR"+"UU"+"LLLLLL"+"UUUUUU"+"LL"+"DDDDDD"+"LLLLLL"+"DD"+"RRRRRR"+"DDDDDD"+"R"+"UUUUUUU"
greenway = "LLL"+"DDDDDD"+"LLLLLL"+"DD"+"RRRRRR"+"DDDDDD"+"RR"+"UUUUUU"+"RRRRRR"+"UU"+"LLLLLL"+"UUUUUU"+"L"+"DDDDDDD"
ways = [redway, blueway, yellowway, greenway]
cols = ["red", "blue", "yellow", "green"]

def drawEverything():
    art.clear()
    for col in range(-7, 8):
        for row in range(-7, 8):
            if abs(col) < 2 or abs(row) < 2:
                art.color("black", "white")
                if row == 0 and col in range(-6, 0):
                    art.color("black", "tomato")
                if row == 0 and col in range(1, 7):
                    art.color("black", "light blue")
                if col == 0 and row in range(-6, 0):
                    art.color("black", "khaki")
                if col == 0 and row in range(1, 7):
                    art.color("black", "light green")
                art.penup()
                art.goto(col*40-20, row*40-20)
                art.pendown()
                art.begin_fill()
                art.goto(col*40+20, row*40-20)
                art.goto(col*40+20, row*40+20)
                art.goto(col*40-20, row*40+20)
                art.goto(col*40-20, row*40-20)
                art.end_fill()
    for i in range(howmany):
        art.penup()
        art.goto(xs[i], ys[i]-13)
        art.pendown()
        art.color("black", cols[i])
        art.begin_fill()
        art.circle(13)
        art.end_fill()
    wn.update()

def workOut():
    global xs, ys
    xs = [-280, 280, -80, 80]
    ys = [80, -80, -280, 280]
    for i in range(4):
        bit = ways[i][:count[i]]
        xs[i] = xs[i] + 40*bit.count("R") - 40*bit.count("L")
        ys[i] = ys[i] + 40*bit.count("U") - 40*bit.count("D")

howmany = 0
count = [0, 0, 0, 0]
drawEverything()
while howmany == 0:
    try:
        howmany = int(input("how many people are playing: "))
    except ValueError:
        howmany = 0
    if howmany > 4 or howmany < 2:
        print("nope, 2-4 only")
        howmany = 0
workOut()
drawEverything()
who = 0
gameover = 0
while gameover == 0:
    typed = input(cols[who] + "'s go, press l: ")
    if typed == "l":
        dice = random.randint(1, 6)
        print("its a " + str(dice))
        time.sleep(0.2)
        count[who] = count[who] + dice
        if count[who] > 65:
            over = count[who] - 65
            count[who] = 65 - over
        workOut()
        for i in range(howmany):
            if i != who and xs[i] == xs[who] and ys[i] == ys[who]:
                print("ouch, " + cols[i] + " starts over")
                count[i] = 0
        workOut()
        drawEverything()
        if count[who] == 65:
            gameover = 1
        else:
            if dice == 6:
                print("bonus throw")
            else:
                who = who + 1
                if who == howmany:
                    who = 0
print("WINNER: player " + str(who + 1))
wn.bye()
