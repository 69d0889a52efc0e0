# Treasure game - homework 3
import random

def asignarPosicionElementos():
    spots = []
    while len(spots) < 24:
        s = random.randint(2, 50)
        if not s in spots:
            spots += [s]
    return [spots[0::3], spots[1::3], spots[2::3]]

def LanzarDado():
    number = random.randint(1, 6)
    return number

def generarEstado():
    number = random.randint(1, 3)
    return -number

def mostrarElemento(pos, board):
    if pos in board[0]: print("There is a weapon here")
    elif pos in board[1]: print("There is food here")
    elif pos in board[2]: print("There is a treasure here")
    else: print("There is nothing here")

def recogerElemento(state, pos, board):
    for n in [1, 2, 3]:
        if state == -n and pos in board[n-1]:
            board[n-1].remove(pos)
            return n
    return 0

def mostrarMensaje(player):
    words = {-1: "strength", -2: "hunger", -3: "super hero"}
    print("Player", player["id"], "position =", player["pos"], ", state =", words[player["state"]])

def newPlayer(n):
    return {"id": n, "pos": 0, "state": -1, 1: 0, 2: 0, 3: 0, "visited": []}

def play(player, enemy, board):
    print("")
    print("== PLAYER", player["id"], "==")
    while input("Type r to roll: ").lower() != "r":
        print("That is not r")
    dice = LanzarDado()
    print("You got", dice)
    target = player["pos"] + dice
    if target > 50:
        print("You can't move, the number is too big")
    elif target in enemy["visited"]:
        player["state"] = generarEstado()
        print("The other player was in", target, "already")
        answer = "no"
        if player[3] >= 1:
            answer = input("Do you want to lose a treasure instead of going back? (yes/no) ")
        if answer.lower() in ["yes", "y"]:
            player[3] = player[3] - 1
            player["pos"] = target
            print("You go forward")
        else:
            player["pos"] = target - 10 if target > 10 else 1
            print("You go backward")
    else:
        player["state"] = generarEstado()
        player["pos"] = target
        player["visited"] += [target]
        print("You go forward")
        mostrarElemento(target, board)
        thing = recogerElemento(player["state"], target, board)
        if thing > 0:
            player[thing] = player[thing] + 1
            print("You collected it! weapons:", player[1], "food:", player[2], "treasures:", player[3])
    mostrarMensaje(player)

print("Welcome to the treasure game!")
board = asignarPosicionElementos()
one = newPlayer(1)
two = newPlayer(2)
while True:
    play(one, two, board)
    if one["pos"] == 50:
        break
    play(two, one, board)
    if two["pos"] == 50:
        break

money1 = (one[1]/2 + 1) * 100 + 0.5*one[2] + one[3]
money2 = (two[1]/2 + 1) * 100 + 0.5*two[2] + two[3]
print("")
print("The end. Wealth of player 1 is", money1, "and wealth of player 2 is", money2)
if money1 > money2:
    print("Player 1 is the winner")
if money2 > money1:
    print("Player 2 is the winner")
if money1 == money2:
    print("Nobody wins, it is a tie")
