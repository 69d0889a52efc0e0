import random
import time
import msvcrt
import os

print("*" * 30)
print("   CAMPEONATO DE BOLA 9")
print("*" * 30)
nom1 = input("Quien juega primero? ") or "Local"
nom2 = input("Y quien es el rival? ") or "Visita"
lista1 = []
lista2 = []
pos = {}
while len(pos) < 9:
    p = [random.randint(3, 66), random.randint(3, 16)]
    if p not in pos.values():
        pos[len(pos) + 1] = p

def pantalla():
    t = [["|"] + [" "] * 68 + ["|"] for i in range(20)]
    t[0] = list("█████" + "=" * 27 + "██████" + "=" * 27 + "█████")
    t[19] = t[0][:]
    for n in sorted(pos, reverse=True):
        t[pos[n][1]][pos[n][0]] = str(n)
    os.system("cls")
    print("\n".join("".join(f) for f in t))
    print(nom1, "lleva", lista1, "---", nom2, "lleva", lista2)
    print("Turno de", actual, "/ bola", num, "/ faltan", max(0, round(final - time.time())), "segundos")
    return t

actual = nom1
primero = True
num = 1
final = time.time() + 3 * 60
while num < 10 and time.time() < final:
    actual = nom1 if primero else nom2
    t = pantalla()
    if msvcrt.getch() != b"\xe0":
        continue
    tecla = ord(msvcrt.getch())
    if tecla not in (72, 75, 77, 80) or time.time() >= final:
        continue
    dx = 1 if tecla in (72, 77) else -1
    dy = 1 if tecla in (77, 80) else -1
    rebotes = 0
    while rebotes < 3:
        x, y = pos[num]
        delante = t[y + dy][x + dx]
        if delante == "█":
            (lista1 if primero else lista2).append(num)
            del pos[num]
            print("Buenisima", actual + "!")
            time.sleep(1)
            num += 1
            break
        elif delante == "=":
            dy = -dy
            rebotes += 1
        elif delante == "|":
            dx = -dx
            rebotes += 1
        else:
            pos[num] = [x + dx, y + dy]
            t = pantalla()
            time.sleep(0.03)
    primero = not primero

print("\nFIN DEL CAMPEONATO")
print(nom1, "- entronadas:", len(lista1), "- no entronadas:", 9 - len(lista1))
print(nom2, "- entronadas:", len(lista2), "- no entronadas:", 9 - len(lista2))
if lista1 > lista2:
    print("El trofeo lo gana", nom1)
elif lista2 > lista1:
    print("El trofeo lo gana", nom2)
else:
    print("Empataron")
