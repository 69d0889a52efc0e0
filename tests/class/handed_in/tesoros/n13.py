import random
import time

ITEMS = {1: "weapon", 2: "supplies", 3: "treasure"}
STATES = {-1: "strength", -2: "hunger", -3: "super-hero"}


class Player:
    def __init__(self, name):
        self.name = name
        self.position = 1
        self.state = -1
        self.items = {1: 0, 2: 0, 3: 0}


def asignarPosicionElementos():
    spots = random.sample(range(2, 51), 24)
    return {1: spots[:8], 2: spots[8:16], 3: spots[16:]}


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.randint(-3, -1)


def mostrarElemento(position, collection):
    for kind in collection:
        if position in collection[kind]:
            print("You see:", ITEMS[kind])
            return
    print("The square is empty.")


def recogerElemento(state, position, collection):
    if position in collection[-state]:
        collection[-state].remove(position)
        return -state
    return 0


def mostrarMensaje(player):
    print("{} is now at {} m, state: {}".format(player.name, player.position, STATES[player.state]))


def calcularRiqueza(weapons, supplies, treasures):
    return (weapons / 2 + 1) * 100 + 0.5 * supplies + treasures


def ask(question):
    answer = input(question + " (y/n) ").strip().lower()
    while answer not in ("y", "n", "yes", "no"):
        answer = input("Please type y or n: ").strip().lower()
    return answer[0] == "y"


def play(name_a, name_b):
    a, b = Player(name_a), Player(name_b)
    collection = asignarPosicionElementos()
    first_visitor = {}
    current, waiting = a, b
    while a.position != 50 and b.position != 50:
        roll = LanzarDado()
        print("\n--- {}'s turn ---\nYou rolled {}.".format(current.name, roll))
        target = current.position + roll
        if target > 50:
            # the extra steps are walked backwards
            target = 100 - target
            print("You hit the end and bounce off it.")
        else:
            print("You go forward.")
        if first_visitor.get(target) is waiting:
            print(waiting.name, "has been on square", target, "before!")
            if current.items[3] > 0 and ask("Give up a treasure to stay?"):
                current.items[3] -= 1
                print("Treasure given up.")
            else:
                target = max(1, target - 10)
                print("You go back.")
        current.position = target
        current.state = generarEstado()
        mostrarMensaje(current)
        # a square nobody stepped on counts even if I got there going back
        if target not in first_visitor and target != 1:
            first_visitor[target] = current
            mostrarElemento(target, collection)
            kind = recogerElemento(current.state, target, collection)
            if kind:
                current.items[kind] += 1
                print("You take the", ITEMS[kind])
        current, waiting = waiting, current
        time.sleep(0.02)

    wealth_a = calcularRiqueza(*a.items.values())
    wealth_b = calcularRiqueza(*b.items.values())
    print("\n" + waiting.name, "reached the exit.")
    print(a.name, "wealth:", wealth_a)
    print(b.name, "wealth:", wealth_b)
    if wealth_a == wealth_b:
        print("Draw!")
    else:
        print("The winner is", a.name if wealth_a > wealth_b else b.name)


if __name__ == "__main__":
    print("TREASURE HOARDER")
    one = input("Player 1 name: ") or "Player 1"
    two = input("Player 2 name: ") or "Player 2"
    play(one, two)
    while ask("Play again?"):
        play(one, two)
