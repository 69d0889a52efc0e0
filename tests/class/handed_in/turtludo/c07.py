from turtle import *
import random

def brazo(c):
    pu(); home(); seth(angulo); fd(60); rt(90); fd(60); lt(90)
    for fila in range(3):
        for k in range(6):
            pd()
            fillcolor(c if fila == 1 and k < 5 else "white")
            begin_fill()
            for l in range(4):
                fd(40); lt(90)
            end_fill()
            fd(40)
        pu(); bk(240); lt(90); fd(40); rt(90)
    home(); seth(angulo+45); fillcolor(c); begin_fill()
    fd(85); rt(135); fd(120); home(); end_fill()

speed(0)
angulo = 0
for c in ("blue", "green", "red", "yellow"):
    brazo(c)
    angulo += 90
ht()

def paso(x, y, p, ex, ey):
    # ex,ey es el lado donde queda mi flecha
    if p == 0: return 280*ex + 40*ey, 280*ey - 40*ex
    if p == 56: return 240*ex, 240*ey
    if p > 56: return x-40*ex, y-40*ey
    if x == -280 and y > -40: return x, y-40
    if y == -280 and x < 40: return x+40, y
    if x == 280 and y < 40: return x, y+40
    if y == 280 and x > -40: return x-40, y
    if y == -40 and x != -40: return x+40, y
    if y == 40 and x != 40: return x-40, y
    if x == -40: return x, y-40
    return x, y+40

def tirar(n, t, p, ex, ey):
    global ganador
    d = 6
    while d == 6 and ganador == 0:
        while input("jugador "+str(n)+" ingrese l ") != "l":
            print("dije l")
        d = random.randint(1, 6)
        print(d)
        i = 0
        while i < d and p < 63:
            t.goto(paso(t.xcor(), t.ycor(), p, ex, ey))
            p = p+1
            i = i+1
        while i < d:
            t.goto(t.xcor()+40*ex, t.ycor()+40*ey)
            p = p-1
            i = i+1
        comer(n, t)
        if p == 63:
            ganador = n
    return p

def comer(n, t):
    global p1, p2, p3, p4
    if n != 1 and t.pos() == rojo.pos():
        rojo.goto(-280, 80); p1 = 0
    if n != 2 and t.pos() == azul.pos():
        azul.goto(280, -80); p2 = 0
    if n != 3 and t.pos() == ama.pos():
        ama.goto(-80, -280); p3 = 0
    if n != 4 and t.pos() == verde.pos():
        verde.goto(80, 280); p4 = 0

jug = int(input("jugadores: "))
while jug != 2 and jug != 3 and jug != 4:
    jug = int(input("mal. jugadores: "))
rojo = Turtle("turtle"); rojo.pu(); rojo.fillcolor("red"); rojo.goto(-280, 80)
azul = Turtle("turtle"); azul.pu(); azul.fillcolor("blue"); azul.goto(280, -80)
ama = Turtle("turtle"); ama.pu(); ama.fillcolor("yellow"); ama.goto(-80, -280)
verde = Turtle("turtle"); verde.pu(); verde.fillcolor("green"); verde.goto(80, 280)
if jug < 3: ama.ht()
if jug < 4: verde.ht()
p1 = p2 = p3 = p4 = ganador = 0
while ganador == 0:
    p1 = tirar(1, rojo, p1, -1, 0)
    p2 = tirar(2, azul, p2, 1, 0)
    if jug > 2: p3 = tirar(3, ama, p3, 0, -1)
    if jug > 3: p4 = tirar(4, verde, p4, 0, 1)
print("gana el", ganador)
