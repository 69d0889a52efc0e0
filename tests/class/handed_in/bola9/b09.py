import sys, tty, termios, time, random, os

LIMIT = 150
POCKETS = [(x, y) for x in (1, 35, 68) for y in (0, 19)]

def in_pocket(x, y):
    return any(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in POCKETS)

def arrow():
    old = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)
    try:
        while True:
            if os.read(0, 1) == b"\x1b":
                k = os.read(0, 2).decode()[-1]
                if k in "ABCD":
                    return k
    finally:
        termios.tcsetattr(0, termios.TCSANOW, old)

def show(msg):
    grid = [["█" if in_pocket(x, y) else " " for x in range(70)] for y in range(20)]
    for n in sorted(balls, reverse=True):
        grid[balls[n][1]][balls[n][0]] = str(n)
    print("\033[H+" + "-" * 70 + "+")
    for row in grid:
        print("|" + "".join(row) + "|")
    print("+" + "-" * 70 + "+")
    print(f"Home {len(sunk['Home'])} : {len(sunk['Guest'])} Guest   {msg}\033[K", flush=True)

spots = random.sample([(x, y) for x in range(3, 67) for y in range(2, 18)], 9)
balls = dict(zip(range(1, 10), spots))
sunk = {"Home": [], "Guest": []}
now, waiting = "Home", "Guest"
print("\033[2J", end="")
start = time.monotonic()
while balls:
    n = min(balls)
    show(f"{now} to shoot ball {n} (arrows), {LIMIT - int(time.monotonic() - start)}s left")
    dx, dy = {"A": (1, -1), "B": (-1, 1), "C": (1, 1), "D": (-1, -1)}[arrow()]
    if time.monotonic() - start >= LIMIT:
        print("Too late, time is up!")
        break
    x, y = balls[n]
    left = 3
    while left:
        if not 0 <= x + dx < 70:
            dx, left = -dx, left - 1
        elif not 0 <= y + dy < 20:
            dy, left = -dy, left - 1
        else:
            x, y = x + dx, y + dy
            balls[n] = (x, y)
            show("rolling...")
            time.sleep(0.02)
            if in_pocket(x, y):
                sunk[now].append(n)
                del balls[n]
                break
    now, waiting = waiting, now
for who in sunk:
    print(who, "potted", len(sunk[who]), "and did not pot", 9 - len(sunk[who]))
h, g = len(sunk["Home"]), len(sunk["Guest"])
print("It's a draw" if h == g else "Home wins!" if h > g else "Guest wins!")
