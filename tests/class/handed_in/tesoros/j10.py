# Treasure collector - function names are in Spanish because the exam asks for them
import random

STATE_NAMES = {-1: "strength", -2: "hunger", -3: "superhero"}
ITEM_NAMES = ["weapon", "food", "treasure"]


class Player:
    def __init__(self, name):
        self.name = name
        self.square = 1
        self.state = -1
        self.items = []
        self.trail = set()


def asignarPosicionElementos():
    free = list(range(2, 51))
    result = []
    for _ in ITEM_NAMES:
        group = []
        for _ in range(8):
            group.append(free.pop(random.randrange(len(free))))
        result.append(group)
    return result


def LanzarDado():
    return int(random.random() * 6) + 1


def generarEstado():
    return -random.randint(1, 3)


def mostrarElemento(position, collection):
    found = [ITEM_NAMES[i] for i in range(3) if position in collection[i]]
    if found:
        print("   There is some", found[0], "lying here.")
    else:
        print("   Nothing here.")


def recogerElemento(state, position, collection):
    for kind in (1, 2, 3):
        if position in collection[kind - 1] and state + kind == 0:
            return kind
    return 0


def mostrarMensaje(player):
    print("   {} is now on square {}, state: {}".format(player.name, player.square, STATE_NAMES[player.state]))


def calcularRiqueza(weapons, food, treasures):
    return 100 * (weapons / 2 + 1) + food / 2 + treasures


def ask_yes_no(question):
    while True:
        answer = input(question + " (y/n) ").strip().lower()
        if answer in ("y", "yes"):
            return True
        if answer in ("n", "no"):
            return False
        print("   Please type y or n.")


def play():
    board = asignarPosicionElementos()
    first = Player(input("Player 1, what's your name? ") or "Player 1")
    second = Player(input("Player 2, what's your name? ") or "Player 2")
    me, other = first, second
    while other.square != 50:
        input("\n{}'s turn, hit Enter to roll ".format(me.name))
        roll = LanzarDado()
        print("   You rolled a", roll)
        target = me.square + roll
        me.state = generarEstado()
        if target > 50:
            print("   Too far! You need exactly", 50 - me.square)
        elif target in other.trail:
            print("   {} has already been on square {}.".format(other.name, target))
            if 3 in me.items and ask_yes_no("   Drop a treasure to stay?"):
                me.items.remove(3)
                me.square = target
                print("   Treasure dropped, you move forward.")
            else:
                me.square = max(1, target - 10)
                print("   You move back.")
        else:
            me.square = target
            print("   You move forward.")
            mostrarElemento(target, board)
            # only a square nobody has visited lets you pick something up
            if target not in me.trail:
                me.trail.add(target)
                kind = recogerElemento(me.state, target, board)
                if kind:
                    me.items.append(kind)
                    board[kind - 1].remove(target)
                    print("   You picked up the {}!".format(ITEM_NAMES[kind - 1]))
        mostrarMensaje(me)
        me, other = other, me

    print("\n{} reached the end of the corridor.".format(other.name))
    for p in (first, second):
        p.wealth = calcularRiqueza(p.items.count(1), p.items.count(2), p.items.count(3))
        print("{}'s wealth: {}".format(p.name, p.wealth))
    if first.wealth == second.wealth:
        print("It's a tie!")
    else:
        print(max(first, second, key=lambda p: p.wealth).name, "wins!")


play()
