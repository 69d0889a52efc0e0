# tarea billar
import random
import time
import os
import msvcrt

pos = []
while len(pos) < 9:
    p = [random.randint(2, 67), random.randint(2, 17)]
    if p not in pos:
        pos.append(p)
n = 0
lista1 = []
lista2 = []
turno = 1

def hoyo(x, y):
    return (y == 0 or y == 19) and (x < 5 or x > 64 or 32 <= x <= 37)

def mesa(bx, by):
    os.system("cls")
    for y in range(20):
        s = ""
        for x in range(70):
            if x == bx and y == by: s += str(n + 1)
            elif [x, y] in pos[n + 1:]: s += str(pos.index([x, y]) + 1)
            elif hoyo(x, y): s += "█"
            elif y == 0 or y == 19: s += "═"
            elif x == 0 or x == 69: s += "║"
            else: s += " "
        print(s)
    print("Puntos jugador uno:", len(lista1), "| Puntos jugador dos:", len(lista2))

r = input("Quieres jugar bola 9? (Si/No): ")
if r.lower().startswith("n"):
    print("bueno, chau")
    quit()
t0 = time.time()
while n < 9:
    x, y = pos[n]
    mesa(x, y)
    print("Va el jugador", "uno" if turno == 1 else "dos", "con la bola", n + 1, ", presiona una flecha")
    k = msvcrt.getwch()
    if time.time() - t0 > 180:
        print("TIEMPO!!!")
        break
    if k != "\xe0": continue
    k = msvcrt.getwch()
    if k == "H": a, b = 1, -1
    elif k == "P": a, b = -1, 1
    elif k == "K": a, b = -1, -1
    elif k == "M": a, b = 1, 1
    else: continue
    golpes = 0
    while golpes < 3:
        if hoyo(x + a, y + b):
            n += 1
            if turno == 1: lista1.append(n)
            else: lista2.append(n)
            break
        if x + a < 1 or x + a > 68:
            a = -a; golpes += 1
        elif y + b < 1 or y + b > 18:
            b = -b; golpes += 1
        else:
            x += a; y += b
            mesa(x, y)
            time.sleep(0.03)
    turno = 2 if turno == 1 else 1
print("Jugador uno metio", len(lista1), "y le faltaron", 9 - len(lista1))
print("Jugador dos metio", len(lista2), "y le faltaron", 9 - len(lista2))
if len(lista1) > len(lista2): print("GANO EL JUGADOR UNO")
elif len(lista2) > len(lista1): print("GANO EL JUGADOR DOS")
else: print("EMPATE")
