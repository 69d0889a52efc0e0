import turtle
from random import randint

SIZE = 40

class Player:
    def __init__(self, number, colour, spin):
        self.number = number
        self.colour = colour
        self.road = [z * spin for z in ROAD]
        self.step = 0
        self.pawn = turtle.Turtle("turtle")
        self.pawn.color("black", colour)
        self.pawn.penup()
        self.show()

    def cell(self):
        return self.road[self.step]

    def show(self):
        self.pawn.goto(self.cell().real * SIZE, self.cell().imag * SIZE)

    def walk(self, roll):
        way = 1
        for _ in range(roll):
            if self.step == len(ROAD) - 1:
                way = -1
            self.step += way
            self.show()

ROAD = [-7 + 2j]
for move, times in [(-1j, 3), (1, 6), (-1j, 6), (1, 2), (1j, 6), (1, 6), (1j, 2),
                    (-1, 6), (1j, 6), (-1, 2), (-1j, 6), (-1, 5), (-1j, 1), (1, 6)]:
    for _ in range(times):
        ROAD.append(ROAD[-1] + move)
TEAMS = [("red", 1), ("blue", -1), ("yellow", 1j), ("green", -1j)]

def tile(z, colour):
    pen.penup()
    pen.goto(z.real * SIZE - 20, z.imag * SIZE - 20)
    pen.pendown()
    pen.fillcolor(colour)
    pen.begin_fill()
    for _ in range(4):
        pen.forward(SIZE)
        pen.left(90)
    pen.end_fill()

pen = turtle.Turtle(visible=False)
pen.speed(0)
for z in ROAD[1:57]:
    tile(z, "ivory")
for colour, spin in TEAMS:
    for z in ROAD[57:63]:
        tile(z * spin, colour)

answer = input("How many players? ")
while answer not in ["2", "3", "4"]:
    answer = input("Only 2, 3 or 4 can play. How many players? ")
queue = [Player(i + 1, *TEAMS[i]) for i in range(int(answer))]
while True:
    me = queue[0]
    while input(f"Player {me.number} ({me.colour}), type l to throw: ") != "l":
        print("Wrong key")
    roll = randint(1, 6)
    print("You got a", roll)
    me.walk(roll)
    for other in queue[1:]:
        if other.cell() == me.cell():
            other.step = 0
            other.show()
            print("Bye bye", other.colour)
    if me.cell() == 0:
        print(f"Player {me.number} wins!")
        break
    if roll != 6:
        queue.append(queue.pop(0))
turtle.mainloop()
