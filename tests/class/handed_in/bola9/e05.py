import msvcrt
import os
import random
import time

W, H = 70, 20
AIM = {"H": (1, -1), "M": (1, 1), "P": (-1, 1), "K": (-1, -1)}


class Ball:
    def __init__(self, number, spot):
        self.number = number
        self.x, self.y = spot


class Game:
    def __init__(self):
        cells = [(x, y) for x in range(3, W - 3) for y in range(2, H - 2)]
        self.balls = [Ball(i + 1, s) for i, s in enumerate(random.sample(cells, 9))]
        self.sunk = {"Red": [], "Blue": []}
        self.player = "Red"
        self.deadline = time.time() + 180

    def pocket(self, x, y):
        return y in (0, H - 1) and (x < 3 or x >= W - 3 or 33 <= x <= 36)

    def draw(self):
        grid = [["█" if self.pocket(x, y) else " " for x in range(W)] for y in range(H)]
        for b in reversed(self.balls):
            grid[b.y][b.x] = str(b.number)
        out = ["┌" + "─" * W + "┐"] + ["│" + "".join(r) + "│" for r in grid] + ["└" + "─" * W + "┘"]
        left = max(0, int(self.deadline - time.time()))
        out.append(f"{self.player} to shoot   Red {len(self.sunk['Red'])} : {len(self.sunk['Blue'])} Blue   {left // 60}:{left % 60:02}")
        print("\033[H" + "\033[K\n".join(out) + "\033[K", flush=True)

    def wait_arrow(self):
        while time.time() < self.deadline:
            self.draw()
            if not msvcrt.kbhit():
                time.sleep(0.2)
            elif msvcrt.getwch() in "\x00\xe0":
                key = msvcrt.getwch()
                if key in AIM:
                    return AIM[key]
        return None

    def shoot(self, dx, dy):
        ball = self.balls[0]
        cushions = 0
        while not self.pocket(ball.x, ball.y):
            side = not 0 <= ball.x + dx < W
            rail = not 0 <= ball.y + dy < H
            if side or rail:
                cushions += 1
                if cushions == 3:
                    return
                dx = -dx if side else dx
                dy = -dy if rail else dy
            ball.x += dx
            ball.y += dy
            self.draw()
            time.sleep(0.03)
        self.sunk[self.player].append(self.balls.pop(0))

    def play(self):
        os.system("cls")
        while self.balls:
            aim = self.wait_arrow()
            if aim is None:
                break
            self.shoot(*aim)
            self.player = "Blue" if self.player == "Red" else "Red"
        os.system("cls")
        print("Table cleared!" if not self.balls else "Time is up!")
        for name, got in self.sunk.items():
            print(f"{name}: {len(got)} pocketed, {9 - len(got)} not pocketed")
        red, blue = map(len, self.sunk.values())
        print("It's a draw." if red == blue else "Red wins!" if red > blue else "Blue wins!")


input("NINE BALL - aim with the arrows. Hit Enter to begin ")
while True:
    Game().play()
    if input("Rematch? (y/n) ").lower() != "y":
        break
