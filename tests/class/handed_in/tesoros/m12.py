# Treasure corridor. The whole match is printed as one table, a row per turn.
import random
from itertools import cycle

STATES = {-1: "strength", -2: "hunger", -3: "superhero"}
THINGS = ["-", "weapon", "supplies", "treasure"]


def cell(text, width):
    print(str(text).ljust(width), end="| ")


def asignarPosicionElementos():
    free = list(range(2, 51))
    lists = ([], [], [])
    for one in lists:
        for _ in range(8):
            one.append(free.pop(random.randrange(len(free))))
    return lists


def LanzarDado():
    return random.randint(1, 6)


def generarEstado():
    return random.choice(sorted(STATES))


def mostrarElemento(position, collection):
    found = [THINGS[i + 1] for i in range(3) if position in collection[i]]
    cell(found[0] if found else "-", 9)


def recogerElemento(state, position, collection):
    kind = abs(state)
    if position not in collection[kind - 1]:
        return 0
    collection[kind - 1].remove(position)
    return kind


def mostrarMensaje(player):
    cell(player["at"], 9)
    cell(STATES[player["state"]], 10)


def calcularRiqueza(weapons, supplies, treasures):
    return (weapons / 2 + 1) * 100 + 0.5 * supplies + treasures


def move(p, roll, first_visitor, pays):
    """Returns what happened and whether the square is a fresh one."""
    target = p["at"] + roll
    if target > 50:
        return "stays (too high)", False
    p["state"] = generarEstado()
    p["at"] = target
    if target not in first_visitor:
        first_visitor[target] = p["id"]
        return "forward", True
    if first_visitor[target] == p["id"]:
        return "forward", False
    if pays and p["bag"][3] > 0:
        p["bag"][3] -= 1
        return "forward, pays treasure", False
    p["at"] = max(1, target - 10)
    return "back from %d" % target, False


def main():
    players = [{"id": n, "at": 1, "state": generarEstado(), "bag": [0] * 4} for n in ("P1", "P2")]
    pays = {}
    for p in players:
        answer = input(p["id"] + ", spend treasures to avoid going back? [Y/n] ")
        pays[p["id"]] = not answer.lower().startswith("n")
    items = asignarPosicionElementos()
    first_visitor = {}
    print()
    for title, width in (("Turn", 5), ("Player", 7), ("Die", 4), ("Move", 23),
                         ("Position", 9), ("State", 10), ("On floor", 9)):
        cell(title, width)
    print("Taken\n" + "=" * 90)
    for number, p in enumerate(cycle(players), 1):
        roll = LanzarDado()
        what, fresh = move(p, roll, first_visitor, pays[p["id"]])
        cell(number, 5)
        cell(p["id"], 7)
        cell(roll, 4)
        cell(what, 23)
        mostrarMensaje(p)
        mostrarElemento(p["at"], items)
        got = recogerElemento(p["state"], p["at"], items) if fresh else 0
        if got:
            p["bag"][got] += 1
        print(THINGS[got])
        if p["at"] == 50:
            break
    print("=" * 90)
    one, two = (calcularRiqueza(*p["bag"][1:]) for p in players)
    print("Wealth of P1:", one)
    print("Wealth of P2:", two)
    print("Draw." if one == two else "Winner: " + ("P1" if one > two else "P2"))


if __name__ == "__main__":
    main()
