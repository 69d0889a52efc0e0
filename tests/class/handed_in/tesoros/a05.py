"""Treasure corridor: a simulation for two players."""
import random
import time

LENGTH = 50
STATE_NAMES = {-1: "strength", -2: "hunger", -3: "superhero"}
ITEM_NAMES = {1: "weapon", 2: "food", 3: "treasure"}


class Player:
    def __init__(self, name):
        self.name = name
        self.square = 1
        self.state = generarEstado()
        self.bag = []
        self.trail = set()

    def wealth(self):
        return calcularRiqueza(self.bag.count(1), self.bag.count(2), self.bag.count(3))


def asignarPosicionElementos():
    squares = list(range(2, LENGTH + 1))
    random.shuffle(squares)
    return {kind: sorted(squares.pop() for _ in range(8)) for kind in ITEM_NAMES}


def LanzarDado():
    return random.choice((1, 2, 3, 4, 5, 6))


def generarEstado():
    return random.choice(list(STATE_NAMES))


def mostrarElemento(position, collection):
    found = [ITEM_NAMES[k] for k in collection if position in collection[k]]
    print("   On the floor:", found[0] if found else "nothing")


def recogerElemento(state, position, collection):
    for kind, places in collection.items():
        if position in places and kind == abs(state):
            places.remove(position)
            return kind
    return 0


def mostrarMensaje(player):
    print(f"   {player.name} is now on square {player.square} ({STATE_NAMES[player.state]})")


def calcularRiqueza(weapons, food, treasures):
    return (weapons / 2 + 1) * 100 + food / 2 + treasures


def take_turn(me, rival, items):
    roll = LanzarDado()
    print(f"{me.name} rolls a {roll}")
    if me.square + roll > LENGTH:
        print("   Too far! Stays put.")
        return
    me.square += roll
    me.state = generarEstado()
    if me.square not in rival.trail:
        print("   Moves forward.")
        me.trail.add(me.square)
        mostrarElemento(me.square, items)
        got = recogerElemento(me.state, me.square, items)
        if got:
            me.bag.append(got)
            print(f"   Picks up the {ITEM_NAMES[got]}!")
    elif 3 in me.bag:
        me.bag.remove(3)
        me.trail.add(me.square)
        print("   Moves forward onto a visited square and drops a treasure to stay.")
    else:
        print(f"   Square {me.square} was already visited. Moves back.")
        me.square = max(me.square - 10, 1)


def main():
    items = asignarPosicionElementos()
    for kind in items:
        print(f"{ITEM_NAMES[kind].title()} squares: {items[kind]}")
    print()
    queue = [Player("Red"), Player("Blue")]
    everyone = queue[:]
    while all(p.square != LENGTH for p in queue):
        take_turn(queue[0], queue[1], items)
        mostrarMensaje(queue[0])
        queue.reverse()
        time.sleep(0.2)

    print("\nGAME OVER")
    for p in everyone:
        print(f"{p.name}'s wealth: {p.wealth():.1f}")
    if everyone[0].wealth() == everyone[1].wealth():
        print("It's a tie.")
    else:
        print(max(everyone, key=Player.wealth).name, "wins!")


if __name__ == "__main__":
    main()
