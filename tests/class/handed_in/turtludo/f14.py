import turtle
import random

col = ["", "red", "blue", "yellow", "green"]
coseno = [0, 1, -1, 0, 0]
seno = [0, 0, 0, 1, -1]

pista = [[-7, 2]]
def agregar(dx, dy, veces):
    while veces > 0:
        pista.append([pista[-1][0] + dx, pista[-1][1] + dy])
        veces -= 1
agregar(0, -1, 3); agregar(1, 0, 6); agregar(0, -1, 6)
agregar(1, 0, 2); agregar(0, 1, 6); agregar(1, 0, 6)
agregar(0, 1, 2); agregar(-1, 0, 6); agregar(0, 1, 6)
agregar(-1, 0, 2); agregar(0, -1, 6); agregar(-1, 0, 5)
agregar(0, -1, 1); agregar(1, 0, 6)

def real(j, i):
    a, b = pista[i]
    return (40 * (a * coseno[j] - b * seno[j]), 40 * (a * seno[j] + b * coseno[j]))

m = turtle.Turtle()
m.hideturtle()
m.penup()
m.speed(0)
m.shape("square")
m.shapesize(2)
for i in range(1, 63):
    for j in range(1, 5):
        if i > 56 or j == 1:
            m.color("black", col[j] if i > 56 else "white")
            m.goto(real(j, i))
            m.stamp()
m.shape("circle")
m.shapesize(1.2)

timbre = [None] * 5
def poner(j, i):
    if timbre[j] is not None:
        m.clearstamp(timbre[j])
    m.color("black", col[j])
    m.goto(real(j, i))
    timbre[j] = m.stamp()

num = int(input("Cuantos amigos juegan hoy? "))
while num < 2 or num > 4:
    num = int(input("Tienen que ser de 2 a 4. Cuantos? "))
apodo = [""]
for j in range(1, num + 1):
    apodo.append(input("Apodo del jugador " + str(j) + ": "))
    poner(j, 0)

ind = [0] * 5
j = 1
listo = False
while not listo:
    e = input(apodo[j] + " (jugador " + str(j) + ") dale con la l: ")
    if e == "l":
        d = random.randint(1, 6)
        print("El dado marca", d)
        llega = ind[j] + d
        for i in range(ind[j] + 1, llega + 1):
            ind[j] = i if i <= 63 else 126 - i
            poner(j, ind[j])
        for z in range(1, num + 1):
            if z != j and real(z, ind[z]) == real(j, ind[j]):
                print(apodo[z], "se va al inicio, que pena")
                poner(z, 0)
                ind[z] == 0
        if ind[j] == 63:
            listo = True
            print("Bravo", apodo[j] + "! Gano el jugador", j)
        elif d == 6:
            print("De nuevo!")
        else:
            j = j + 1 if j < num else 1
turtle.mainloop()
