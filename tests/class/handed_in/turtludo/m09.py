# TurtLudo, console version. Positions are printed as (x, y), squares are 40 wide.
import random

NAMES = ["Red", "Blue", "Yellow", "Green"]
HOMES = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
CORNERS = [(-280, -40), (-40, -40), (-40, -280), (40, -280), (40, -40), (280, -40),
           (280, 40), (40, 40), (40, 280), (-40, 280), (-40, 40), (-280, 40)]
FIRST_CORNER = [0, 6, 3, 9]
ARROW_TAIL = [(-280, 0), (280, 0), (0, -280), (0, 280)]


def towards(a, b):
    if a < b:
        return a + 40
    if a > b:
        return a - 40
    return a


def route_for(p):
    stops = CORNERS[FIRST_CORNER[p]:] + CORNERS[:FIRST_CORNER[p]] + [ARROW_TAIL[p], (0, 0)]
    route = [HOMES[p]]
    for stop in stops:
        while route[-1] != stop:
            x, y = route[-1]
            route.append((towards(x, stop[0]), towards(y, stop[1])))
    return route


def play():
    answer = input("Number of players (2-4): ").strip()
    while answer not in ["2", "3", "4"]:
        print("Sorry, that will not work.")
        answer = input("Number of players (2-4): ").strip()
    count = int(answer)
    routes = [route_for(p) for p in range(count)]
    at = [0] * count
    for p in range(count):
        print(NAMES[p], "waits at", HOMES[p])

    p = 0
    while True:
        key = input("\n" + NAMES[p] + " to throw, press l: ")
        if key.strip().lower() != "l":
            continue
        throw = random.randint(1, 6)
        last = len(routes[p]) - 1
        before = routes[p][at[p]]
        at[p] += throw
        if at[p] > last:
            print("Too far, bouncing back.")
            at[p] = 2 * last - at[p]
        print(NAMES[p], "throws", throw, "and goes from", before, "to", routes[p][at[p]])
        if at[p] == last:
            print("Player", p + 1, "is the winner.")
            break
        for q in range(count):
            if q != p and routes[q][at[q]] == routes[p][at[p]]:
                at[q] = 0
                print(NAMES[q], "was there and returns to", HOMES[q])
        if throw == 6:
            print("Extra throw!")
        else:
            p = (p + 1) % count


play()
