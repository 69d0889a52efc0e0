# solo if, while y funciones (sin listas, como pidio el ayudante)
import turtle
import random

def gx(j, a, b):
    if j == 1: return a
    if j == 2: return -a
    if j == 3: return -b
    return b

def gy(j, a, b):
    return gx(j, b, -a)

def punto(j, n):
    a = (n - 63) * 40
    b = 0
    if n == 0:
        a = -280
        b = 80
    elif n < 57:
        r = (n - 1) % 14
        a = min(-40, max(-280, -360 + 40 * r))
        b = max(-40, 40 - 40 * r)
        if r > 8:
            b = 280 - 40 * r
        while n > 14:
            aux = a
            a = -b
            b = aux
            n = n - 14
    return gx(j, a, b), gy(j, a, b)

def tono(j):
    if j == 1: return "red"
    if j == 2: return "blue"
    if j == 3: return "yellow"
    return "green"

def cuadrito(j, n, c):
    x, y = punto(j, n)
    turtle.up(); turtle.goto(x - 20, y - 20); turtle.down()
    turtle.fillcolor(c); turtle.begin_fill()
    turtle.setx(x + 20); turtle.sety(y + 20); turtle.setx(x - 20); turtle.sety(y - 20)
    turtle.end_fill()

def crear(j):
    t = turtle.Turtle("circle", visible=False)
    t.up(); t.color("black", tono(j)); t.goto(punto(j, 0))
    if j <= cj:
        t.showturtle()
    return t

def jugar(j, t, n):
    global p1, p2, p3, p4
    dado = 6
    while dado == 6 and n != 63:
        while input("Jugador " + str(j) + ": ingrese l ") != "l":
            print("Letra incorrecta")
        dado = random.randint(1, 6)
        print("Usted saco", dado)
        c = 1
        while c <= dado:
            t.goto(punto(j, 63 - abs(63 - n - c)))
            c = c + 1
        n = 63 - abs(63 - n - dado)
        if j != 1 and punto(1, p1) == punto(j, n):
            p1 = 0; t1.goto(punto(1, 0))
        if j != 2 and punto(2, p2) == punto(j, n):
            p2 = 0; t2.goto(punto(2, 0))
        if j != 3 and punto(3, p3) == punto(j, n):
            p3 = 0; t3.goto(punto(3, 0))
        if j != 4 and punto(4, p4) == punto(j, n):
            p4 = 0; t4.goto(punto(4, 0))
    return n

turtle.speed(0); turtle.ht()
i = 0
while i < 80:
    if i < 56: cuadrito(1, i + 1, "white")
    else: cuadrito(i % 4 + 1, 43 + i // 4, tono(i % 4 + 1))
    i = i + 1
cj = int(input("Cuantas personas juegan: "))
while cj < 2 or cj > 4:
    cj = int(input("Fuera de rango. Cuantas personas juegan: "))
t1 = crear(1); t2 = crear(2); t3 = crear(3); t4 = crear(4)
p1 = p2 = p3 = p4 = 0
j = 0
while p1 != 63 and p2 != 63 and p3 != 63 and p4 != 63:
    j = j % cj + 1
    if j == 1: p1 = jugar(1, t1, p1)
    if j == 2: p2 = jugar(2, t2, p2)
    if j == 3: p3 = jugar(3, t3, p3)
    if j == 4: p4 = jugar(4, t4, p4)
print("Fin del juego, gano el jugador", j)
