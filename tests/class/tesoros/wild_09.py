import random
import sys

ITEMS = ['nothing', 'weapons', 'provisions', 'treasures']
STATES = {-1: 'strength', -2: 'hunger', -3: 'superhero'}
random.seed()

def asignarPosicionElementos():
    cells = [1]*8 + [2]*8 + [3]*8 + [0]*25
    random.shuffle(cells)
    return [[i + 2 for i, c in enumerate(cells) if c == k] for k in (1, 2, 3)]

LanzarDado = lambda: random.randint(1, 6)

def generarEstado():
    return random.choice(list(STATES.keys()))

def mostrarElemento(pos, coll):
    kind = next((k + 1 for k in range(3) if pos in coll[k]), 0)
    print('You see', ITEMS[kind])
    return kind

def recogerElemento(state, pos, coll):
    try:
        coll[-state - 1].remove(pos)
        return -state
    except ValueError:
        return 0

def mostrarMensaje(p):
    print(f'Player {p + 1} is on cell {where[p]} feeling {STATES[mood[p]]}')

def calcularRiqueza(w, p, t):
    return (w / 2 + 1) * 100 + 0.5 * p + t

def finish():
    w = [calcularRiqueza(*b[1:]) for b in bag]
    print('Wealth:', w[0], 'vs', w[1])
    if w[0] == w[1]:
        print('Tie!\n@recreo draw')
    else:
        best = 1 + (w[1] > w[0])
        print(f'Player {best} wins\n@recreo winner {best}')
    sys.exit()

def play(p, left):
    if left == 0:
        finish()
    input(f'Player {p + 1}, hit enter')
    die = LanzarDado()
    print('You rolled', die)
    to = where[p] + die
    if to > 50:
        print(f'Too far\n@recreo {p + 1},{die},{where[p]},,')
        return play(1 - p, left - 1)
    if seen[1 - p][to]:
        if bag[p][3] and input('Drop a treasure to stay? (y/n) ') in ('y', 'Y'):
            bag[p][3] -= 1
        else:
            to = max(1, to - 10)
    print('Forward' if to > where[p] else 'Back')
    where[p], mood[p] = to, generarEstado()
    mostrarMensaje(p)
    kind = mostrarElemento(to, coll)
    got = 0 if seen[1 - p][to] else recogerElemento(mood[p], to, coll)
    bag[p][got] += 1
    print('Picked up', ITEMS[got])
    seen[p][to] = True
    print(f'@recreo {p + 1},{die},{to},{STATES[mood[p]]},{ITEMS[kind]},{ITEMS[got]}')
    if to == 50:
        finish()
    play(1 - p, left - 1)

sys.setrecursionlimit(5000)
coll = asignarPosicionElementos()
print(dict(zip(ITEMS[1:], coll)))
where, mood, bag = [1, 1], [0, 0], [[0]*4, [0]*4]
seen = [[i == 1 for i in range(51)] for _ in range(2)]
play(0, 1000)
