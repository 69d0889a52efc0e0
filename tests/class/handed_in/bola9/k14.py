import msvcrt
import os
import random
import sys
import time


class Ball:
    def __init__(self, number, x, y):
        self.number = number
        self.x = x
        self.y = y


class Player:
    def __init__(self, name, balls=[]):
        self.name = name
        self.balls = balls
        self.misses = 0


class Table:
    def __init__(self):
        self.holes = []
        for x in [1, 2, 3, 34, 35, 36, 68, 69, 70]:
            self.holes.append([x, 1])
            self.holes.append([x, 20])
        self.balls = []
        for n, cell in enumerate(random.sample(range(66 * 16), 9)):
            self.balls.append(Ball(n + 1, 3 + cell % 66, 3 + cell // 66))

    def show(self, text):
        rows = [list("o" * 72)]
        for i in range(20):
            rows.append(list("o" + " " * 70 + "o"))
        rows.append(list("o" * 72))
        for h in self.holes:
            rows[h[1]][h[0]] = "\u2588"
        for b in self.balls[::-1]:
            rows[b.y][b.x] = str(b.number)
        sys.stdout.write("\x1b[H" + "\n".join("".join(r) for r in rows) + "\n" + text + "\x1b[K")
        sys.stdout.flush()

    def hit(self, sx, sy):
        b = self.balls[0]
        left = 3
        while True:
            if b.x + sx in (0, 71):
                sx *= -1
                left -= 1
            if b.y + sy in (0, 21):
                sy *= -1
                left -= 1
            if left <= 0:
                return None
            b.x += sx
            b.y += sy
            self.show("Bounces left: %d" % left)
            time.sleep(0.03)
            if [b.x, b.y] in self.holes:
                return self.balls.pop(0)


def get_direction():
    while True:
        key = msvcrt.getch()
        if key == b"H":
            return 1, -1
        if key == b"P":
            return -1, 1
        if key == b"K":
            return -1, -1
        if key == b"M":
            return 1, 1


print("NINE BALL")
p1 = Player(input("First player's name: ") or "Player 1")
p2 = Player(input("Second player's name: ") or "Player 2")
table = Table()
now, waiting = p1, p2
os.system("cls")
while len(table.balls) > 0:
    table.show("%s's turn, ball %d. Press an arrow key" % (now.name, table.balls[0].number))
    result = table.hit(*get_direction())
    if result is None:
        now.misses += 1
        table.show("Miss!")
    else:
        now.balls.append(result)
        table.show("%s pocketed ball %d!" % (now.name, result.number))
    time.sleep(1)
    now, waiting = waiting, now

os.system("cls")
print("FINAL RESULTS")
for p in (p1, p2):
    print("%s - pocketed: %d - not pocketed: %d" % (p.name, len(p.balls), p.misses))
if len(p1.balls) > len(p2.balls):
    print("The winner is", p1.name)
elif len(p2.balls) > len(p1.balls):
    print("The winner is", p2.name)
else:
    print("Tie game")
