# Ludo assignment - Hannah W.
from random import choice

colours = ["red", "blue", "yellow", "green"]
shift = [0, 28, 14, 42]

print("Welcome to TurtLudo! First one home wins.")
players = int(input("How many players? "))
while players > 4:
    print("Sorry, only 2 to 4 can play")
    players = int(input("How many players? "))

steps = [0] * players


def show():
    for i in range(players):
        print(colours[i].ljust(7), "[" + "#" * steps[i] + " " * (62 - steps[i]) + "]")


show()
winner = None
while winner is None:
    for p in range(players):
        again = True
        while again and winner is None:
            key = ""
            while key != "l":
                key = input(colours[p].title() + ", type L to roll > ").lower()
            roll = choice([1, 2, 3, 4, 5, 6])
            print("You rolled a", roll)
            steps[p] = min(steps[p] + roll, 62)
            for q in range(players):
                if q != p and 0 < steps[q] < 57 and steps[p] < 57:
                    if (steps[q] + shift[q]) % 56 == (steps[p] + shift[p]) % 56:
                        print("Ouch!", colours[q], "goes back to the start")
                        steps[q] = 0
            print("@recreo", p + 1, roll, steps[p])
            show()
            again = roll == 6
            if steps[p] == 62:
                winner = p

print("Player %d (%s) wins!" % (winner + 1, colours[winner]))
print("@recreo ganador", winner + 1)
