"""Nine ball, simplified. Runs in a Linux or Mac terminal."""
import random
import sys
import termios
import time
import tty
from dataclasses import dataclass, field

W, H = 70, 20
POCKETS = {(x, y) for x in (1, 35, W) for y in (1, H)}
ARROWS = {"A": (1, -1), "B": (-1, 1), "C": (1, 1), "D": (-1, -1)}


@dataclass
class Ball:
    number: int
    x: int
    y: int


@dataclass
class Player:
    name: str
    potted: list = field(default_factory=list)
    missed: int = 0


def put(x, y, text):
    print(f"\033[{y + 1};{x + 1}H{text}", end="", flush=True)


def read_arrow():
    while True:
        if sys.stdin.read(1) == "\033" and sys.stdin.read(1) == "[":
            key = sys.stdin.read(1)
            if key in ARROWS:
                return ARROWS[key]


def draw(balls):
    print("\033[2J", end="")
    put(0, 0, "┌" + "─" * W + "┐")
    for y in range(1, H + 1):
        put(0, y, "│" + " " * W + "│")
    put(0, H + 1, "└" + "─" * W + "┘")
    for x, y in POCKETS:
        put(x, y, "█")
    for b in reversed(balls):
        put(b.x, b.y, b.number)


def shoot(balls, dx, dy):
    ball = balls[0]
    bounces = 0
    # a ball resting on a cushion cannot go into it
    if not 1 <= ball.x + dx <= W:
        dx, bounces = -dx, 1
    if not 1 <= ball.y + dy <= H:
        dy, bounces = -dy, 1
    while bounces < 3:
        under = [b.number for b in balls[1:] if (b.x, b.y) == (ball.x, ball.y)]
        put(ball.x, ball.y, under[0] if under else " ")
        ball.x += dx
        ball.y += dy
        if (ball.x, ball.y) in POCKETS:
            return True
        put(ball.x, ball.y, ball.number)
        time.sleep(0.02)
        if ball.x in (1, W):
            dx = -dx
            bounces += 1
        elif ball.y in (1, H):
            dy = -dy
            bounces += 1
    return False


def main():
    spots = random.sample([(x, y) for x in range(2, W) for y in range(2, H)], 9)
    balls = [Ball(i + 1, x, y) for i, (x, y) in enumerate(spots)]
    one, two = Player("Player 1"), Player("Player 2")
    current = one
    start = time.time()
    saved = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin.fileno())
    try:
        while balls and time.time() - start < 180:
            draw(balls)
            put(0, H + 2, f"{current.name}, shoot ball {balls[0].number} with an arrow key")
            if shoot(balls, *read_arrow()):
                current.potted.append(balls.pop(0))
            else:
                current.missed += 1
            current = two if current is one else one
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, saved)
    print("\033[2J\033[HGAME OVER")
    for p in (one, two):
        print(f"{p.name}: {len(p.potted)} potted, {p.missed} missed")
    if len(one.potted) == len(two.potted):
        print("It's a draw")
    else:
        print(max(one, two, key=lambda p: len(p.potted)).name, "wins!")


main()
