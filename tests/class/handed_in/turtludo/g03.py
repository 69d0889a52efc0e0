"""TurtLudo. Squares are complex numbers, so turning the board is just * 1j"""
import random
import time
import turtle

SIZE = 36
TEAMS = [("Red", 1), ("Blue", -1), ("Yellow", 1j), ("Green", -1j)]

quarter = [-7 + 1j, -7 + 0j] + [complex(x, -1) for x in range(-7, -1)]
quarter += [complex(-1, -y) for y in range(2, 7)]
ring = [z * 1j ** q for q in range(4) for z in quarter]
route = [-7 + 2j] + ring + [complex(x, 0) for x in range(-6, 1)]
LAST = len(route) - 1

painter = turtle.Turtle(visible=False)


def xy(z):
    return round(z.real) * SIZE, round(z.imag) * SIZE


def polygon(points, fill):
    painter.penup()
    painter.goto(points[-1].real * SIZE, points[-1].imag * SIZE)
    painter.pendown()
    painter.fillcolor(fill)
    painter.begin_fill()
    for z in points:
        painter.goto(z.real * SIZE, z.imag * SIZE)
    painter.end_fill()


def tile(z, fill):
    polygon([z + .5 + .5j, z - .5 + .5j, z - .5 - .5j, z + .5 - .5j], fill)


class Pawn:
    def __init__(self, number):
        self.number = number
        self.name, self.spin = TEAMS[number - 1]
        self.body = turtle.Turtle(shape="circle")
        self.body.penup()
        self.body.color("black", self.name.lower())
        self.put(0)

    def put(self, step):
        self.step = step
        self.square = xy(route[step] * self.spin)
        self.body.goto(self.square)


turtle.tracer(False)
for z in ring:
    tile(z, "ivory")
for name, spin in TEAMS:
    for z in route[-7:-2]:
        tile(z * spin, name.lower())
    polygon([0j, (-1.5 + 1.5j) * spin, (-1.5 - 1.5j) * spin], name.lower())
turtle.tracer(True)

print("1) Duel (2 players)\n2) Trio (3 players)\n3) Full table (4 players)")
choice = input("Pick a mode: ")
while choice not in ["1", "2", "3"]:
    choice = input("That is not on the menu. Pick a mode: ")
queue = [Pawn(i + 1) for i in range(int(choice) + 1)]

while True:
    me = queue[0]
    if input(f"{me.name}, type l to throw > ").strip().lower() != "l":
        continue
    pips = random.choice(range(1, 7))
    print(f"{me.name} threw {pips}")
    for s in range(me.step + 1, me.step + pips + 1):
        me.put(LAST - abs(LAST - s))
        time.sleep(0.05)
    if me.step == LAST:
        print(f"Player {me.number} takes the game!")
        break
    for rival in queue[1:]:
        if rival.square == me.square:
            rival.put(0)
            print(f"Ouch, {rival.name} is knocked back to base")
    if pips == 6:
        print("Free throw!")
    else:
        queue.append(queue.pop(0))
turtle.exitonclick()
