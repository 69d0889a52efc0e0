import curses
import random
import time

KEYS = {curses.KEY_UP: ("up", 1, -1), curses.KEY_RIGHT: ("right", 1, 1),
        curses.KEY_DOWN: ("down", -1, 1), curses.KEY_LEFT: ("left", -1, -1)}
POCKETS = {(x + i, y) for x in (0, 34, 68) for i in (0, 1) for y in (0, 19)}
log = []
won = ([], [])
missed = [0, 0]

def draw(scr, balls, text):
    scr.erase()
    for y in range(22):
        scr.addstr(y, 0, "+" + "-" * 70 + "+" if y in (0, 21) else "|" + " " * 70 + "|")
    for x, y in POCKETS:
        scr.addstr(y + 1, x + 1, "█")
    for n, x, y in balls[::-1]:
        scr.addstr(y + 1, x + 1, str(n))
    scr.addstr(22, 0, text)
    scr.refresh()

def path(x, y, dx, dy, left=3):
    if (x, y) in POCKETS or left == 0:
        return [(x, y)]
    okx, oky = x + dx in range(70), y + dy in range(20)
    if okx and oky:
        return [(x, y)] + path(x + dx, y + dy, dx, dy, left)
    return path(x, y, dx if okx else -dx, dy if oky else -dy, left - 1)

def game(scr):
    scr.timeout(500)
    spots = random.sample(range(68 * 18), 9)
    balls = [[i + 1, s % 68 + 1, s // 68 + 1] for i, s in enumerate(spots)]
    clock = 180.0
    while balls and len(log) < 300:
        p = len(log) % 2
        start = time.time()
        key = None
        while key not in KEYS:
            spent = time.time() - start
            if spent >= clock:
                return
            draw(scr, balls, f"Player {p + 1} arrows: up=NE right=SE down=SW left=NW  {20 - spent:.0f}s")
            key = scr.getch() if spent < 20 else random.choice(list(KEYS))
        clock -= time.time() - start
        name, dx, dy = KEYS[key]
        n, x0, y0 = balls[0]
        for x, y in path(x0, y0, dx, dy):
            balls[0] = [n, x, y]
            draw(scr, balls, "")
            curses.napms(5)
        inside = (x, y) in POCKETS
        log.append(f"@recreo {p + 1} {n} {x0} {y0} {name} {x} {y} {'yes' if inside else 'no'}")
        if inside:
            won[p].append(balls.pop(0)[0])
        else:
            missed[p] += 1

curses.wrapper(game)
print()
print("\n".join(log))
for p in 0, 1:
    print(f"Player {p + 1}: {won[p]} pocketed={len(won[p])} not pocketed={9 - len(won[p])} misses={missed[p]}")
a, b = map(len, won)
print("Draw" if a == b else f"Player {1 if a > b else 2} wins")
print("@recreo draw" if a == b else f"@recreo winner {1 if a > b else 2}")
