# treasure game - homework
import random

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice(["strength", "hunger", "superhero"])

board = ["nothing"] * 51
for thing in ["weapon", "food", "treasure"]:
    count = 0
    while count < 8:
        spot = random.randint(2, 50)
        if board[spot] == "nothing":
            board[spot] = thing
            count += 1

name1 = input("Player one, what is your name? ")
name2 = input("Player two, what is your name? ")
place1 = 1
place2 = 1
bag1 = []
bag2 = []
been1 = []
been2 = []
winner = ""
done = False

while not done:
    input("\n" + name1 + "'s turn. Hit enter ")
    roll = LanzarDado()
    state = generarEstado()
    print("You rolled", roll)
    if place1 + roll > 50:
        print("That is too much, you stay")
    else:
        place1 += roll
        print("You go forward")
        if place1 in been2:
            if "treasure" in bag1 and input("Give up a treasure to stay here? (yes/no) ") == "yes":
                bag1.remove("treasure")
                print("You gave up a treasure")
            else:
                print(name2, "was here before, you go back")
                place1 -= 10
                if place1 < 1:
                    place1 = 1
        else:
            been1.append(place1)
            item = board[place1]
            print("You see", item)
            if (item == "weapon" and state == "strength") or (item == "food" and state == "hunger") or (item == "treasure" and state == "superhero"):
                bag1.append(item)
                board[place1] = "nothing"
                print("You take the", item)
    print("Position:", place1, " State:", state)
    if place1 == 50:
        winner = name1
        break

    input("\n" + name2 + "'s turn. Hit enter ")
    roll = LanzarDado()
    state = generarEstado()
    print("You rolled", roll)
    if place2 + roll > 50:
        print("That is too much, you stay")
    else:
        place2 += roll
        print("You go forward")
        if place2 in been1:
            if "treasure" in bag2 and input("Give up a treasure to stay here? (yes/no) ") == "yes":
                bag2.remove("treasure")
                print("You gave up a treasure")
            else:
                print(name1, "was here before, you go back")
                place2 -= 10
                if place2 < 1:
                    place2 = 1
        else:
            been2.append(place2)
            item = board[place2]
            print("You see", item)
            if (item == "weapon" and state == "strength") or (item == "food" and state == "hunger") or (item == "treasure" and state == "superhero"):
                bag2.append(item)
                board[place2] = "nothing"
                print("You take the", item)
    print("Position:", place2, " State:", state)
    if place2 == 50:
        winner = name2
        done = True

print("\nThe end!")
print(name1, "wealth =", (bag1.count("weapon") / 2 + 1) * 100 + 0.5 * bag1.count("food") + bag1.count("treasure"))
print(name2, "wealth =", (bag2.count("weapon") / 2 + 1) * 100 + 0.5 * bag2.count("food") + bag2.count("treasure"))
print("The winner is", winner)
