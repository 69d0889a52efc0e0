import random

TEAMS = ["Red", "Blue", "Yellow", "Green"]
GATE = [0, 26, 13, 39]
LAP = 52
HOME = LAP + 7


def square(who):
    s = steps[who]
    if s == 0:
        return "the base"
    if s == HOME:
        return "the centre"
    if s > LAP:
        return TEAMS[who] + " arrow " + str(s - LAP)
    return "square " + str((GATE[who] + s - 1) % LAP + 1)


def ask_players():
    while True:
        text = input("How many of you are there? ").strip()
        if text in ["2", "3", "4"]:
            return int(text)
        print("Sorry, this is a game for 2-4.")


def standings():
    order = sorted(range(len(steps)), key=lambda w: -steps[w])
    print("   table: " + " / ".join(TEAMS[w] + " " + str(steps[w]) for w in order))


print("T U R T L U D O  (radio commentary edition)")
print("The lap has 52 squares, we go diagonally at the inner corners.")
again = "y"
while again == "y":
    steps = [0] * ask_players()
    who = 0
    throws = 0
    while True:
        key = input("Player " + str(who + 1) + " has the die, press l: ")
        if key.lower() != "l":
            continue
        throws += 1
        die = random.randint(1, 6)
        old = square(who)
        steps[who] += die
        if steps[who] > HOME:
            print("Oh, too much! It has to walk back.")
            steps[who] = 2 * HOME - steps[who]
        print(TEAMS[who], "rolls", die, "and goes from", old, "to", square(who))
        if steps[who] == HOME:
            break
        for other in range(len(steps)):
            if other != who and square(other) == square(who):
                steps[other] = 0
                print("What a blow!", TEAMS[other], "is sent back to the base")
        standings()
        if die == 6:
            print("That earns another go.")
        else:
            who = (who + 1) % len(steps)
    print("Player", who + 1, "wins after", throws, "throws")
    again = input("Rematch? (y/n) ").lower()
print("Good night everybody")
