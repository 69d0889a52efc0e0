# treasure game
import random

def asignarPosicionElementos():
    spots = random.sample(range(2, 51), 24)
    return [spots[0::3], spots[1::3], spots[2::3]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice(["strength", "hunger", "super-hero"])

def mostrarElemento(position, collection):
    if position in collection[0]:
        print("There is a weapon here")
    elif position in collection[1]:
        print("There are supplies here")
    elif position in collection[2]:
        print("There is a treasure here")

def recogerElemento(state, position, collection):
    if state == "strength" and position in collection[0]:
        return 1
    if state == "hunger" and position in collection[1]:
        return 2
    if state == "super-hero" and position in collection[2]:
        return 3
    return 0

def mostrarMensaje(player):
    print("State:", player[0], "/ New position:", player[1])

def calcularRiqueza(weapons, supplies, treasures):
    return (weapons / 2 + 1) * 100 + 0.5 * supplies + treasures

stuff = asignarPosicionElementos()
weaponSpots = stuff[0]
supplySpots = stuff[1]
treasureSpots = stuff[2]
where = [1, 1]
weapons = [0, 0]
supplies = [0, 0]
treasures = [0, 0]
been = [[], []]
done = False

while not done:
    for me in [0, 1]:
        print()
        print("Player", me + 1, "turn")
        die = LanzarDado()
        print("You rolled", die)
        state = generarEstado()
        target = where[me] + die
        if target > 50:
            print("You need an exact roll, you stay")
        elif target in been[1 - me]:
            print("Your opponent already visited", target)
            answer = "no"
            if treasures[me] != 0:
                answer = input("Give up 1 treasure to stay? (yes/no) ")
            if answer == "yes" or answer == "y":
                treasures[me] -= 1
                where[me] = target
                print("You gave up a treasure and move forward")
            else:
                print("You move back")
                where[me] = target - 10
                if where[me] < 1:
                    where[me] = 1
        else:
            print("You move forward")
            where[me] = target
            been[me].append(target)
            if target in weaponSpots:
                print("There is a weapon here")
                if state == "strength":
                    print("You take the weapon")
                    weapons[me] += 1
                    weaponSpots.remove(target)
                else:
                    print("You can't take it")
            elif target in supplySpots:
                print("There are supplies here")
                if state == "hunger":
                    print("You take the supplies")
                    supplies[me] += 1
                    supplySpots.remove(target)
                else:
                    print("You can't take them")
            elif target in treasureSpots:
                print("There is a treasure here")
                if state == "super-hero":
                    print("You take the treasure")
                    treasures[me] += 1
                    treasureSpots.remove(target)
                else:
                    print("You can't take it")
            else:
                print("Nothing here")
        mostrarMensaje((state, where[me]))
        if where[me] == 50:
            done = True
            break

first = calcularRiqueza(weapons[0], supplies[0], treasures[0])
second = calcularRiqueza(weapons[1], supplies[1], treasures[1])
print()
print("THE END")
print("Player 1 wealth:", first)
print("Player 2 wealth:", second)
if first > second:
    print("The winner is player 1")
elif second > first:
    print("The winner is player 2")
else:
    print("Draw")
