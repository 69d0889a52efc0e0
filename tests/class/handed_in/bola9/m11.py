import os
import random
import sys
import termios
import time
import tty

WIDTH = 70
HEIGHT = 20
KEYS = {"[A": (1, -1), "[B": (-1, 1), "[C": (1, 1), "[D": (-1, -1)}


def get_arrow():
    fd = sys.stdin.fileno()
    old = termios.tcgetattr(fd)
    tty.setcbreak(fd, termios.TCSANOW)
    code = ""
    while code not in KEYS:
        if sys.stdin.read(1) == "\033":
            code = sys.stdin.read(2)
    termios.tcsetattr(fd, termios.TCSADRAIN, old)
    return KEYS[code]


def is_pocket(x, y):
    return y in (1, HEIGHT - 2) and x in (1, 2, 3, 33, 34, 35, 36, 66, 67, 68)


def make_balls():
    spots = []
    while len(spots) < 9:
        spot = (random.randint(2, WIDTH - 3), random.randint(2, HEIGHT - 3))
        if spot not in spots:
            spots.append(spot)
    return [{"n": i + 1, "x": x, "y": y} for i, (x, y) in enumerate(spots)]


def draw(balls, player, sunk):
    os.system("clear")
    where = {(b["x"], b["y"]): str(b["n"]) for b in reversed(balls)}
    print("+" + "-" * (WIDTH - 2) + "+")
    for y in range(1, HEIGHT - 1):
        row = [where.get((x, y), "█" if is_pocket(x, y) else " ") for x in range(1, WIDTH - 1)]
        print("|" + "".join(row) + "|")
    print("+" + "-" * (WIDTH - 2) + "+")
    print("Player %d's turn. Use the arrows." % (player + 1))
    print("Score: %d - %d" % (len(sunk[0]), len(sunk[1])))


def shoot(ball, balls, player, sunk):
    dx, dy = get_arrow()
    bounces = 0
    while True:
        if ball["x"] + dx in (0, WIDTH - 1):
            dx = -dx
            bounces += 1
        if ball["y"] + dy in (0, HEIGHT - 1):
            dy = -dy
            bounces += 1
        if bounces >= 3:
            return False
        ball["x"] += dx
        ball["y"] += dy
        draw(balls, player, sunk)
        time.sleep(0.03)
        if is_pocket(ball["x"], ball["y"]):
            return True


def main():
    print("NINE BALL")
    input("Press Enter to start")
    balls = make_balls()
    sunk = [[], []]
    player = 0
    while balls:
        ball = balls.pop(0)
        draw([ball] + balls, player, sunk)
        if shoot(ball, [ball] + balls, player, sunk):
            sunk[player].append(ball)
        else:
            balls.append(ball)  # still on the table
        player = 1 - player
    os.system("clear")
    for p in (0, 1):
        print("Player %d: %d pocketed, %d not pocketed" % (p + 1, len(sunk[p]), 9 - len(sunk[p])))
    print("The winner is Player", 1 if len(sunk[0]) > len(sunk[1]) else 2)


main()
