import random, subprocess, msvcrt
from datetime import datetime

STATES = ["strength", "hunger", "superhero"]
ITEMS = ["weapon", "food", "treasure"]

class Player:
    def __init__(self, n):
        self.n, self.cell, self.state = n, 1, -1
        self.bag = [0, 0, 0]
        self.seen = set()

def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return s[::3], s[1::3], s[2::3]

def LanzarDado():
    return random.randrange(6) + 1

def generarEstado():
    return random.randint(-3, -1)

def mostrarElemento(cell, items):
    found = [ITEMS[i] for i in range(3) if cell in items[i]]
    print("On this cell:", found[0] if found else "nothing")

def recogerElemento(state, cell, items):
    for i in range(3):
        if cell in items[i] and state < 0:
            items[i].remove(cell)
            return i + 1
    return 0

def mostrarMensaje(p):
    print(f"Player {p.n} is at position {p.cell}, state {STATES[-p.state-1]}")

def calcularRiqueza(w, f, t):
    return (w / 2 + 1) * 100 + f / 2 + t

subprocess.check_call("cls", shell=True)
began = datetime.now()
items = asignarPosicionElementos()
players = [Player(1), Player(2)]
turn = 0
while all(p.cell != 50 for p in players):
    me, rival = players[turn % 2], players[1 - turn % 2]
    turn += 1
    print(f"\nPlayer {me.n}'s turn, hit any key")
    msvcrt.getch()
    die = LanzarDado()
    me.state = generarEstado()
    print("Die:", die)
    if me.cell + die > 50:
        print("Too far, stays")
    else:
        me.cell += die
        print("Moves forward")
        if me.cell not in rival.seen:
            mostrarElemento(me.cell, items)
            got = recogerElemento(me.state, me.cell, items)
            if got:
                me.bag[got - 1] += 1
                print("Picked up", ITEMS[got - 1])
        elif me.bag[2]:
            me.bag[2] -= 1
            print("Drops a treasure to stay")
        else:
            me.cell = max(me.cell - 10, 1)
            print("Already visited, goes back 10")
    me.seen.add(me.cell)
    mostrarMensaje(me)
w = [calcularRiqueza(*p.bag) for p in players]
print("Wealth of player 1:", w[0], "\nWealth of player 2:", w[1])
print("Tie" if w[0] == w[1] else f"Player {w.index(max(w))+1} wins")
print("Time played:", datetime.now() - began)
