import msvcrt
import os
import time
from random import randint

W, H = 70, 20
LIMIT = 120
HOLES = set()
for hx in (0, 1, 2, 3, 33, 34, 35, 36, 66, 67, 68, 69):
    HOLES.add((hx, 0))
    HOLES.add((hx, H - 1))


def put(x, y, text):
    print(f"\033[{y + 2};{x + 2}H{text}", end="", flush=True)


def under(spot):
    if spot in HOLES:
        return "█"
    for ball in rack[1:]:
        if ball["at"] == spot:
            return f"\033[33m{ball['no']}\033[0m"
    return "\033[32m·\033[0m"


def wait_arrow():
    shown = None
    while time.time() < deadline:
        left = int(deadline - time.time())
        if left != shown:
            put(73, 0, f"{left:3}s")
            shown = left
        if msvcrt.kbhit():
            if msvcrt.getwch() in "\xe0\x00":
                aim = {"H": (-1, -1), "P": (1, 1), "K": (-1, 1), "M": (1, -1)}.get(msvcrt.getwch())
                if aim:
                    return aim
        else:
            time.sleep(0.05)


def roll(ball, dx, dy):
    rails = 0
    while True:
        x, y = ball["at"]
        off_x, off_y = not 0 <= x + dx < W, not 0 <= y + dy < H
        if off_x or off_y:
            if rails == 3:
                return False
            rails += 1
            dx, dy = (-dx if off_x else dx), (-dy if off_y else dy)
        put(x, y, under((x, y)))
        ball["at"] = (x + dx, y + dy)
        if ball["at"] in HOLES:
            return True
        put(*ball["at"], ball["no"])
        time.sleep(0.02)


again = "y"
while again == "y":
    os.system("cls")
    rack = []
    while len(rack) < 9:
        p = (randint(2, W - 3), randint(2, H - 3))
        if all(b["at"] != p for b in rack):
            rack.append({"no": len(rack) + 1, "at": p})
    put(-1, -1, "+" + "-" * W + "+")
    for row in range(H):
        put(-1, row, "|" + "".join(under((c, row)) for c in range(W)) + "|")
    put(-1, H, "+" + "-" * W + "+")
    sunk = {"Home": [], "Guest": []}
    who = "Home"
    deadline = time.time() + LIMIT
    while rack:
        put(*rack[0]["at"], rack[0]["no"])
        put(0, H + 1, f"{who} to play ball {rack[0]['no']} - arrow keys   (Home {len(sunk['Home'])}, Guest {len(sunk['Guest'])})\033[K")
        aim = wait_arrow()
        if not aim:
            break
        if roll(rack[0], *aim):
            sunk[who].append(rack.pop(0))
        who = "Guest" if who == "Home" else "Home"
    os.system("cls")
    print("The two minutes are up." if rack else "Table cleared.")
    for name, got in sunk.items():
        print(name, "sank", len(got), "and did not sink", 9 - len(got))
    lead = len(sunk["Home"]) - len(sunk["Guest"])
    print("Home wins!" if lead > 0 else "Guest wins!" if lead < 0 else "Dead heat.")
    again = input("Rack them again? [y/n] ").strip().lower()
