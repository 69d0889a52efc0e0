# TurtLudo, console version. Prints the coordinates of the pieces instead of drawing.
import random

COLOURS = ["Red", "Blue", "Yellow", "Green"]
LEGS = [(0, -1, 3), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6), (0, 1, 2),
        (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 6), (0, -1, 1), (1, 0, 7)]
GOAL = sum(leg[2] for leg in LEGS)


def square(player, steps):
    x, y = -280, 80
    for dx, dy, length in LEGS:
        used = min(steps, length)
        x += 40 * dx * used
        y += 40 * dy * used
        steps -= used
    return [(x, y), (-x, -y), (-y, x), (y, -x)][player]


def ask_players():
    text = input("Number of players: ").strip()
    while text not in ("2", "3", "4"):
        text = input("Please enter 2, 3 or 4: ").strip()
    return int(text)


def show(progress):
    for p, steps in enumerate(progress):
        print(f"  {COLOURS[p]:<7}{square(p, steps)}")


def take_roll(p, progress):
    while input(f"Player {p + 1} ({COLOURS[p]}), enter l to roll: ").strip().lower() != "l":
        print("That is not an l.")
    die = random.randint(1, 6)
    print(f"{COLOURS[p]} rolls {die}.")
    progress[p] += die
    extra = progress[p] - GOAL
    if extra > 0:
        progress[p] = GOAL - extra
        print(f"Overshot, bouncing back {extra}.")
    for other in range(len(progress)):
        if other != p and square(other, progress[other]) == square(p, progress[p]):
            progress[other] = 0
            print(f"{COLOURS[other]} is sent back to base.")
    show(progress)
    return die


def play():
    progress = [0] * ask_players()
    show(progress)
    p = 0
    while True:
        die = take_roll(p, progress)
        if progress[p] == GOAL:
            print(f"Player {p + 1} is the winner!")
            return
        if die == 6:
            print("Go again.")
        else:
            p = (p + 1) % len(progress)


play()
while input("Play again? (y/n) ").lower().startswith("y"):
    play()
print("Bye")
