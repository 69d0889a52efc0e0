import random
import time

STATES = {-1: "strong", -2: "hungry", -3: "superhero"}
ITEMS = {1: "weapon", 2: "food", 3: "treasure"}


class Player:
    def __init__(self, name):
        self.name = name
        self.square = 1
        self.state = None
        self.bag = []
        self.trail = []


def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return [s[0::3], s[1::3], s[2::3]]

def LanzarDado():
    return random.choice([1, 2, 3, 4, 5, 6])

def generarEstado():
    return random.choice(list(STATES))

def mostrarElemento(position, collection):
    for k in ITEMS:
        if position in collection[k - 1]:
            print("  Something is lying here:", ITEMS[k])
            return
    print("  This square is empty.")

def recogerElemento(state, position, collection):
    row = collection[abs(state) - 1]
    if position not in row:
        return 0
    row.remove(position)
    return abs(state)

def mostrarMensaje(p):
    print(f"  {p.name} is now on square {p.square}, feeling {STATES[p.state]}.")

def calcularRiqueza(weapons, food, treasures):
    return (weapons / 2 + 1) * 100 + 0.5 * food + treasures

def turn(p, rival, items):
    input(f"\n{p.name}, hit Enter to roll...")
    roll = LanzarDado()
    p.state = generarEstado()
    print("  You rolled a", roll)
    target = p.square + roll
    if target > 50:
        print("  Too far! You stay put.")
    elif target in rival.trail:
        print(f"  {rival.name} has been on {target} before.")
        if 3 in p.bag and input("  Drop a treasure to stay? [y/n] ").lower().startswith("y"):
            p.bag.remove(3)
            p.square = target
            print("  Treasure dropped, you move forward.")
        else:
            p.square = max(p.square - 10, 1)
            print("  You go back.")
    else:
        p.square = target
        p.trail.append(target)
        print("  You move forward.")
        mostrarElemento(target, items)
        got = recogerElemento(p.state, target, items)
        if got:
            p.bag.append(got)
            print("  Picked up:", ITEMS[got])
    mostrarMensaje(p)
    time.sleep(0.2)

again = "y"
while again == "y":
    print("~~~ TREASURE HOARDER ~~~")
    players = [Player("Knight"), Player("Pirate")]
    items = asignarPosicionElementos()
    n = 0
    while all(p.square != 50 for p in players):
        turn(players[n % 2], players[(n + 1) % 2], items)
        n += 1
    w = []
    for p in players:
        w.append(calcularRiqueza(p.bag.count(1), p.bag.count(2), p.bag.count(3)))
        print(p.name, "wealth:", w[-1])
    if w[0] == w[1]:
        print("It's a tie.")
    else:
        print(players[0].name if w[0] > w[1] else players[1].name, "wins!")
    again = input("Play again? [y/n] ").lower()
