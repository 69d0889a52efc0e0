import turtle
import random

lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def rect(x, y, an, al, c):
    lapiz.pu(); lapiz.goto(x, y); lapiz.pd()
    lapiz.fillcolor(c)
    lapiz.begin_fill()
    lapiz.goto(x + an, y); lapiz.goto(x + an, y + al); lapiz.goto(x, y + al); lapiz.goto(x, y)
    lapiz.end_fill()

for i in range(15):
    for k in range(3):
        rect(-300 + 40*i, -60 + 40*k, 40, 40, "white")
        rect(-60 + 40*k, -300 + 40*i, 40, 40, "white")
for i in range(6):
    rect(-260 + 40*i, -20, 40, 40, "red")
    rect(20 + 40*i, -20, 40, 40, "blue")
    rect(-20, -260 + 40*i, 40, 40, "yellow")
    rect(-20, 20 + 40*i, 40, 40, "green")

def nueva(c, x, y):
    t = turtle.Turtle()
    t.shape("turtle"); t.color("black", c); t.pu(); t.goto(x, y)
    return t

def sig(x, y):
    # casilla que sigue por la orilla
    if x == -280 and y > -40: return x, y - 40
    if y == -280 and x < 40: return x + 40, y
    if x == 280 and y < 40: return x, y + 40
    if y == 280 and x > -40: return x - 40, y
    if y == -40 and x != -40: return x + 40, y
    if y == 40 and x != 40: return x - 40, y
    if x == -40: return x, y - 40
    return x, y + 40

def mover(t, d, fx, fy):
    ux = fx // 240 * 40
    uy = fy // 240 * 40
    vuelve = False
    while d > 0:
        x = round(t.xcor()); y = round(t.ycor())
        if x == 0 and y == 0: vuelve = True
        if vuelve: t.goto(x + ux, y + uy)
        elif x == fx + uy and y == fy - ux: t.goto(fx, fy)
        elif x * y == 0 and abs(x + y) < 280: t.goto(x - ux, y - uy)
        else: t.goto(sig(x, y))
        d = d - 1
    if t != R and t.distance(R) < 5: R.goto(-280, 80); print("rojo al inicio!")
    if t != A and t.distance(A) < 5: A.goto(280, -80); print("azul al inicio!")
    if cant > 2 and t != M and t.distance(M) < 5: M.goto(-80, -280); print("amarillo al inicio!")
    if cant > 3 and t != V and t.distance(V) < 5: V.goto(80, 280); print("verde al inicio!")

def lanzar(txt):
    while input(txt + " lanza (l): ") != "l":
        print("con la l porfa")
    d = random.randint(1, 6)
    print("salio", d)
    return d

cant = int(input("jugadores?? "))
while cant != 2 and cant != 3 and cant != 4:
    cant = int(input("no po, entre 2 y 4. jugadores?? "))
R = nueva("red", -280, 80)
A = nueva("blue", 280, -80)
if cant > 2: M = nueva("yellow", -80, -280)
if cant > 3: V = nueva("green", 80, 280)

gano = 0
while gano == 0:
    while gano == 0:
        d1 = lanzar("J1 rojo")
        mover(R, d1, -240, 0)
        if R.distance(0, 0) < 5: gano = 1
        if d1 != 6: break
    while gano == 0:
        d2 = lanzar("J2 azul")
        mover(A, d2, 240, 0)
        if A.distance(0, 0) < 5: gano = 2
        if d1 != 6: break
    while gano == 0 and cant > 2:
        d3 = lanzar("J3 amarillo")
        mover(M, d3, 0, -240)
        if M.distance(0, 0) < 5: gano = 3
        if d3 != 6: break
    while gano == 0 and cant > 3:
        d4 = lanzar("J4 verde")
        mover(V, d4, 0, 240)
        if V.distance(0, 0) < 5: gano = 4
        if d4 != 6: break
print("gano el jugador", gano, ":D")
