import msvcrt as teclado
import os, time
from random import shuffle

class Bola:
    def __init__(s, num, x, y):
        s.num = num
        s.x = x
        s.y = y

sitios = [(a, b) for a in range(3, 67) for b in range(2, 18)]
shuffle(sitios)
todas = [Bola(i + 1, sitios[i][0], sitios[i][1]) for i in range(9)]
local = []
visita = []
es_local = True

def buchaca(x, y):
    if y <= 1 or y >= 18:
        return x <= 2 or x >= 67 or 33 <= x <= 36
    return False

def refrescar():
    lienzo = [["█" if buchaca(x, y) else "═" if y in (0, 19) else "║" if x in (0, 69) else " "
               for x in range(70)] for y in range(20)]
    for b in todas[::-1]:
        lienzo[b.y][b.x] = str(b.num)
    os.system("cls")
    print("LOCAL", len(local), "-", len(visita), "VISITA      reloj:", int(time.time() - arranque), "/ 180")
    for l in lienzo:
        print("".join(l))
    print("Tira:", "LOCAL" if es_local else "VISITA", "  Bola:", todas[0].num, "  (usa las flechas)")

arranque = time.time()
while todas and time.time() - arranque < 180:
    refrescar()
    t = teclado.getch()
    vx = vy = 0
    if t == b"H":
        vy = -1
    elif t == b"P":
        vy = 1
    elif t == b"K":
        vx = -1
    elif t == b"M":
        vx = 1
    else:
        continue
    b = todas[0]
    botes = 0
    while botes < 3:
        if b.x + vx < 1 or b.x + vx > 68:
            vx *= -1
            botes += 1
        if b.y + vy < 1 or b.y + vy > 18:
            vy *= -1
            botes += 1
        b.x += vx
        b.y += vy
        refrescar()
        time.sleep(0.02)
        if buchaca(b.x, b.y):
            (local if es_local else visita).append(todas.pop(0))
            break
    es_local = not es_local

print()
print("LOCAL  -> entronadas:", len(local), "| no entronadas:", 9 - len(local))
print("VISITA -> entronadas:", len(visita), "| no entronadas:", 9 - len(visita))
if len(local) > len(visita):
    print("Gana LOCAL")
elif len(visita) > len(local):
    print("Gana VISITA")
else:
    print("Empate")
