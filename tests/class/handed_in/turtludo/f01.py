import turtle
from random import randint

# la ficha mira donde esta parada y decide hacia donde ir
def siguiente(x, y):
    if x == -280 and y > -40:
        return x, y - 40
    if x == 280 and y < 40:
        return x, y + 40
    if y == -280 and x < 40:
        return x + 40, y
    if y == 280 and x > -40:
        return x - 40, y
    if y == -40 and (x < -40 or x >= 40):
        return x + 40, y
    if y == 40 and (x > 40 or x <= -40):
        return x - 40, y
    if x == -40:
        return x, y - 40
    return x, y + 40

def donde(j, pasos):
    x, y = CASA[j]
    dx, dy = ADENTRO[j]
    k = 1
    while k <= pasos:
        if k == 1:
            x, y = x + dy, y - dx
        elif k <= 56:
            x, y = siguiente(x, y)
        else:
            x, y = -dx * (63 - k), -dy * (63 - k)
        k += 1
    return x, y

CASA = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
ADENTRO = {1: (40, 0), 2: (-40, 0), 3: (0, 40), 4: (0, -40)}
TINTA = {1: "red", 2: "blue", 3: "yellow", 4: "green"}

turtle.setup(680, 680)
sello = turtle.Turtle("square")
sello.speed(0)
sello.up()
sello.shapesize(2, 2)
sello.color("black", "white")
for a in range(-280, 281, 40):
    for b in (-40, 0, 40):
        sello.goto(a, b)
        sello.stamp()
        sello.goto(b, a)
        sello.stamp()
for j in CASA:
    sello.fillcolor(TINTA[j])
    for p in (0, 57, 58, 59, 60, 61, 62):
        sello.goto(donde(j, p))
        sello.stamp()
sello.hideturtle()

r = ""
while r not in ("2", "3", "4"):
    r = input("somos cuantos? ").strip()
n = int(r)
bicho = {}
lleva = {}
for j in range(1, n + 1):
    bicho[j] = turtle.Turtle("turtle")
    bicho[j].color("black", TINTA[j])
    bicho[j].up()
    bicho[j].goto(CASA[j])
    lleva[j] = 0

j = 1
while True:
    if input("[J%d] l > " % j).lower() != "l":
        continue
    d = randint(1, 6)
    print("     ...", d)
    for k in range(lleva[j] + 1, lleva[j] + d + 1):
        cuenta = 63 - abs(63 - k)
        bicho[j].goto(donde(j, cuenta))
    lleva[j] = cuenta
    if cuenta == 63:
        break
    for o in lleva:
        if o != j and donde(o, lleva[o]) == donde(j, cuenta):
            print("     J%d pa la casa" % o)
            lleva[o] = 0
            bicho[o].goto(CASA[o])
    if d < 6:
        j = j % n + 1
print("*** se acabo, la partida es del jugador", j, "***")
