import random

MOODS = {-1: "strength", -2: "hunger", -3: "superhero"}
LOOT = {1: "weapon", 2: "food", 3: "treasure"}

def asignarPosicionElementos():
    free = list(range(2, 51))
    out = [[], [], []]
    for group in out:
        for _ in range(8):
            group.append(free.pop(random.randrange(len(free))))
    return out

def LanzarDado():
    return int(random.random() * 6) + 1

def generarEstado():
    return random.choice(list(MOODS))

def mostrarElemento(spot, board):
    for kind in LOOT:
        if spot in board[kind - 1]:
            print("You spot:", LOOT[kind])
            break
    else:
        print("Just dust here.")

def recogerElemento(mood, spot, board):
    kind = abs(mood)
    if spot in board[kind - 1]:
        board[kind - 1].remove(spot)
        return kind
    return 0

def mostrarMensaje(p):
    print("Player %d is on square %d, state: %s" % (p, square[p], MOODS[mood[p]]))

def calcularRiqueza(w, f, t):
    return (w // 2 + 1) * 100 + 0.5 * f + t

square = {1: 1, 2: 1}
mood = {}
bag = {1: [], 2: []}
first = {}
board = asignarPosicionElementos()
print("TREASURE HALLWAY")
rnd = 0
while 50 not in square.values():
    rnd += 1
    print("\n======== Round", rnd, "========")
    for p in (1, 2):
        input("Player %d, hit Enter to roll " % p)
        roll = LanzarDado()
        mood[p] = generarEstado()
        to = square[p] + roll
        print("Rolled a", roll)
        if to > 50:
            print("Too far! You stay put.")
            to = square[p]
        elif first.setdefault(to, p) == p:
            print("Moving forward.")
            mostrarElemento(to, board)
            got = recogerElemento(mood[p], to, board)
            if got:
                bag[p].append(got)
                print("Picked up:", LOOT[got])
        elif 3 in bag[p] and input("Rival was here. Drop a treasure to stay? [y/n] ").lower()[:1] == "y":
            bag[p].remove(3)
            print("Moving forward, one treasure lighter.")
        else:
            print("Square", to, "was taken. Moving back.")
            to = max(1, to - 10)
        square[p] = to
        mostrarMensaje(p)
        if to == 50:
            break
w = [calcularRiqueza(b.count(1), b.count(2), b.count(3)) for b in bag.values()]
print("\nPlayer 1 wealth:", w[0], "\nPlayer 2 wealth:", w[1])
print("It's a draw" if w[0] == w[1] else "Player %d wins!" % (w.index(max(w)) + 1))
