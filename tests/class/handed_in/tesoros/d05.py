import random
import time

class Player:
    def __init__(self, name):
        self.name = name
        self.cell = 1
        self.state = -1
        self.bag = {1: 0, 2: 0, 3: 0}
        self.seen = set()

items = {1: "weapon", 2: "food", 3: "treasure"}
moods = {-1: "strong", -2: "hungry", -3: "a superhero"}

def asignarPosicionElementos():
    cells = random.sample(range(2, 50), 24)
    return cells[0::3], cells[1::3], cells[2::3]

def LanzarDado():
    return random.choice([1, 2, 3, 4, 5, 6])

def generarEstado():
    return random.choice(list(moods))

def mostrarElemento(cell, board):
    found = [items[k] for k in items if cell in board[k - 1]]
    print("  You see:", found[0] if found else "nothing")

def recogerElemento(state, cell, board):
    if cell not in board[abs(state) - 1]:
        return 0
    board[abs(state) - 1].remove(cell)
    return abs(state)

def mostrarMensaje(p):
    print("  %s is %s and stands on square %d" % (p.name, moods[p.state], p.cell))

def calcularRiqueza(w, f, t):
    return 100 * (w / 2 + 1) + f / 2 + t

def turn(p, rival, board):
    roll = LanzarDado()
    print(p.name, "rolls a", roll)
    p.state = generarEstado()
    p.cell += roll
    if p.cell > 50:
        p.cell = 100 - p.cell
        print("  Too far! Bounces off the wall to", p.cell)
    else:
        print("  Moves forward to", p.cell)
    if p.cell in rival.seen:
        if p.bag[3]:
            p.bag[3] -= 1
            print("  Footprints! Drops a treasure to stay")
        else:
            p.cell = p.cell - 10 if p.cell > 10 else 1
            print("  Footprints! Goes back")
    else:
        p.seen.add(p.cell)
        mostrarElemento(p.cell, board)
        got = recogerElemento(p.state, p.cell, board)
        if got:
            p.bag[got] += 1
            print("  Picked up the", items[got])
    mostrarMensaje(p)

again = "y"
while again == "y":
    board = asignarPosicionElementos()
    red, blue = Player("Red"), Player("Blue")
    while red.cell != 50 and blue.cell != 50:
        turn(red, blue, board)
        if red.cell != 50:
            turn(blue, red, board)
        time.sleep(0.05)
    x = calcularRiqueza(*red.bag.values())
    y = calcularRiqueza(*blue.bag.values())
    print("Wealth -> Red:", x, " Blue:", y)
    print("Red wins" if x > y else "Blue wins" if y > x else "It's a tie")
    again = input("Play again? (y/n) ").lower()
