import random

SIZE = 50
KINDS = ("weapon", "food", "treasure")
STATES = {-1: "strength", -2: "hunger", -3: "superhero"}


def asignarPosicionElementos():
    spots = random.sample(range(2, SIZE + 1), 8 * len(KINDS))
    return [spots[k::3] for k in range(3)]

def LanzarDado():
    return 1 + random.randrange(6)

def generarEstado():
    return random.choice(tuple(STATES))

def mostrarElemento(position, collection):
    found = "none"
    for kind, spots in zip(KINDS, collection):
        if position in spots:
            found = kind
    print("item here ....", found)

def recogerElemento(state, position, collection):
    spots = collection[~state]
    if position not in spots:
        return 0
    del spots[spots.index(position)]
    return -state

def mostrarMensaje(player):
    print("state ........", STATES[state[player]])
    print("position .....", where[player])

def calcularRiqueza(weapons, food, treasures):
    return (weapons / 2 + 1) * 100 + food * .5 + treasures


names = [input("Player one, your name? "), input("Player two, your name? ")]
where = [1, 1]
state = [-1, -1]
inventory = [dict.fromkeys(KINDS, 0), dict.fromkeys(KINDS, 0)]
# one row per player, True where that player has stood
trail = [[False] * (SIZE + 1), [False] * (SIZE + 1)]
items = asignarPosicionElementos()

me = 0
while SIZE not in where:
    you = 1 - me
    roll = LanzarDado()
    print()
    print("turn .........", names[me])
    print("die ..........", roll)
    target = where[me] + roll
    state[me] = generarEstado()
    if trail[you][target]:
        answer = "no"
        if inventory[me]["treasure"] > 0:
            answer = input("Visited cell! Trade a treasure to stay (yes/no)? ")
        if answer.lower().startswith("y"):
            inventory[me]["treasure"] -= 1
            where[me] = target
            trail[me][target] = True
            print("move ......... forward, paid a treasure")
        else:
            where[me] = max(1, target - 10)
            print("move ......... back")
    elif target > SIZE:
        print("move ......... none, exact number needed")
    else:
        where[me] = target
        trail[me][target] = True
        print("move ......... forward")
        mostrarElemento(target, items)
        got = recogerElemento(state[me], target, items)
        if got:
            inventory[me][KINDS[got - 1]] += 1
            print("picked up ....", KINDS[got - 1])
    mostrarMensaje(me)
    me = you

print("\nFINAL SCORE")
score = []
for name, inv in zip(names, inventory):
    score.append(calcularRiqueza(inv["weapon"], inv["food"], inv["treasure"]))
    print(name, "has a wealth of", score[-1])
if score[0] == score[1]:
    print("Nobody wins, it is a tie")
else:
    print("Winner:", names[0] if score[0] > score[1] else names[1])
