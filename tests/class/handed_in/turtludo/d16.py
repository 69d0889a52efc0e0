import turtle
from random import *

anillo = []
for y in (40, 0): anillo.append((-280, y))
for x in range(-280, -40, 40): anillo.append((x, -40))
for y in range(-40, -280, -40): anillo.append((-40, y))
for x in (-40, 0): anillo.append((x, -280))
for y in range(-280, -40, 40): anillo.append((40, y))
for x in range(40, 280, 40): anillo.append((x, -40))
for y in (-40, 0): anillo.append((280, y))
for x in range(280, 40, -40): anillo.append((x, 40))
for y in range(40, 280, 40): anillo.append((40, y))
for x in (40, 0): anillo.append((x, 280))
for y in range(280, 40, -40): anillo.append((-40, y))
for x in range(-40, -280, -40): anillo.append((x, 40))

c1 = [(-280, 80)] + anillo + [(x, 0) for x in range(-240, 1, 40)]
c2 = [(280, -80)] + anillo[14:] + anillo[:14] + [(x, 0) for x in range(240, -1, -40)]
c3 = [(-80, -280)] + anillo[14:] + anillo[:14] + [(0, y) for y in range(-240, 1, 40)]
c4 = [(80, 280)] + anillo[42:] + anillo[:42] + [(0, y) for y in range(240, -1, -40)]
C = [c1, c2, c3, c4]
K = ["red", "blue", "yellow", "green"]

g = turtle.Turtle()
g.speed(0)
for x, y in anillo:
    g.penup()
    g.goto(x - 20, y - 20)
    g.pendown()
    for i in range(4):
        g.forward(40)
        g.left(90)
g.pensize(7)
for i in range(4):
    g.penup()
    g.goto(C[i][57])
    g.color(K[i])
    g.pendown()
    g.goto(0, 0)
g.hideturtle()

N = -1
while N not in range(2, 5):
    N = int(input("#jugadores? "))
F = [turtle.Turtle("turtle") for i in range(N)]
P = [0] * N
for i in range(N):
    F[i].penup()
    F[i].color(K[i])
    F[i].goto(C[i][0])
t = 0
while True:
    if input("j" + str(t + 1) + " (l)? ") != "l": continue
    D = randint(1, 6)
    print("dado", D)
    for i in range(P[t] + 1, P[t] + D + 1):
        P[t] = i if i < 64 else 126 - i
        F[t].goto(C[t][P[t]])
    if P[t] == 63: break
    for i in range(N):
        if i != t and C[i][P[i]] == C[t][P[t]]:
            P[i] = 0
            F[i].goto(C[i][0])
    if D < 6: t = (t + 1) % N
print("gana jugador", t + 1)
