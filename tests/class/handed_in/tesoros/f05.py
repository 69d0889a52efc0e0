import random, time

class Hunter:
    def __init__(self, color):
        self.color = color
        self.tile = 1
        self.mood = -1
        self.bag = {1: 0, 2: 0, 3: 0}
        self.trail = set()

THING = {1: "weapon", 2: "food", 3: "treasure"}
MOOD = {-1: "strong", -2: "hungry", -3: "superhero"}

def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return {1: s[:8], 2: s[8:16], 3: s[16:]}

def LanzarDado():
    return int(random.random() * 6) + 1

def generarEstado():
    return random.randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    for k in coleccion:
        if posicion in coleccion[k]:
            print("  * spotted:", THING[k])
            return
    print("  * empty floor")

def recogerElemento(estado, posicion, coleccion):
    if posicion not in coleccion[abs(estado)]:
        return 0
    coleccion[abs(estado)].remove(posicion)
    return abs(estado)

def mostrarMensaje(jugador):
    print(f"  * {jugador.color} is {MOOD[jugador.mood]} at {jugador.tile}/50")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def play(me, other, stuff):
    roll = LanzarDado()
    print(f"{me.color} rolls... {roll}")
    target = me.tile + roll
    if target > 50:
        print("  * too far, stays put")
        return
    me.mood = generarEstado()
    if target in other.trail:
        if me.bag[3] == 0:
            me.tile = me.tile - 10 if me.tile > 10 else 1
            print(f"  * {other.color} got to {target} first, go BACK")
            return
        me.bag[3] -= 1
        print("  * drops a treasure to hold the ground")
    print("  * goes FORWARD")
    me.tile = target
    me.trail.add(target)
    mostrarElemento(target, stuff)
    got = recogerElemento(me.mood, target, stuff)
    if got:
        me.bag[got] += 1
        print("  * grabbed the", THING[got])

while input("Ready to hunt? (Y/N) ").strip().upper() not in ("Y", "YES"):
    print("Ok I will wait")
stuff = asignarPosicionElementos()
queue = [Hunter("Gold"), Hunter("Silver")]
while queue[1].tile != 50:
    play(queue[0], queue[1], stuff)
    mostrarMensaje(queue[0])
    queue.reverse()
    time.sleep(0.2)
rank = sorted(((calcularRiqueza(*h.bag.values()), h.color) for h in queue), reverse=True)
print("\nPODIUM")
for money, color in rank:
    print(f"{color:8}${money:.2f}")
print("It's a draw" if rank[0][0] == rank[1][0] else rank[0][1] + " wins!!")
