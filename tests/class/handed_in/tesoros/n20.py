import random

def LanzarDado():
    return random.randint(1, 6)

def calcularRiqueza(a, v, t):
    return (a / 2 + 1) * 100 + 0.5 * v + t

# make the board
board = ["nothing"] * 51
for thing in ["weapon", "food", "treasure"]:
    n = 0
    while n < 8:
        x = random.randint(2, 50)
        if board[x] == "nothing":
            board[x] = thing
            n = n + 1

p1 = 1
p2 = 1
w1 = f1 = t1 = 0
w2 = f2 = t2 = 0
seen1 = []
seen2 = []
rounds = 0
print("Welcome to my treasure game")
input("press enter to start")

while True:
    rounds = rounds + 1
    print("\nROUND", rounds)
    dice1 = LanzarDado()
    print("Player 1 rolls", dice1)
    state = random.choice(["strength", "hunger", "superhero"])
    if p1 + dice1 > 50:
        print("too much, you stay")
    else:
        p1 = p1 + dice1
        if p1 in seen2:
            if t1 > 0:
                t1 = t1 - 1
                print("visited! you lose a treasure and go forward")
            else:
                p1 = max(1, p1 - 10)
                print("visited! you go back")
        else:
            seen1.append(p1)
            print("you go forward and find", board[p1])
            if board[p1] == "weapon" and state == "strength":
                w1 = w1 + 1
                board[p1] = "nothing"
                print("got it")
            if board[p1] == "food" and state == "hunger":
                f1 = f1 + 1
                board[p1] = "nothing"
                print("got it")
            if board[p1] == "treasure" and state == "superhero":
                t1 = t1 + 1
                board[p1] = "nothing"
                print("got it")
    print("Player 1 position:", p1, "state:", state)
    if p1 == 50:
        break

    dice2 = LanzarDado()
    print("Player 2 rolls", dice2)
    state = random.choice(["strength", "hunger", "superhero"])
    if p2 + dice1 > 50:
        print("too much, you stay")
    else:
        p2 = p2 + dice1
        if p2 in seen1:
            if t2 > 0:
                t2 = t2 - 1
                print("visited! you lose a treasure and go forward")
            else:
                p2 = max(1, p2 - 10)
                print("visited! you go back")
        else:
            seen2.append(p2)
            print("you go forward and find", board[p2])
            if board[p2] == "weapon" and state == "strength":
                w2 = w2 + 1
                board[p2] = "nothing"
                print("got it")
            if board[p2] == "food" and state == "hunger":
                f2 = f2 + 1
                board[p2] = "nothing"
                print("got it")
            if board[p2] == "treasure" and state == "superhero":
                t2 = t2 + 1
                board[p2] = "nothing"
                print("got it")
    print("Player 2 position:", p2, "state:", state)
    if p2 == 50:
        break

r1 = calcularRiqueza(w1, f1, t1)
r2 = calcularRiqueza(w2, f2, t2)
print("\nPlayer 1 wealth:", r1)
print("Player 2 wealth:", r2)
if r1 > r2:
    print("Player 1 wins")
elif r2 > r1:
    print("Player 2 wins")
else:
    print("Tie")
