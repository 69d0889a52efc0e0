from turtle import *
from random import randint

def lugar(jug, p):
    if p == 0:
        x, y = -280, 80
        giros = 0
    elif p > 56:
        x, y = (p - 63) * 40, 0
        giros = 0
    else:
        giros = (p - 1) // 14
        r = (p - 1) % 14
        if r < 3:
            x, y = -280, 40 - 40 * r
        elif r < 9:
            x, y = -280 + 40 * (r - 2), -40
        else:
            x, y = -40, -40 - 40 * (r - 8)
    if jug == 2: giros += 2
    if jug == 3: giros += 1
    if jug == 4: giros += 3
    while giros > 0:
        x, y = -y, x
        giros -= 1
    return x, y

def caja(p, c):
    up(); goto(p[0] - 20, p[1] + 20); down()
    fillcolor(c); begin_fill()
    fd(40); rt(90); fd(40); rt(90); fd(40); rt(90); fd(40); rt(90)
    end_fill()

speed(0)
ht()
COL = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
for i in range(1, 57):
    caja(lugar(1, i), "white")
for q in COL:
    for i in range(57, 63):
        caja(lugar(q, i), COL[q])

print("*** T U R T L U D O ***")
cant = ""
while cant not in ("2", "3", "4"):
    cant = input("Numero de participantes (2,3,4): ")
cant = int(cant)
T = {}
avance = {}
for q in range(1, cant + 1):
    T[q] = Turtle()
    T[q].shape("circle"); T[q].color("black", COL[q]); T[q].up()
    T[q].goto(lugar(q, 0))
    avance[q] = 0
q = 1
while True:
    if input("Le toca al jugador %d, escriba l: " % q).lower() != "l":
        continue
    dado = randint(1, 6)
    print("Salio un", dado)
    avance[q] += dado
    if avance[q] > 63:
        avance[q] = 126 - avance[q]
        print("Se paso, rebota")
    T[q].goto(lugar(q, avance[q]))
    if avance[q] == 63:
        break
    for o in avance:
        if o != q and avance[o] == avance[q]:
            print("El jugador", o, "fue comido")
            avance[o] = 0
            T[o].goto(lugar(o, 0))
    if dado < 6:
        q = q % cant + 1
print("FELICIDADES JUGADOR", q, "GANASTE")
done()
