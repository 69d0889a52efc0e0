import random, time

class Player:
    def __init__(self, colour):
        self.colour = colour
        self.cell = 1
        self.mood = None
        self.seen = set()
        self.bag = {1: 0, 2: 0, 3: 0}

ITEM = {1: "weapon", 2: "food", 3: "treasure"}
MOOD = {-1: "strong", -2: "hungry", -3: "superhero"}

def asignarPosicionElementos():
    cells = list(range(2, 51))
    random.shuffle(cells)
    return [[cells.pop() for _ in range(8)] for _ in ITEM]

def LanzarDado():
    return random.choice((1, 2, 3, 4, 5, 6))

def generarEstado():
    return random.choice(list(MOOD))

def mostrarElemento(cell, items):
    found = [ITEM[k] for k in ITEM if cell in items[k - 1]]
    print("  on the floor:", found[0] if found else "dust")

def recogerElemento(mood, cell, items):
    if cell not in items[abs(mood) - 1]:
        return 0
    items[abs(mood) - 1].remove(cell)
    return abs(mood)

def mostrarMensaje(p):
    print(f"  {p.colour} is now at {p.cell}/50, feeling {MOOD[p.mood]}")

def calcularRiqueza(w, f, t):
    return (w / 2 + 1) * 100 + f * .5 + t

def game():
    items = asignarPosicionElementos()
    me, other = Player("Red"), Player("Blue")
    while other.cell != 50:
        roll = LanzarDado()
        me.mood = generarEstado()
        print(f"{me.colour} rolls a {roll}")
        to = me.cell + roll
        if to > 50:
            print("  too far, stays put")
        elif to in other.seen and me.bag[3] == 0:
            me.cell = max(1, to - 10)
            print(f"  {to} was already visited, goes back")
        elif to in other.seen:
            me.cell = to
            me.bag[3] -= 1
            print("  moves forward, drops a treasure to stay")
        else:
            me.cell = to
            me.seen.add(to)
            print("  moves forward")
            mostrarElemento(to, items)
            got = recogerElemento(me.mood, to, items)
            if got:
                me.bag[got] += 1
                print("  picks up the", ITEM[got])
        mostrarMensaje(me)
        time.sleep(0.1)
        me, other = other, me
    a, b = calcularRiqueza(*me.bag.values()), calcularRiqueza(*other.bag.values())
    print(f"Wealth: {me.colour} {a}, {other.colour} {b}")
    print("It's a tie" if a == b else (me if a > b else other).colour + " wins!")

game()
while input("Play again? (y/n) ").lower() == "y":
    game()
