import msvcrt
import os
import random
import time

TOP = "████" + "-" * 29 + "████" + "-" * 29 + "████"
cols = random.sample(range(2, 68), 9)
rows = [random.randint(2, 17) for c in cols]
won = [[], []]
target = 0
shooter = 0

def show():
    os.system("cls")
    print(TOP)
    for r in range(1, 19):
        line = "|" + " " * 68 + "|"
        for i in range(8, target - 1, -1):
            if rows[i] == r:
                line = line[:cols[i]] + str(i + 1) + line[cols[i] + 1:]
        print(line)
    print(TOP)
    print("Player 1 has: " + ", ".join(won[0]))
    print("Player 2 has: " + ", ".join(won[1]))
    print("Player %d, your shot on ball %d. %d seconds gone." % (shooter + 1, target + 1, time.time() - began))

def shoot(across, down):
    bounces = 0
    while bounces != 3:
        c = cols[target] + across
        r = rows[target] + down
        if r == 0 or r == 19:
            if TOP[c] == "█":
                return True
            down = -down
            bounces = bounces + 1
        elif c == 0 or c == 69:
            across = -across
            bounces = bounces + 1
        else:
            cols[target] = c
            rows[target] = r
            show()
            time.sleep(0.03)
    return False

print("Welcome to my pool game! Shoot with the arrow keys. You get 3 minutes.")
input("Press Enter when you are both ready")
began = time.time()
while target < 9 and time.time() - began < 180:
    show()
    if msvcrt.getch() != b"\xe0":
        continue
    key = msvcrt.getch()
    if key not in b"HKMP" or time.time() - began >= 180:
        continue
    if shoot(1 if key in b"HM" else -1, 1 if key in b"MP" else -1):
        target = target + 1
        won[shooter].append(target)
        print("Nice shot!")
    else:
        print("No luck.")
    time.sleep(0.5)
    shooter = 1 - shooter

for p in range(2):
    print("Player", p + 1, "sank", len(won[p]), "and did not sink", 9 - len(won[p]))
if len(won[0]) > len(won[1]):
    print("Player 1 wins")
elif len(won[0]) < len(won[1]):
    print("Player 2 wins")
else:
    print("Draw")
