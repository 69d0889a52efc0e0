import turtle
import random

s = turtle.Turtle()
s.shape("square")
s.turtlesize(2, 2)
s.up()
s.speed(0)
i = -7
while i <= 7:
    for k in (-40, 0, 40):
        s.color("black", "white")
        if k == 0 and abs(i) < 7:
            s.color("black", "red" if i < 0 else "blue")
        s.goto(i * 40, k)
        s.stamp()
        if k == 0 and abs(i) < 7:
            s.color("black", "yellow" if i < 0 else "green")
        s.goto(k, i * 40)
        s.stamp()
    i += 1
s.ht()

def xy(quien, c):
    if c <= 3: x, y = -7, 2 - c
    elif c <= 9: x, y = c - 10, -1
    elif c <= 15: x, y = -1, 8 - c
    elif c <= 17: x, y = c - 16, -7
    elif c <= 23: x, y = 1, c - 24
    elif c <= 29: x, y = c - 22, -1
    elif c <= 31: x, y = 7, c - 30
    elif c <= 37: x, y = 38 - c, 1
    elif c <= 43: x, y = 1, c - 36
    elif c <= 45: x, y = 44 - c, 7
    elif c <= 51: x, y = -1, 52 - c
    elif c <= 56: x, y = 50 - c, 1
    else: x, y = c - 63, 0
    if quien == 1: x, y = -x, -y
    if quien == 2: x, y = -y, x
    if quien == 3: x, y = y, -x
    return x * 40, y * 40

def tirada(q):
    x = input("jugador " + str(q + 1) + " tira (l) ")
    while x != "l":
        x = input("jugador " + str(q + 1) + " tira (l) ")
    dado = random.randint(1, 6)
    print("=>", dado)
    cas[q] = cas[q] + dado
    if cas[q] > 63:
        cas[q] = 63 - (cas[q] - 63)
    tor[q].goto(xy(q, cas[q]))
    for w in range(num):
        if w != q and xy(w, cas[w]) == xy(q, cas[q]):
            cas[w] = 0
            tor[w].goto(xy(w, 0))
            print("comiste al", w + 1)
    if cas[q] == 63:
        print("gano el jugador", q + 1)
        raise SystemExit
    return dado

num = 9
while num not in [2, 3, 4]:
    num = int(input("cuantos jugadores "))
cas = [0, 0, 0, 0]
tor = []
for c in ["red", "blue", "yellow", "green"][:num]:
    u = turtle.Turtle("turtle")
    u.color("black", c)
    u.up()
    u.goto(xy(len(tor), 0))
    tor.append(u)
while True:
    for q in range(num):
        if tirada(q) == 6:
            print("seis! de nuevo")
            tirada(q)
