# pool game homework
import random
import sys
import termios
import time
import tty

def put(x, y, s):
    sys.stdout.write("\033[" + str(y) + ";" + str(x) + "H" + s)

def getkey():
    sys.stdout.flush()
    old = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)
    k = sys.stdin.read(1)
    if k == "\033":
        k = k + sys.stdin.read(2)
    termios.tcsetattr(0, termios.TCSANOW, old)
    return k

def showballs():
    for i in [9, 8, 7, 6, 5, 4, 3, 2, 1]:
        if i >= current:
            put(spots[i][0], spots[i][1], str(i))
    sys.stdout.flush()

again = "y"
while again == "y":
    name1 = input("First player name: ")
    name2 = input("Second player name: ")
    spots = [None]
    while len(spots) != 10:
        s = [random.randint(5, 66), random.randint(4, 19)]
        if s not in spots:
            spots.append(s)
    sunk1 = []
    sunk2 = []
    current = 1
    shots = 0
    while current != 10:
        sys.stdout.write("\033[2J")
        put(1, 1, name1 + " " + str(len(sunk1)) + " vs " + name2 + " " + str(len(sunk2)))
        put(1, 2, "████" + "#" * 29 + "████" + "#" * 29 + "████")
        for r in range(3, 21):
            put(1, r, "#")
            put(70, r, "#")
        put(1, 21, "████" + "#" * 29 + "████" + "#" * 29 + "████")
        if shots % 2 == 0:
            put(1, 22, name1 + ", your go! Hit ball " + str(current) + " with an arrow key")
        else:
            put(1, 22, name2 + ", your go! Hit ball " + str(current) + " with an arrow key")
        showballs()
        key = getkey()
        if key == "\033[A":
            right = False
            down = False
        elif key == "\033[C":
            right = True
            down = False
        elif key == "\033[B":
            right = True
            down = True
        elif key == "\033[D":
            right = False
            down = True
        else:
            continue
        left_to_bounce = 3
        while left_to_bounce > 0:
            x = spots[current][0]
            y = spots[current][1]
            if right == True:
                x2 = x + 1
            else:
                x2 = x - 1
            if down == True:
                y2 = y + 1
            else:
                y2 = y - 1
            if (y2 == 2 or y2 == 21) and (x2 < 5 or x2 > 66 or (x2 > 33 and x2 < 38)):
                put(x, y, " ")
                put(1, 23, "Ball " + str(current) + " is in!")
                sys.stdout.flush()
                time.sleep(0.7)
                if shots % 2 == 0:
                    sunk1.append(current)
                else:
                    sunk2.append(current)
                current = current + 1
                break
            elif y2 == 2 or y2 == 21:
                down = not down
                left_to_bounce = left_to_bounce - 1
            elif x2 == 1 or x2 == 70:
                right = not right
                left_to_bounce = left_to_bounce - 1
            else:
                put(x, y, " ")
                spots[current] = [x2, y2]
                showballs()
                time.sleep(0.03)
        shots = shots + 1
    print("\033[2J\033[HGAME OVER")
    print(name1, "sank", len(sunk1), "balls", sunk1, "and did not sink", 9 - len(sunk1))
    print(name2, "sank", len(sunk2), "balls", sunk2, "and did not sink", 9 - len(sunk2))
    if len(sunk1) > len(sunk2):
        print("The winner is", name1)
    if len(sunk2) > len(sunk1):
        print("The winner is", name2)
    again = input("Play again? (y/n) ").lower()
print("bye")
