# Treasure corridor. I draw the corridor after every move so it is easier to follow.
import random

STATE = {-1: "strength", -2: "hunger", -3: "superhero"}
ITEM = ["nothing", "weapon", "food", "treasure"]


class Player:
    def __init__(self, letter):
        self.letter = letter
        self.square = 1
        self.state = None
        self.bag = []
        self.trail = []

    def counts(self):
        return [self.bag.count(k) for k in (1, 2, 3)]


def asignarPosicionElementos():
    free = list(range(2, 51))
    return [[free.pop(random.randrange(len(free))) for _ in range(8)] for _ in range(3)]


def LanzarDado():
    return random.choice([1, 2, 3, 4, 5, 6])


def generarEstado():
    return -random.randint(1, 3)


def item_at(square, collection):
    for k in range(3):
        if square in collection[k]:
            return k + 1
    return 0


def mostrarElemento(posicion, coleccion):
    print("On the floor:", ITEM[item_at(posicion, coleccion)])


def recogerElemento(estado, posicion, coleccion):
    k = item_at(posicion, coleccion)
    if k + estado != 0:
        return 0
    coleccion[k - 1].remove(posicion)
    return k


def mostrarMensaje(jugador):
    print("Player {} is now on square {} feeling {}".format(jugador.letter, jugador.square, STATE[jugador.state]))


def calcularRiqueza(armas, viveres, tesoros):
    return 100 * (armas / 2 + 1) + viveres / 2 + tesoros


def draw(players, collection):
    print("|" + "".join(".wf$"[item_at(s, collection)] for s in range(1, 51)) + "|")
    for p in players:
        print("|" + ("-" * (p.square - 1) + p.letter).ljust(50) + "|")


def move(p, other, collection):
    roll = LanzarDado()
    print("\nPlayer {}'s turn. Rolled a {}.".format(p.letter, roll))
    if p.square + roll > 50:
        print("Too far! Stays on square", p.square)
        return
    p.square += roll
    p.state = generarEstado()
    print("Moves forward to", p.square)
    if p.square not in other.trail:
        p.trail.append(p.square)
        mostrarMensaje(p)
        mostrarElemento(p.square, collection)
        got = recogerElemento(p.state, p.square, collection)
        if got:
            p.bag.append(got)
            print("Picked up the", ITEM[got])
        return
    print("Player", other.letter, "has been here before.")
    if 3 in p.bag and input("Drop a treasure to stay? (y/n) ").strip().lower().startswith("y"):
        p.bag.remove(3)
        print("Treasure dropped.")
    else:
        p.square = max(1, p.square - 10)
        print("Goes back to", p.square)
    p.trail.append(p.square)
    mostrarMensaje(p)


a, b = Player("A"), Player("B")
things = asignarPosicionElementos()
print("TREASURE CORRIDOR   (w = weapon, f = food, $ = treasure)")
draw([a, b], things)
order = [a, b]
while 50 not in (a.square, b.square):
    move(order[0], order[1], things)
    draw([a, b], things)
    order.reverse()

wa, wb = calcularRiqueza(*a.counts()), calcularRiqueza(*b.counts())
print("\nGAME OVER")
print("Player A wealth:", wa)
print("Player B wealth:", wb)
print("It's a tie." if wa == wb else "Player A wins!" if wa > wb else "Player B wins!")
