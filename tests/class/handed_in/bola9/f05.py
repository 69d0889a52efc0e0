import os
import random
import select
import sys
import termios
import time
import tty
from dataclasses import dataclass

W, H, SECONDS = 70, 20, 180
HOLES = {complex(x + i, y + j) for x in (0, 34, 67) for y in (0, 18) for i in range(3) for j in range(2)}
AIM = {b"A": 1 - 1j, b"C": 1 + 1j, b"B": -1 + 1j, b"D": -1 - 1j}

@dataclass
class Ball:
    label: int
    at: complex

def paint(balls, status):
    marks = {h: "█" for h in HOLES}
    marks.update({b.at: str(b.label) for b in balls[::-1]})
    rows = ["║" + "".join(marks.get(complex(x, y), " ") for x in range(W)) + "║" for y in range(H)]
    print("\033[H\033[J╔" + "═" * W + "╗", *rows, "╚" + "═" * W + "╝", status, sep="\n", flush=True)

def arrow():
    if select.select([0], [], [], 1)[0] and os.read(0, 1) == b"\x1b":
        os.read(0, 1)
        return AIM.get(os.read(0, 1))

def path(p, v):
    cushions = 0
    while p not in HOLES:
        q = p + v
        side, end = not 0 <= q.real < W, not 0 <= q.imag < H
        if side or end:
            cushions += 1
            if cushions == 3:
                return
            v = complex(-v.real if side else v.real, -v.imag if end else v.imag)
        p += v
        yield p

def match():
    free = [complex(x, y) for x in range(W) for y in range(H) if complex(x, y) not in HOLES]
    balls = [Ball(n, p) for n, p in enumerate(random.sample(free, 9), 1)]
    sunk = {"Home": [], "Guest": []}
    up, waiting = "Home", "Guest"
    stop = time.monotonic() + SECONDS
    while balls and time.monotonic() < stop:
        m, s = divmod(int(stop - time.monotonic()), 60)
        line = f"{m}:{s:02}  Home {len(sunk['Home'])} : {len(sunk['Guest'])} Guest   {up} shoots ball {balls[0].label} (arrow keys)"
        paint(balls, line)
        v = arrow()
        if not v:
            continue
        for balls[0].at in path(balls[0].at, v):
            paint(balls, line)
            time.sleep(0.02)
        if balls[0].at in HOLES:
            sunk[up].append(balls.pop(0))
        up, waiting = waiting, up
    print("\nTime is up." if balls else "\nTable cleared.")
    for who, got in sunk.items():
        print(f"{who}: {len(got)} pocketed, {9 - len(got)} not pocketed")
    lead = len(sunk["Home"]) - len(sunk["Guest"])
    print("It's a draw." if lead == 0 else ("Home" if lead > 0 else "Guest") + " wins!")

saved = termios.tcgetattr(sys.stdin)
try:
    tty.setcbreak(0)
    match()
finally:
    termios.tcsetattr(sys.stdin, termios.TCSADRAIN, saved)
