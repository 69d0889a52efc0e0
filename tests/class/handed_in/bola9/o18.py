import random, time, msvcrt

bolas = {}
j1 = []
j2 = []
turno = "UNO"

def estronera(x, y):
    if y == 1 or y == 18:
        if x in (1, 2, 3, 4):
            return True
        if x in (33, 34, 35, 36):
            return True
        if x in (65, 66, 67, 68):
            return True
    return False

def dibujo(num, bx, by):
    t = [["_"] * 70]
    for f in range(1, 19):
        t.append(["|"] + ["█" if estronera(c, f) else " " for c in range(1, 69)] + ["|"])
    t.append(["-"] * 70)
    for b in bolas:
        if b != num:
            t[bolas[b][1]][bolas[b][0]] = str(b)
    t[by][bx] = str(num)
    print("\033[2J\033[H" + "\n".join(["".join(f) for f in t]))
    print("uno:", len(j1), "  dos:", len(j2))
    print("Ahora juega el jugador " + turno)

def mover(num, dx, dy):
    x = bolas[num][0]
    y = bolas[num][1]
    r = 0
    while True:
        if x + dx < 1 or x + dx > 68:
            dx = dx * -1
            r = r + 1
        if y + dy < 1 or y + dy > 18:
            dy = dy * -1
            r = r + 1
        if r >= 3:
            return "no"
        x = x + dx
        y = y + dy
        dibujo(num, x, y)
        time.sleep(0.04)
        if estronera(x, y):
            return "si"

for i in range(1, 10):
    p = (random.randint(5, 64), random.randint(3, 16))
    while p in bolas.values():
        p = (random.randint(5, 64), random.randint(3, 16))
    bolas[i] = p

print("~~ billar 9 ~~")
input("Presiona enter para jugar")
inicio = time.time()
num = 1
while num <= 9 and time.time() - inicio < 180:
    dibujo(num, bolas[num][0], bolas[num][1])
    k = ord(msvcrt.getch())
    if k != 224:
        continue
    k = ord(msvcrt.getch())
    if k == 72:
        res = mover(num, 1, -1)
    elif k == 80:
        res = mover(num, -1, 1)
    elif k == 75:
        res = mover(num, -1, -1)
    elif k == 77:
        res = mover(num, 1, 1)
    else:
        continue
    if res == "si":
        if turno == "UNO":
            j1.append(num)
        else:
            j2.append(num)
        del bolas[num]
        num = num + 1
    if turno == "UNO":
        turno = "DOS"
    else:
        turno = "UNO"

print("\033[2J\033[HFIN")
print("jugador UNO: entronadas", len(j1), "no entronadas", 9 - len(j1))
print("jugador DOS: entronadas", len(j2), "no entronadas", 9 - len(j2))
if len(j1) > len(j2):
    print("gana el jugador UNO")
elif len(j2) > len(j1):
    print("gana el jugador DOS")
else:
    print("empate")
