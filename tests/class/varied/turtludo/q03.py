from random import randrange, choice
class Token:
    def __init__(self, no, colour, shift):
        self.no, self.colour, self.shift, self.step = no, colour, shift, 0
    def square(self):
        return (self.step + self.shift) % 56 if 1 <= self.step <= 56 else -self.no
    def __str__(self):
        return f"Player {self.no} ({self.colour})"
def ask(text, ok):
    a = input(text).strip().lower()
    return a if a in ok else ask("Try again. " + text, ok)
def show(ts):
    for t in ts: print("_" * t.step + t.colour[0].upper() + "_" * (62 - t.step))
n = int(ask("How many players? ", ["2", "3", "4"]))
ts = [Token(1, "red", 0), Token(2, "blue", 28), Token(3, "yellow", 14), Token(4, "green", 42)][:n]
show(ts)
queue = ts[:]
while all(t.step != 62 for t in ts):
    me = queue[0]
    ask(f"{me}, L to roll: ", ["l"])
    r = randrange(6) + 1
    me.step = 62 - abs(62 - me.step - r)
    for o in queue[1:]:
        if o.square() == me.square():
            o.step = 0
            print(me, "beats", o, "to the square!")
    print("@recreo", me.no, r, me.step)
    print(choice(["Nice.", f"Will {me.colour} win this?", "Slow and steady wins the race.", "Hmm..."]))
    show(ts)
    if r != 6: queue.append(queue.pop(0))
print("\nFINAL STANDINGS")
for place, t in zip(["1st (winner)", "2nd", "3rd", "4th"], sorted(ts, key=lambda t: -t.step)):
    print(f"{place:14}{t}  step {t.step}")
