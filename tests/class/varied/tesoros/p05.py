# Treasure corridor -- Priya Nair (function names kept in Spanish as required)
import random

THINGS = ["nothing", "a weapon", "supplies", "a treasure"]
MOODS = ["", "strong", "hungry", "a superhero"]
square = {1: 1, 2: 1}
mood = {1: -1, 2: -1}
bag = {1: [0, 0, 0], 2: [0, 0, 0]}
visitors = {n: set() for n in range(1, 51)}
visitors[1] = {1, 2}


def asignarPosicionElementos():
    taken = []
    while len(taken) < 24:
        n = random.randint(2, 50)
        if n not in taken:
            taken.append(n)
    return taken[0::3], taken[1::3], taken[2::3]


def LanzarDado():
    return int(random.random() * 6) + 1


def generarEstado():
    return -random.randint(1, 3)


def look(n, weapons, food, gold):
    return (n in weapons) * 1 + (n in food) * 2 + (n in gold) * 3


def mostrarElemento(n, weapons, food, gold):
    print("Square", n, "holds", THINGS[look(n, weapons, food, gold)])


def recogerElemento(state, n, weapons, food, gold):
    if visitors[n]:
        return 0
    for code, place in ((1, weapons), (2, food), (3, gold)):
        if state == -code and n in place:
            place.remove(n)
            return code
    return 0


def mostrarMensaje(player):
    print("Player {} is on square {} and is {}".format(player, square[player], MOODS[-mood[player]]))


def calcularRiqueza(weapons, food, gold):
    return 50 * weapons + 100 + food / 2 + gold


def take_turn(p, items):
    input("Player {}, hit Enter to roll...".format(p))
    roll = LanzarDado()
    target = square[p] + roll
    print("\nRolled", roll)
    if target > 50:
        print("Too far! Move lost.")
        print("@recreo", p, roll, square[p], mood[p], 0)
        return
    if 3 - p in visitors[target]:
        paid = False
        if bag[p][2] > 0:
            paid = input("Your rival was here. Pay a treasure to stay? (y/n) ").lower()[:1] in ("y", "s")
        if paid:
            bag[p][2] -= 1
        else:
            target = target - 10 if target > 11 else 1
        print("You stay." if paid else "Back you go.")
    else:
        print("Forward!")
    square[p] = target
    mood[p] = generarEstado()
    mostrarMensaje(p)
    mostrarElemento(target, *items)
    seen = look(target, *items)
    got = recogerElemento(mood[p], target, *items)
    visitors[target].add(p)
    if got:
        bag[p][got - 1] += 1
    print("Picked up", THINGS[got])
    print("@recreo", p, roll, target, mood[p], seen)


print("HOW TO WIN: be the richest when somebody lands on square 50. Equal wealth is a tie.")
items = asignarPosicionElementos()
for title, where in zip(("Weapons", "Supplies", "Treasures"), items):
    print(title, "at", sorted(where))
moves = 0
while 50 not in square.values() and moves < 1000:
    take_turn(moves % 2 + 1, items)
    moves += 1

w1, w2 = calcularRiqueza(*bag[1]), calcularRiqueza(*bag[2])
print("Player 1 wealth:", w1)
print("Player 2 wealth:", w2)
if w1 == w2:
    print("It's a draw.")
    print("@recreo empate")
else:
    best = 1 if w1 > w2 else 2
    print("Player", best, "wins!")
    print("@recreo ganador", best)
