# treasure game
import random

def asignarPosicionElementos():
    board = []
    used = [1]
    for kind in range(3):
        row = []
        for n in range(8):
            spot = 1
            while spot in used:
                spot = random.randint(2, 50)
            used.append(spot)
            row.append(spot)
        board.append(row)
    return board

def LanzarDado():
    return random.randrange(1, 7)

def generarEstado():
    return -random.randrange(1, 4)

def mostrarElemento(spot, board):
    label = "nothing"
    if spot in board[0]: label = "a weapon"
    if spot in board[1]: label = "supplies"
    if spot in board[2]: label = "a treasure"
    print("finds", label)

def recogerElemento(mood, spot, board):
    if spot in board[-mood - 1]:
        board[-mood - 1].remove(spot)
        print("and takes it")
        return -mood
    return 0

def mostrarMensaje(who):
    print("P" + str(who), "at", place[who], "-", ["", "strength", "hunger", "super-hero"][-mood[who]])

def calcularRiqueza(weapons, supplies, treasures):
    return 100 * (weapons / 2 + 1) + supplies * 0.5 + treasures

place = {1: 1, 2: 1}
mood = {}
loot = {1: [0, 0, 0, 0], 2: [0, 0, 0, 0]}
steps = {1: [], 2: []}
board = asignarPosicionElementos()
who = 2
input("Press ENTER and watch the race ")
while place[who] != 50:
    who = 3 - who
    print("\n* P" + str(who) + "'s turn *")
    die = LanzarDado()
    mood[who] = generarEstado()
    print("die:", die)
    new = place[who] + die
    if new > 50:
        new = 50 - (new - 50)
        print("hits the wall and bounces to", new)
    if new in steps[3 - who]:
        if loot[who][3] > 0:
            loot[who][3] -= 1
            print("throws a treasure away to hold the spot")
        else:
            new = new - 10
            if new < 1:
                new = 1
            print("goes backward")
    else:
        print("goes forward" if new > place[who] else "gains no ground")
        steps[who].append(new)
        mostrarElemento(new, board)
        loot[who][recogerElemento(mood[who], new, board)] += 1
    place[who] = new
    mostrarMensaje(who)

score = {}
print("\nGAME OVER")
for who in (1, 2):
    score[who] = calcularRiqueza(loot[who][1], loot[who][2], loot[who][3])
    print("P" + str(who), "wealth =", score[who])
if score[1] == score[2]:
    print("Draw")
else:
    print("Winner: P" + str(max(score, key=score.get)))
