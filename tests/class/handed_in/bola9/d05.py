import msvcrt
import os
import random
import time

W, H = 70, 20
AIM = {"H": (1, -1), "M": (1, 1), "P": (-1, 1), "K": (-1, -1)}

class Ball:
    def __init__(self, number, spot):
        self.number = number
        self.x = spot % 64 + 3
        self.y = spot // 64 + 2

def put(x, y, text):
    print("\033[%d;%dH%s" % (y + 2, x + 1, text), end="", flush=True)

def tile(x, y):
    if y in (0, H - 1):
        return "█" if x < 3 or x > 66 or 33 <= x <= 36 else "="
    return "|" if x in (0, W - 1) else " "

def show_balls():
    for b in reversed(balls):
        put(b.x, b.y, b.number)

def shoot(b, vx, vy):
    hits = 0
    while hits < 3:
        wall_x = not 0 <= b.x + vx < W
        wall_y = not 0 <= b.y + vy < H
        if wall_x: vx = -vx
        if wall_y: vy = -vy
        put(b.x, b.y, tile(b.x, b.y))
        b.x += vx
        b.y += vy
        if tile(b.x, b.y) == "█":
            return True
        if tile(b.x, b.y) != " ":
            hits += 1
        show_balls()
        time.sleep(0.04)
    return False

os.system("cls")
balls = [Ball(i + 1, s) for i, s in enumerate(random.sample(range(64 * 16), 9))]
bags = [[], []]
names = ["Red", "Blue"]
for y in range(H):
    put(0, y, "".join(tile(x, y) for x in range(W)))
shots = 0
start = time.time()
while balls and time.time() - start < 180:
    p = shots % 2
    show_balls()
    put(0, 20, f"{names[p]} to shoot ball {balls[0].number}. Press an arrow key.   ")
    put(0, 21, f"Red: {len(bags[0])}   Blue: {len(bags[1])}")
    while not msvcrt.kbhit() and time.time() - start < 180:
        put(0, -1, "NINE BALL    time left %3d s" % (180 - (time.time() - start)))
        time.sleep(0.1)
    if not msvcrt.kbhit() or msvcrt.getwch() not in "\x00\xe0":
        continue
    key = msvcrt.getwch()
    if key in AIM:
        if shoot(balls[0], *AIM[key]):
            bags[p].append(balls.pop(0))
        shots += 1

os.system("cls")
print("Time is up!" if balls else "Table cleared!")
for name, bag in zip(names, bags):
    print(name, "- pocketed:", len(bag), " not pocketed:", 9 - len(bag))
if len(bags[0]) == len(bags[1]):
    print("It's a draw")
else:
    print(names[len(bags[1]) > len(bags[0])], "wins!")
