import turtle
import random

def cuadro(x, y, c):
    turtle.penup()
    turtle.setpos(x - 20, y + 20)
    turtle.pendown()
    turtle.fillcolor(c)
    turtle.begin_fill()
    turtle.setx(x + 20)
    turtle.sety(y - 20)
    turtle.setx(x - 20)
    turtle.sety(y + 20)
    turtle.end_fill()

def rojoxy(n):
    if n <= 3: return -280, 80 - 40 * n
    if n <= 9: return -280 + 40 * (n - 3), -40
    if n <= 15: return -40, -40 - 40 * (n - 9)
    if n <= 17: return -40 + 40 * (n - 15), -280
    if n <= 23: return 40, -280 + 40 * (n - 17)
    if n <= 29: return 40 + 40 * (n - 23), -40
    if n <= 31: return 280, -40 + 40 * (n - 29)
    if n <= 37: return 280 - 40 * (n - 31), 40
    if n <= 43: return 40, 40 + 40 * (n - 37)
    if n <= 45: return 40 - 40 * (n - 43), 280
    if n <= 51: return -40, 280 - 40 * (n - 45)
    if n <= 56: return -40 - 40 * (n - 51), 40
    return -240 + 40 * (n - 57), 0

def azulxy(n):
    x, y = rojoxy(n)
    return -x, -y

def amaxy(n):
    x, y = rojoxy(n)
    return -y, x

def verdexy(n):
    x, y = rojoxy(n)
    return y, -x

def crear(c, camino):
    f = turtle.Turtle()
    f.shape("turtle")
    f.fillcolor(c)
    f.penup()
    f.setpos(camino(0))
    return f

def tiro(quien, f, camino, n):
    global dado
    while input(quien + " aprieta la l y enter ") != "l":
        print("la ELE")
    dado = random.randint(1, 6)
    print(quien, "saco", dado)
    i = 0
    paso = 1
    while i < dado:
        if n == 62:
            paso = -1
        n = n + paso
        f.setpos(camino(n))
        i = i + 1
    return n

def comer(lugar, yo):
    global r, a, m, v
    if yo != 1 and rojoxy(r) == lugar:
        r = 0
        fr.setpos(-280, 80)
    if yo != 2 and azulxy(a) == lugar:
        a = 0
        fa.setpos(280, -80)
    if yo != 3 and amaxy(m) == lugar:
        m = 0
        fm.setpos(-80, -280)
    if yo != 4 and verdexy(v) == lugar:
        v = 0
        fv.setpos(80, 280)

turtle.speed(0)
k = 1
while k <= 62:
    if k <= 56:
        cuadro(*rojoxy(k), "white")
    else:
        cuadro(*rojoxy(k), "red")
        cuadro(*azulxy(k), "blue")
        cuadro(*amaxy(k), "yellow")
        cuadro(*verdexy(k), "green")
    k = k + 1
turtle.hideturtle()

nj = int(input("jugadores?? "))
while nj != 2 and nj != 3 and nj != 4:
    nj = int(input("asi no se puede jugar, jugadores?? "))
r = a = m = v = 0
fr = crear("red", rojoxy)
fa = crear("blue", azulxy)
if nj >= 3:
    fm = crear("yellow", amaxy)
if nj == 4:
    fv = crear("green", verdexy)
toca = 1
while r != 62 and a != 62 and m != 62 and v != 62:
    if toca == 1:
        r = tiro("Rojo", fr, rojoxy, r)
        comer(rojoxy(r), 1)
    elif toca == 2:
        a = tiro("Azul", fa, azulxy, a)
        comer(azulxy(a), 2)
    elif toca == 3:
        m = tiro("Amarillo", fm, amaxy, m)
        comer(amaxy(m), 3)
    else:
        v = tiro("Verde", fv, verdexy, v)
        comer(verdexy(v), 4)
    ultimo = toca
    if dado != 6:
        toca = toca % nj + 1
print("gano el jugador", ultimo, "los demas a llorar")
