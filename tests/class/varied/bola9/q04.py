import random
from time import monotonic
class Mesa:
    def __init__(self):
        self.bolas = []
        while len(self.bolas) < 9:
            p = (random.randint(1, 68), random.randint(1, 18))
            if p not in self.bolas: self.bolas.append(p)
        self.actual = 0
    def tronera(self, x, y):
        return y in (0, 19) and x in (0, 1, 34, 35, 68, 69)
    def dibujar(self):
        f = [["█" if self.tronera(x, y) else "·" for x in range(70)] for y in range(20)]
        for i in range(self.actual, 9): f[self.bolas[i][1]][self.bolas[i][0]] = str(i + 1)
        print("\033[32m" + "\n".join(map("".join, f)) + "\033[0m")
    def tirar(self, d):
        x, y = self.bolas[self.actual]
        dx = 1 if d in ("arriba", "derecha") else -1
        dy = 1 if d in ("abajo", "derecha") else -1
        for tramo in range(3):
            while 0 <= x + dx <= 69 and 0 <= y + dy <= 19 and not self.tronera(x, y):
                x += dx; y += dy
            if not 0 <= x + dx <= 69: dx = -dx
            if not 0 <= y + dy <= 19: dy = -dy
        self.bolas[self.actual] = (x, y)
        return x, y, int(self.tronera(x, y))
OPC = ["arriba", "derecha", "abajo", "izquierda"]
EQ = ["Lisas (jugador 1)", "Rayadas (jugador 2)"]
m = Mesa(); met = [[], []]; err = [0, 0]; usado = 0
for tiro in range(300):
    j = tiro % 2; m.dibujar(); t = monotonic(); d = None
    while d not in OPC:
        d = input(EQ[j] + "\n1. arriba 2. derecha 3. abajo 4. izquierda\n> ").strip()
        if d in ("1", "2", "3", "4"): d = OPC[int(d) - 1]
    t = monotonic() - t; usado += t
    if t > 20: d = random.choice(OPC)
    o = m.bolas[m.actual]; r = m.tirar(d)
    print("@recreo", j + 1, m.actual + 1, *o, d, *r)
    if r[2]: m.actual += 1; met[j].append(m.actual)
    else: err[j] += 1; print(random.choice(["Casi", "Así no se gana", "Uf"]))
    if m.actual == 9 or usado >= 180: break
for j in (0, 1): print(EQ[j], met[j], "entronadas:", len(met[j]), "no entronadas:", 9 - len(met[j]), "fallos:", err[j])
print("Empate" if len(met[0]) == len(met[1]) else "🏆 Trofeo para " + EQ[len(met[1]) > len(met[0])])
