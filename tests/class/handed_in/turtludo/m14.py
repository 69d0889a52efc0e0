from turtle import Turtle, Screen
from random import randint

s = Screen()
s.tracer(0)
d = Turtle()
d.ht()
def caja(x, y, c):
    d.pu()
    d.goto(x*40-20, y*40-20)
    d.pd()
    d.fillcolor(c)
    d.begin_fill()
    for i in range(4):
        d.fd(40)
        d.lt(90)
    d.end_fill()
for i in range(-7, 8):
    caja(i, 1, "white")
    caja(i, 0, "white")
    caja(i, -1, "white")
    caja(1, i, "white")
    caja(0, i, "white")
    caja(-1, i, "white")
for i in range(1, 7):
    caja(-i, 0, "red")
    caja(i, 0, "blue")
    caja(0, -i, "yellow")
    caja(0, i, "green")
s.tracer(1)

camino = []
for i in range(-7, 0):
    camino.append([i*40, 40])
for i in range(2, 8):
    camino.append([-40, i*40])
camino.append([0, 280])
for i in range(7, 0, -1):
    camino.append([40, i*40])
for i in range(2, 8):
    camino.append([i*40, 40])
camino.append([280, 0])
for i in range(7, 0, -1):
    camino.append([i*40, -40])
for i in range(2, 8):
    camino.append([40, -i*40])
camino.append([0, -280])
for i in range(7, 0, -1):
    camino.append([-40, -i*40])
for i in range(2, 8):
    camino.append([-i*40, -40])
camino.append([-280, 0])

crojo = [[-280, 80]] + camino
cazul = [[280, -80]] + camino[28:] + camino[:28]
camar = [[-80, -280]] + camino[42:] + camino[:42]
cverd = [[80, 280]] + camino[14:] + camino[:14]
for i in range(6, -1, -1):
    crojo.append([-i*40, 0])
    cazul.append([i*40, 0])
    camar.append([0, -i*40])
    cverd.append([0, i*40])
todos = [crojo, cazul, camar, cverd]

N = int(input("Indique cuantos juegan: "))
while N not in [2, 3, 4]:
    N = int(input("Indique cuantos juegan (2, 3 o 4): "))
F = []
P = [0, 0, 0, 0]
for i in range(N):
    f = Turtle()
    f.shape("circle")
    f.shapesize(1.4)
    f.color("black", ["red", "blue", "yellow", "green"][i])
    f.pu()
    f.goto(todos[i][0][0], todos[i][0][1])
    F.append(f)

def jugar():
    global T, listo
    x = input("J" + str(T+1) + " lanza con l -> ")
    if x != "l":
        return
    dado = randint(1, 6)
    print("J" + str(T+1), "saco", dado)
    suma = 1
    for i in range(dado):
        if P[T] == 63:
            suma = -1
        P[T] = P[T] + suma
        F[T].goto(todos[T][P[T]][0], todos[T][P[T]][1])
    for i in range(N):
        if i != T and todos[i][P[i]] == todos[T][P[T]]:
            P[i] = 0
            F[i].goto(todos[i][0][0], todos[i][0][1])
            print("J" + str(i+1), "fue comido")
    if P[T] == 63:
        print("Ganador: jugador", T+1)
        listo = True
    if dado != 6:
        T = T + 1
    if T == N:
        T = 0

T = 0
listo = False
while not listo:
    jugar()
s.bye()
