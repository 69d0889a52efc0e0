import msvcrt
import random
import time

LIMIT = 180
WAYS = {"H": ("north-east", 1, -1), "M": ("south-east", 1, 1),
        "P": ("south-west", -1, 1), "K": ("north-west", -1, -1)}
HOLES = {}
for row, side in ((1, "top"), (20, "bottom")):
    for first, part in ((1, "left"), (34, "middle"), (67, "right")):
        for col in range(first, first + 4):
            HOLES[col, row] = side + " " + part

balls = []
while len(balls) < 9:
    spot = (random.randint(3, 68), random.randint(3, 18))
    if all(b["at"] != spot for b in balls):
        balls.append({"label": len(balls) + 1, "at": spot})


def show(path):
    where = {b["at"]: str(b["label"]) for b in reversed(balls)}
    print(" " + "_" * 70)
    for y in range(1, 21):
        line = ""
        for x in range(1, 71):
            line += where.get((x, y)) or ("█" if (x, y) in HOLES else "." if (x, y) in path else " ")
        print("|" + line + "|")
    print(" " + "~" * 70)


print("Hi! Nine-ball for two. Dots show where the last shot went.")
me = {"name": input("Who goes first? ") or "First", "bag": [], "missed": 0}
you = {"name": input("And who goes second? ") or "Second", "bag": [], "missed": 0}
both = [me, you]
deadline = time.time() + LIMIT
show([])
while balls and time.time() < deadline:
    ball = balls[0]
    print(f"{me['name']}, you're up on the {ball['label']}. {int(deadline - time.time())}s to go. Hit an arrow key.")
    key = ""
    while key not in WAYS and time.time() < deadline:
        if not msvcrt.kbhit():
            time.sleep(0.05)
        elif msvcrt.getwch() in "\x00\xe0":
            key = msvcrt.getwch()
    if key not in WAYS:
        break
    word, dx, dy = WAYS[key]
    x, y = ball["at"]
    path, rails = [], []
    while len(rails) < 3 and (x, y) not in HOLES:
        if x + dx in (0, 71):
            dx *= -1
        if y + dy in (0, 21):
            dy *= -1
        path.append((x, y))
        x, y = x + dx, y + dy
        if (x in (1, 70) or y in (1, 20)) and (x, y) not in HOLES:
            rails.append((x, y))
    ball["at"] = (x, y)
    if (x, y) in HOLES:
        me["bag"].append(balls.pop(0))
        news = f"Sunk in the {HOLES[x, y]} pocket after {len(rails)} cushion(s)!"
    else:
        me["missed"] += 1
        news = "Three cushions and it stays on the cloth."
    show(path)
    print(news)
    me, you = you, me

print("\nThat's the game." if not balls else "\nOut of time.")
for p in both:
    print(f"{p['name']}: pocketed {len(p['bag'])}, not pocketed {9 - len(p['bag'])} ({p['missed']} missed shots)")
if len(me["bag"]) == len(you["bag"]):
    print("It's a draw.")
else:
    print(max(both, key=lambda p: len(p["bag"]))["name"], "wins!")
