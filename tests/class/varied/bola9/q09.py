from random import sample
AIM = dict(arriba=(1, -1), derecha=(1, 1), abajo=(-1, 1), izquierda=(-1, -1))
ENGLISH = dict(up="arriba", right="derecha", down="abajo", left="izquierda")
def pocket(x, y):
    return y in (0, 19) and x in (0, 1, 34, 68, 69)
def path(x, y, dx, dy):
    left = 3
    while not pocket(x, y):
        h, v = x + dx not in range(70), y + dy not in range(20)
        left -= h or v
        if not left: return
        dx, dy = (-dx if h else dx), (-dy if v else dy)
        x, y = x + dx, y + dy
        yield x, y
def read(p):
    w = input(f"P{p} aim> ").strip().lower()
    w = ENGLISH.get(w, w)
    return w if w in AIM else read(p)
table = sample([(x, y) for x in range(1, 69) for y in range(1, 19)], 9)
won = {1: [], 2: []}; missed = {1: 0, 2: 0}
for shot in range(300):
    p, n = shot % 2 + 1, 10 - len(table)
    print("On the table:", table)
    w = read(p); *_, end = path(*table[0], *AIM[w])
    print("@recreo", p, n, *table[0], w, *end, int(pocket(*end)))
    table[0] = end
    if pocket(*end): table.pop(0); won[p].append(n)
    else: missed[p] += 1
    if not table: break
for p in won: print(f"P{p}: balls {won[p]} count {len(won[p])} not potted {9-len(won[p])} missed {missed[p]}")
gap = len(won[1]) - len(won[2])
print("Draw" if not gap else f"Victory goes to P{1 if gap > 0 else 2} by {abs(gap)}")
