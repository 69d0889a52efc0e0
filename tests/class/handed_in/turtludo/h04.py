import turtle as tt
import random as rd

class Pawn:
    def __init__(self, number, colour, spin):
        self.number = number
        self.colour = colour
        self.spin = spin
        self.step = 0
        self.body = tt.Turtle(shape="triangle")
        self.body.penup()
        self.body.color("black", colour)
        self.show()

    def spot(self):
        return WAY[self.step] * self.spin * 40

    def show(self):
        self.body.setpos(self.spot().real, self.spot().imag)

    def walk_to(self, target):
        while self.step != target:
            self.step += 1 if target > self.step else -1
            self.show()

# complex numbers make turning the board easy
arm = [-7 + 1j, -7 + 0j] + [complex(x, -1) for x in range(-7, 0)]
arm += [complex(-1, -y) for y in range(2, 7)]
ring = [z * s for s in (1, 1j, -1, -1j) for z in arm]
WAY = [-7 + 2j] + ring + [complex(x, 0) for x in range(-6, 1)]
HOME = len(WAY) - 1
TEAMS = [("red", 1), ("blue", -1), ("yellow", 1j), ("green", -1j)]

def tile(z, fill):
    tt.penup()
    tt.setpos(z.real * 40 - 20, z.imag * 40 + 20)
    tt.pendown()
    tt.fillcolor(fill)
    tt.begin_fill()
    for _ in "abcd":
        tt.forward(40)
        tt.right(90)
    tt.end_fill()

tt.tracer(0)
tt.hideturtle()
for z in ring:
    tile(z, "ivory")
for colour, spin in TEAMS:
    for z in WAY[57:HOME]:
        tile(z * spin, colour)
tt.tracer(1)

count = None
while count is None:
    count = {"2": 2, "3": 3, "4": 4}.get(input("Size of the table (2-4 people)? "))
queue = [Pawn(i + 1, *TEAMS[i]) for i in range(count)]
pawns = queue[:]

while True:
    me = queue[0]
    if input(f"Player {me.number} / {me.colour} / l to throw: ") not in ("l", "L"):
        continue
    pips = rd.randint(1, 6)
    print("You threw a", pips)
    before = me.step
    me.walk_to(min(HOME, before + pips))
    if before + pips > HOME:
        print("Too far, walking back")
        me.walk_to(2 * HOME - before - pips)
    if me.step == HOME:
        print(f"Player {me.number} takes the game!")
        break
    for rival in queue[1:]:
        if rival.spot() == me.spot():
            print("Bumped", rival.colour, "back to base")
            rival.step = 0
            rival.show()
    if me.step - before == 6:
        print("Bonus throw")
    else:
        queue.append(queue.pop(0))
