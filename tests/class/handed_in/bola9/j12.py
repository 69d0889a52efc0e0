# Nine ball - intro to programming
import msvcrt
import os
import random
import time

TIME_LIMIT = 180


class Ball:
    def __init__(self, number, row, col):
        self.number = number
        self.row = row
        self.col = col


class Player:
    def __init__(self, name):
        self.name = name
        self.potted = []
        self.misses = 0


def is_pocket(row, col):
    corner = (row < 2 or row > 17) and (col < 3 or col > 66)
    middle = row in (0, 19) and 33 <= col <= 36
    return corner or middle


def show(balls, status):
    grid = [["█" if is_pocket(r, c) else " " for c in range(70)] for r in range(20)]
    for ball in reversed(balls):
        grid[ball.row][ball.col] = str(ball.number)
    text = "\033[H+" + "-" * 70 + "+\n"
    for row in grid:
        text += "|" + "".join(row) + "|\n"
    print(text + "+" + "-" * 70 + "+\n" + status.ljust(72))


def shoot(balls, down, right, status):
    ball = balls[0]
    bounces = 0
    while not is_pocket(ball.row, ball.col):
        if ball.row + down in (-1, 20):
            down *= -1
            bounces += 1
        elif ball.col + right in (-1, 70):
            right *= -1
            bounces += 1
        else:
            ball.row += down
            ball.col += right
            show(balls, status)
            time.sleep(0.01)
        if bounces == 3:
            return False
    return True


balls = []
while len(balls) != 9:
    r, c = random.randrange(20), random.randrange(70)
    if not is_pocket(r, c) and all((b.row, b.col) != (r, c) for b in balls):
        balls.append(Ball(len(balls) + 1, r, c))

players = [Player("Player 1"), Player("Player 2")]
print("NINE BALL")
print("UP = up-left, RIGHT = up-right, DOWN = down-right, LEFT = down-left")
timed = input("Play with a 3 minute clock? (y/n) ").strip().lower() == "y"
os.system("cls")
start = time.time()
shots = 0
keys = {"H": (-1, -1), "M": (-1, 1), "P": (1, 1), "K": (1, -1)}

while len(balls) > 0:
    player = players[shots % 2]
    status = "%s to shoot ball %d.   Score %d - %d" % (
        player.name, balls[0].number, len(players[0].potted), len(players[1].potted))
    show(balls, status)
    key = msvcrt.getch()
    if timed and time.time() - start > TIME_LIMIT:
        break
    if key not in (b"\x00", b"\xe0"):
        continue
    key = msvcrt.getch().decode("latin-1")
    if key in keys:
        if shoot(balls, keys[key][0], keys[key][1], status):
            player.potted.append(balls.pop(0))
        else:
            player.misses += 1
        shots += 1

os.system("cls")
print("GAME OVER")
for player in players:
    print(player.name, "pocketed", len(player.potted), "and missed", player.misses)
if len(players[0].potted) > len(players[1].potted):
    print("Player 1 wins!")
elif len(players[1].potted) > len(players[0].potted):
    print("Player 2 wins!")
else:
    print("It's a draw")
