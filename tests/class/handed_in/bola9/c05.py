import os
import time
import msvcrt
from random import sample

W, H = 70, 20
LIMIT = 120
POCKETS = [(1, 1), (35, 1), (70, 1), (1, 20), (35, 20), (70, 20)]


def in_pocket(x, y):
    return any(abs(x - a) <= 1 and y == b for a, b in POCKETS)


def show(balls, msg):
    where = {(b["x"], b["y"]): str(b["n"]) for b in balls[::-1]}
    out = "+" + "-" * W + "+\n"
    for y in range(1, H + 1):
        out += "|"
        for x in range(1, W + 1):
            out += "█" if in_pocket(x, y) else where.get((x, y), " ")
        out += "|\n"
    os.system("cls")
    print(out + "+" + "-" * W + "+\n" + msg)


def aim(deadline):
    while time.time() < deadline:
        if msvcrt.kbhit() and msvcrt.getch() == b"\xe0":
            d = {72: (1, -1), 77: (1, 1), 80: (-1, 1), 75: (-1, -1)}.get(msvcrt.getch()[0])
            if d:
                return d
        time.sleep(0.05)


def roll(balls, dx, dy):
    b = balls[0]
    left = 3
    while True:
        hx = not 1 <= b["x"] + dx <= W
        hy = not 1 <= b["y"] + dy <= H
        if hx or hy:
            left -= 1
            if left == 0:
                return False
            dx = -dx if hx else dx
            dy = -dy if hy else dy
        b["x"] += dx
        b["y"] += dy
        show(balls, f"rolling... cushions left: {left}")
        time.sleep(0.03)
        if in_pocket(b["x"], b["y"]):
            return True


def game():
    spots = sample([(x, y) for x in range(3, 69) for y in range(3, 19)], 9)
    balls = [{"n": i + 1, "x": s[0], "y": s[1]} for i, s in enumerate(spots)]
    bag = {"Red": [], "Blue": []}
    now, other = "Red", "Blue"
    deadline = time.time() + LIMIT
    while balls:
        show(balls, f"Red {len(bag['Red'])} - {len(bag['Blue'])} Blue   ({int(deadline - time.time())}s)\n{now}, hit ball {balls[0]['n']} with an arrow key")
        d = aim(deadline)
        if d is None:
            print("Time is up!")
            break
        if roll(balls, *d):
            bag[now].append(balls.pop(0))
        now, other = other, now
    for p in bag:
        print(f"{p}: sunk {len(bag[p])}, not sunk {9 - len(bag[p])}")
    if len(bag["Red"]) == len(bag["Blue"]):
        print("It's a draw")
    else:
        print(max(bag, key=lambda p: len(bag[p])), "wins!")


game()
while input("Another one? (y/n) ").lower() == "y":
    game()
