# Corridor race, radio commentary style.
# The game is a generator, and the commentator pulls one move at a time out of it.
from collections import Counter
from itertools import cycle
from random import randint, sample
from types import SimpleNamespace

LOOT = ("zilch", "a weapon", "supplies", "a treasure")
MOOD = ("", "strong", "hungry", "like a superhero")
FACE = " ⚀⚁⚂⚃⚄⚅"


def assign_item_positions():
    spots = sample(range(2, 51), 24)
    return tuple(spots[k::3] for k in range(3))


def roll_die():
    return randint(1, 6)


def generate_state():
    return -randint(1, 3)


def show_item(position, collection):
    kind = sum(k for k, spots in enumerate(collection, 1) if position in spots)
    print(f"spots {LOOT[kind]}", end="... ")


def pick_up_item(state, position, collection):
    try:
        collection[-state - 1].remove(position)
    except ValueError:
        return 0
    return -state


def show_message(player):
    print(f"and ends up @{player.at} feeling {MOOD[-player.state]}.")


def calculate_wealth(weapons, supplies, treasures):
    return (weapons / 2 + 1) * 100 + supplies * .5 + treasures


def say(words):
    print(words, end="... ")


def race(runners):
    items, first_here = assign_item_positions(), {}
    for r in cycle(runners):
        n = roll_die()
        r.state = generate_state()
        say(f"{r.tag} throws {FACE[n]} ({n})")
        if r.at + n > 50:
            say("overshoots, so no move")
        else:
            r.at += n
            say("dashes ahead")
            if first_here.setdefault(r.at, r.tag) == r.tag:
                show_item(r.at, items)
                got = pick_up_item(r.state, r.at, items)
                if got:
                    r.bag[got] += 1
                    say(f"grabs {LOOT[got]}")
            elif r.bag[3]:
                r.bag[3] -= 1
                say("rival ground! tosses a treasure to hold on")
            else:
                r.at = max(r.at - 10, 1)
                say("rival ground! falls back")
        yield r
        if r.at == 50:
            return


runners = [SimpleNamespace(tag=t, at=1, state=0, bag=Counter())
           for t in sample(["Comet", "Turbo", "Pickle", "Noodle", "Zigzag"], 2)]
print(f"Good evening, listeners! Tonight it's {runners[0].tag} versus {runners[1].tag}.\n")
for mover in race(runners):
    show_message(mover)

print("\nThere's the whistle! Over to the judges:")
score = {r.tag: calculate_wealth(r.bag[1], r.bag[2], r.bag[3]) for r in runners}
for tag in score:
    print(f"  {tag:.<12} ${score[tag]:.2f}")
print("A dead heat, folks!" if len(set(score.values())) == 1
      else f"The cup goes to {max(score, key=score.get)}!")
