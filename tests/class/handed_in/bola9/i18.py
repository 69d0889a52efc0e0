# Nine ball assignment
from dataclasses import dataclass, field
from itertools import cycle
from random import randint
from time import sleep
import msvcrt
import os

WIDTH = 70
HEIGHT = 20
ARROWS = {72: (1, -1), 77: (1, 1), 80: (-1, 1), 75: (-1, -1)}


@dataclass
class Ball:
    number: int
    col: int
    row: int


@dataclass
class Player:
    name: str
    sunk: list = field(default_factory=list)


def pocket_at(col, row):
    return row in (1, HEIGHT) and (col <= 3 or col >= WIDTH - 2 or 34 <= col <= 37)


def rack():
    spots = []
    while len(spots) != 9:
        spot = randint(2, WIDTH - 1), randint(2, HEIGHT - 1)
        if spot not in spots:
            spots.append(spot)
    return [Ball(n, c, r) for n, (c, r) in enumerate(spots, 1)]


def show(balls, player, note):
    grid = [list("▒" * (WIDTH + 2)) for _ in range(HEIGHT + 2)]
    for r in range(1, HEIGHT + 1):
        grid[r][1:-1] = ["█" if pocket_at(c, r) else " " for c in range(1, WIDTH + 1)]
    for b in balls[::-1]:
        grid[b.row][b.col] = str(b.number)
    os.system("cls")
    print(f"{player.name}'s turn. {note}")
    print("\n".join(map("".join, grid)))


def shoot(balls, player, dc, dr):
    ball = balls[0]
    for bounce in range(3):
        # roll in a straight line until the next rail
        while 1 <= ball.col + dc <= WIDTH and 1 <= ball.row + dr <= HEIGHT:
            ball.col += dc
            ball.row += dr
            show(balls, player, f"Bounces: {bounce}")
            sleep(0.04)
            if pocket_at(ball.col, ball.row):
                player.sunk.append(balls.pop(0))
                return
        if not 1 <= ball.col + dc <= WIDTH:
            dc = -dc
        if not 1 <= ball.row + dr <= HEIGHT:
            dr = -dr


def play():
    balls = rack()
    first, second = Player("Player 1"), Player("Player 2")
    for player in cycle((first, second)):
        show(balls, player, f"Hit ball {balls[0].number} with an arrow key.")
        key = None
        while key not in ARROWS:
            key = msvcrt.getch()[0]
        shoot(balls, player, *ARROWS[key])
        if not balls:
            break
    os.system("cls")
    print("FINAL SCORE")
    for p in first, second:
        print(f"{p.name} - balls pocketed: {len(p.sunk)}, not pocketed: {9 - len(p.sunk)}")
    best = first if len(first.sunk) > len(second.sunk) else second
    print("The winner is", best.name)


print("Welcome to NINE BALL")
print("Up = NE, Right = SE, Down = SW, Left = NW")
input("Press Enter to start ")
play()
while input("Play again? (y/n) ").lower() == "y":
    play()
