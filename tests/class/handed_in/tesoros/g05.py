import random
import time


class Explorer:
    def __init__(self, name):
        self.name = name
        self.cell = 1
        self.mood = None
        self.loot = [0, 0, 0]
        self.trail = set()


ITEMS = ("weapon", "food", "treasure")
MOODS = ("strength", "hunger", "super-hero")


def asignarPosicionElementos():
    lists = ([], [], [])
    for one in lists:
        while len(one) < 8:
            c = random.randrange(2, 51)
            if c not in lists[0] + lists[1] + lists[2]:
                one.append(c)
    return lists

def LanzarDado():
    return random.choice([1, 2, 3, 4, 5, 6])

def generarEstado():
    return random.randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
    for word, cells in zip(ITEMS, coleccion):
        if posicion in cells:
            print("    on the floor:", word)
            break
    else:
        print("    the floor is empty")

def recogerElemento(estado, posicion, coleccion):
    try:
        coleccion[abs(estado) - 1].remove(posicion)
    except ValueError:
        return 0
    return abs(estado)

def mostrarMensaje(jugador):
    print("    %s now at %d m, state: %s" % (jugador.name, jugador.cell, MOODS[abs(jugador.mood) - 1]))
    print("    |" + "=" * (jugador.cell - 1) + ">" + " " * (50 - jugador.cell) + "|")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas // 2 + 1) * 100 + 0.5 * viveres + tesoros

def step(me, you, things):
    roll = LanzarDado()
    print("\n%s's go, rolled %d" % (me.name, roll))
    target = me.cell + roll
    me.mood = generarEstado()
    if target > 50:
        print("    too far, waits")
    elif target not in you.trail:
        me.cell = target
        me.trail.add(target)
        print("    moves forward")
        mostrarElemento(target, things)
        got = recogerElemento(me.mood, target, things)
        if got:
            me.loot[got - 1] += 1
            print("    picked up the", ITEMS[got - 1])
    elif me.loot[2] and input("    Cell %d was visited. Drop a treasure to stay? [Y/n] " % target).lower() != "n":
        me.loot[2] -= 1
        me.cell = target
        print("    drops a treasure and moves forward")
    else:
        me.cell = max(1, me.cell - 10)
        print("    cell %d was visited by %s, moves back" % (target, you.name))
    mostrarMensaje(me)
    time.sleep(0.1)
    return me.cell == 50

names = input("Two names with a space between (blank = Fox Owl): ").split()
if len(names) != 2 or names[0] == names[1]:
    names = ["Fox", "Owl"]
a, b = Explorer(names[0]), Explorer(names[1])
things = asignarPosicionElementos()
while not (step(a, b, things) or step(b, a, things)):
    pass
print("\n--- game over ---")
for x in a, b:
    print(x.name, "weapons/food/treasures", x.loot, "wealth", calcularRiqueza(*x.loot))
gap = calcularRiqueza(*a.loot) - calcularRiqueza(*b.loot)
print("It is a tie" if gap == 0 else (a.name if gap > 0 else b.name) + " wins by " + str(abs(gap)))
