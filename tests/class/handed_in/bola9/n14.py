# Nine ball pool - homework 4
import random
import sys
import termios
import time
import tty

WIDTH = 70
HEIGHT = 20
POCKET_COLUMNS = [1, 2, 3, 33, 34, 35, 36, 66, 67, 68]
ARROWS = {"\x1b[A": (1, -1), "\x1b[B": (-1, 1), "\x1b[C": (1, 1), "\x1b[D": (-1, -1)}


def get_key():
    saved = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    key = sys.stdin.read(1)
    if key == "\x1b":
        key += sys.stdin.read(2)
    termios.tcsetattr(sys.stdin, termios.TCSANOW, saved)
    return key


def is_pocket(x, y):
    return y in (1, HEIGHT - 2) and x in POCKET_COLUMNS


def make_balls():
    balls = {}
    while len(balls) < 9:
        spot = (random.randint(2, WIDTH - 3), random.randint(2, HEIGHT - 3))
        if spot not in balls.values():
            balls[len(balls) + 1] = spot
    return balls


def draw(balls, message):
    where = {balls[n]: n for n in sorted(balls, reverse=True)}
    lines = ["┌" + "─" * (WIDTH - 2) + "┐"]
    for y in range(1, HEIGHT - 1):
        row = ""
        for x in range(1, WIDTH - 1):
            row += "█" if is_pocket(x, y) else str(where.get((x, y), " "))
        lines.append("│" + row + "│")
    lines.append("└" + "─" * (WIDTH - 2) + "┘")
    print("\033c" + "\n".join(lines))
    print(message, flush=True)


def shoot(balls, number, dx, dy):
    x, y = balls[number]
    bounces = 0
    while bounces < 3:
        if x + dx in (0, WIDTH - 1):
            dx *= -1
            bounces += 1
        elif y + dy in (0, HEIGHT - 1):
            dy *= -1
            bounces += 1
        else:
            x, y = x + dx, y + dy
            if is_pocket(x, y):
                del balls[number]
                return True
            balls[number] = (x, y)
            draw(balls, "Bounces so far: %d" % bounces)
            time.sleep(0.03)
    return False


def main():
    players = []
    for i in (1, 2):
        name = input("Player %d, enter your name: " % i) or "Player %d" % i
        players.append({"name": name, "potted": [], "missed": 0})
    balls = make_balls()
    turn = 0
    for number in range(1, 10):
        player = players[turn]
        draw(balls, "%s's turn. Hit ball %d with an arrow key." % (player["name"], number))
        key = get_key()
        while key not in ARROWS:
            key = get_key()
        if shoot(balls, number, *ARROWS[key]):
            player["potted"].append(number)
        else:
            player["missed"] += 1
        turn = 1 - turn

    draw(balls, "GAME OVER")
    for p in players:
        print("%s: potted %d, not potted %d" % (p["name"], len(p["potted"]), p["missed"]))
    a, b = (len(p["potted"]) for p in players)
    if a == b:
        print("It's a tie!")
    else:
        print("The winner is", players[0 if a > b else 1]["name"])


if __name__ == "__main__":
    main()
