# TurtLudo - Homework 1
import turtle
import random

names = ["Red", "Blue", "Yellow", "Green"]
homes = [[-280, 80], [280, -80], [-80, -280], [80, 280]]
entries = [[-280, 40], [280, -40], [-40, -280], [40, 280]]
lanes = [[-40, 0], [40, 0], [0, -40], [0, 40]]

loop = []
for x in range(-280, -40, 40):
    loop.append([x, 40])
for y in range(40, 280, 40):
    loop.append([-40, y])
loop += [[-40, 280], [0, 280]]
for y in range(280, 40, -40):
    loop.append([40, y])
for x in range(40, 280, 40):
    loop.append([x, 40])
loop += [[280, 40], [280, 0]]
# the bottom half is the opposite of the top half
loop += [[-x, -y] for x, y in loop]


def make_track(who):
    first = loop.index(entries[who])
    track = [homes[who]] + loop[first:] + loop[:first]
    for k in range(6, -1, -1):
        track.append([lanes[who][0] * k, lanes[who][1] * k])
    return track


def draw_box(x, y, paint):
    artist.penup()
    artist.goto(x + 20, y - 20)
    artist.pendown()
    artist.fillcolor(paint)
    artist.begin_fill()
    for side in range(4):
        artist.left(90)
        artist.forward(40)
    artist.end_fill()


print("Welcome to TurtLudo!")
print("Drawing the board, please wait...")
artist = turtle.Turtle()
artist.speed(0)
tracks = [make_track(w) for w in range(4)]
for x, y in loop:
    draw_box(x, y, "white")
for w in range(4):
    for x, y in tracks[w][57:63]:
        draw_box(x, y, names[w].lower())
artist.penup()
artist.shape("triangle")
for w in range(4):
    artist.color(names[w].lower())
    artist.goto(lanes[w][0] * 0.3, lanes[w][1] * 0.3)
    artist.setheading(artist.towards(0, 0))
    artist.stamp()
artist.hideturtle()

while True:
    count = input("Enter the number of players: ")
    if count == "2" or count == "3" or count == "4":
        count = int(count)
        break
    print("Invalid! It has to be between 2 and 4.")

pawns = []
steps = []
for w in range(count):
    pawn = turtle.Turtle()
    pawn.shape("turtle")
    pawn.color("black", names[w].lower())
    pawn.penup()
    pawn.goto(homes[w][0], homes[w][1])
    pawns.append(pawn)
    steps.append(0)

who = 0
playing = True
while playing:
    key = input("Player " + str(who + 1) + " - " + names[who] + " - press l and Enter: ")
    if key != "l":
        print("Wrong key.")
        continue
    die = random.randint(1, 6)
    print("The die shows", die)
    way = 1
    for i in range(die):
        steps[who] += way
        x, y = tracks[who][steps[who]]
        pawns[who].goto(x, y)
        if steps[who] == 63:
            way = -1
    for w in range(count):
        if w != who and tracks[w][steps[w]] == [x, y]:
            print(names[w], "got captured and goes home.")
            steps[w] = 0
            pawns[w].goto(homes[w][0], homes[w][1])
    if steps[who] == 63:
        print("Game over. The winner is player", who + 1)
        playing = False
    elif die == 6:
        print("Lucky! One more throw.")
    else:
        who = (who + 1) % count
turtle.mainloop()
