import turtle
from random import randrange

SIZE = 30
screen = turtle.Screen()
screen.bgcolor("wheat")

class Player:
    def __init__(self, number, colour, spin):
        self.number = number
        self.colour = colour
        self.at = 0
        z = complex(-7, 2)
        self.road = [z*spin]
        way = -1j
        for length, turn in zip([3,6,6,2,6,6,2,6,6,2,6,5,1,6], "LRLLRLLRLLRLLL"):
            for _ in range(length):
                z += way
                self.road.append(z*spin)
            way *= 1j if turn == "L" else -1j

    def appear(self):
        self.pawn = turtle.Turtle("circle")
        self.pawn.color("black", self.colour)
        self.pawn.penup()
        self.jump(0)

    def jump(self, i):
        self.at = i
        self.pawn.goto(self.road[i].real*SIZE, self.road[i].imag*SIZE)

everyone = [Player(1, "red", 1), Player(2, "blue", -1), Player(3, "yellow", 1j), Player(4, "green", -1j)]
tile = turtle.Turtle("square", visible=False)
tile.penup()
tile.speed(0)
tile.shapesize(1.5)
for p in everyone:
    for i in list(range(15)) + list(range(57, 63)):
        tile.color("black", "white" if 0 < i < 15 else p.colour)
        tile.goto(p.road[i].real*SIZE, p.road[i].imag*SIZE)
        tile.stamp()

while True:
    answer = input("How many players? ")
    if answer.isdigit() and 1 < int(answer) < 5:
        break
    print("Sorry, two to four only.")
queue = everyone[:int(answer)]
for p in queue:
    p.appear()
while True:
    p = queue[0]
    while input(f"Player {p.number}, type l to roll: ").strip() != "l":
        pass
    roll = randrange(6) + 1
    print("You rolled", roll)
    if p.at + roll > 63:
        print("Too much! You need the exact number.")
    else:
        for _ in range(roll):
            p.jump(p.at + 1)
    for other in queue[1:]:
        if other.road[other.at] == p.road[p.at]:
            print(f"Player {other.number} is sent home")
            other.jump(0)
    if p.at == 63:
        print(f"Player {p.number} wins!")
        break
    if roll != 6:
        queue.append(queue.pop(0))
screen.mainloop()
