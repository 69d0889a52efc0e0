"""Treasure hunt board game, two players."""
from random import randint, sample

ITEMS = ("weapon", "supplies", "treasure")
STATES = ("strength", "hunger", "superhero")


def asignarPosicionElementos():
    cells = sample(range(2, 51), 24)
    return [sorted(cells[i:i + 8]) for i in (0, 8, 16)]


def LanzarDado():
    return randint(1, 6)


def generarEstado():
    return -randint(1, 3)


def mostrarElemento(position, collection):
    found = "empty"
    for name, cells in zip(ITEMS, collection):
        if position in cells:
            found = name
    print("    square content:", found)


def recogerElemento(state, position, collection):
    cells = collection[-1 - state]
    if position in cells:
        cells.remove(position)
        return -state
    return 0


def mostrarMensaje(player):
    print("    {} stands on square {} ({})".format(player["name"], player["square"], STATES[-1 - player["state"]]))


def getScore(player):
    weapons, supplies, treasures = player["bag"]
    return (weapons / 2 + 1) * 100 + 0.5 * supplies + treasures


def main():
    board = asignarPosicionElementos()
    for name, cells in zip(ITEMS, board):
        print(name, "squares:", *cells)
    queue = [{"name": n, "square": 1, "state": -1, "bag": [0, 0, 0], "seen": set()} for n in ("North", "South")]
    while queue[1]["square"] != 50:
        me, rival = queue
        input(me["name"] + "'s turn. Press Enter. ")
        roll = LanzarDado()
        print("    die:", roll)
        target = me["square"] + roll
        me["state"] = generarEstado()
        if target > 50:
            print("    overshoots, stays put")
        elif target in rival["seen"]:
            print("    square", target, "was already visited by", rival["name"])
            if me["bag"][2] and input("    give up a treasure? (yes/no) ").lower()[:1] == "y":
                me["bag"][2] -= 1
                me["square"] = target
                print("    moves forward, one treasure less")
            else:
                me["square"] = max(target - 10, 1)
                print("    moves back")
        else:
            me["square"] = target
            me["seen"].add(target)
            print("    moves forward")
            mostrarElemento(target, board)
            kind = recogerElemento(me["state"], target, board)
            if kind:
                me["bag"][kind - 1] += 1
                print("    collects the", ITEMS[kind - 1])
        mostrarMensaje(me)
        queue.reverse()
    print("The end!")
    for p in queue:
        print(p["name"], "wealth:", getScore(p))
    if getScore(queue[0]) == getScore(queue[1]):
        print("Tie game")
    else:
        print("Winner:", max(queue, key=getScore)["name"])


if __name__ == "__main__":
    main()
