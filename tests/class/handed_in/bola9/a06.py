"""Nine ball for two players (Windows console)."""
import msvcrt
import os
import random
import time
from dataclasses import dataclass, field

COLS, ROWS = 70, 20
MAX_BOUNCES = 3
GAME_SECONDS = 3 * 60
AIM = {"H": (1, -1), "P": (-1, 1), "K": (-1, -1), "M": (1, 1)}
POCKETS = {(x + i, y) for x in (0, 34, 67) for i in range(3) for y in (0, ROWS - 1)}


@dataclass
class Ball:
    number: int
    x: int
    y: int


@dataclass
class Player:
    name: str
    sunk: list = field(default_factory=list)


def rack():
    cells = [(x, y) for x in range(1, COLS - 1) for y in range(1, ROWS - 1)]
    return [Ball(i + 1, *c) for i, c in enumerate(random.sample(cells, 9))]


def render(balls, status):
    where = {(b.x, b.y): str(b.number) for b in reversed(balls)}
    out = ["┌" + "─" * COLS + "┐"]
    for y in range(ROWS):
        row = (where.get((x, y), "█" if (x, y) in POCKETS else " ") for x in range(COLS))
        out.append("│" + "".join(row) + "│")
    out.append("└" + "─" * COLS + "┘")
    out.append(status.ljust(COLS))
    print("\033[H" + "\n".join(out), flush=True)


def wait_for_arrow(deadline):
    while time.monotonic() < deadline:
        if not msvcrt.kbhit():
            time.sleep(0.05)
        elif msvcrt.getwch() in "\xe0\x00":
            key = msvcrt.getwch()
            if key in AIM:
                return AIM[key]
    return None


def path(ball, dx, dy):
    x, y, bounces = ball.x, ball.y, 0
    while True:
        hit_side = not 0 <= x + dx < COLS
        hit_end = not 0 <= y + dy < ROWS
        if hit_side or hit_end:
            bounces += 1
            if bounces == MAX_BOUNCES:
                return
            dx = -dx if hit_side else dx
            dy = -dy if hit_end else dy
        x, y = x + dx, y + dy
        yield x, y


def play(players):
    balls = rack()
    deadline = time.monotonic() + GAME_SECONDS
    shots = 0
    os.system("cls")
    while balls:
        shooter, ball = players[shots % 2], balls[0]
        left = max(0, round(deadline - time.monotonic()))
        status = f"{shooter.name} to shoot ball {ball.number} - arrow keys - {left}s left"
        render(balls, status)
        aim = wait_for_arrow(deadline)
        if aim is None:
            print("Time is up!")
            return
        for ball.x, ball.y in path(ball, *aim):
            render(balls, status)
            time.sleep(0.03)
            if (ball.x, ball.y) in POCKETS:
                shooter.sunk.append(balls.pop(0))
                render(balls, f"{shooter.name} sinks the {ball.number}!")
                time.sleep(1)
                break
        shots += 1
    print("No balls left.")


def main():
    print("=== NINE BALL ===")
    names = [input(f"Player {n}, what's your name? ").strip() or f"Player {n}" for n in (1, 2)]
    while True:
        a, b = players = [Player(n) for n in names]
        play(players)
        for p in players:
            print(f"{p.name}: {len(p.sunk)} pocketed, {9 - len(p.sunk)} not pocketed")
        if len(a.sunk) == len(b.sunk):
            print("It's a draw.")
        else:
            print(max(players, key=lambda p: len(p.sunk)).name, "wins!")
        if not input("Play again? (y/n) ").lower().startswith("y"):
            break


if __name__ == "__main__":
    main()
