import turtle as T
import random

def make_path(x, y, dx, dy):
    path = [(x, y)]
    plan = "fffLffffff" + "RffffffLffLffffff"*3 + "RfffffLfLffffff"
    for ch in plan:
        if ch == "L":
            dx, dy = -dy, dx
        elif ch == "R":
            dx, dy = dy, -dx
        else:
            x += dx*40
            y += dy*40
            path.append((x, y))
    return path

def box(spot, paint):
    T.pu()
    T.goto(spot[0]+20, spot[1]+20)
    T.pd()
    T.fillcolor(paint)
    T.begin_fill()
    for i in range(4):
        T.rt(90)
        T.fd(40)
    T.end_fill()

paints = ["red", "blue", "yellow", "green"]
paths = [make_path(-280, 80, 0, -1), make_path(280, -80, 0, 1),
         make_path(-80, -280, 1, 0), make_path(80, 280, -1, 0)]
T.speed(0)
for spot in paths[0][1:57]:
    box(spot, "white")
for i in range(4):
    for spot in paths[i][57:-1]:
        box(spot, paints[i])
T.ht()

n = int(input("players (2-4)? "))
while n < 2 or n > 4:
    n = int(input("nope. players (2-4)? "))
guys = []
idx = []
for i in range(n):
    g = T.Turtle("turtle")
    g.pu()
    g.fillcolor(paints[i])
    g.goto(paths[i][0])
    guys.append(g)
    idx.append(0)

who = 0
while True:
    if input("P" + str(who+1) + " roll with l: ") != "l":
        continue
    r = random.randint(1, 6)
    print("rolled", r)
    extra = idx[who] + r - 63
    for s in range(r):
        if extra > 0 and s >= r - extra:
            idx[who] -= 1
        else:
            idx[who] += 1
        guys[who].goto(paths[who][idx[who]])
    if idx[who] == 63:
        print("player", who+1, "won the game")
        break
    for i in range(n):
        if i != who and guys[i].pos() == guys[who].pos():
            print("P" + (i+1) + " goes back to start")
            idx[i] = 0
            guys[i].goto(paths[i][0])
    if r != 6:
        who = (who+1) % n
