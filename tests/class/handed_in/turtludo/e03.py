import turtle, random
# tarea 1 progra
v = turtle.Screen()
v.setup(700, 700)
d = turtle.Turtle()
d.speed(0)

def fila(largo, col):
    while largo > 0:
        d.fillcolor(col)
        d.begin_fill()
        d.fd(40); d.lt(90); d.fd(40); d.lt(90)
        d.fd(40); d.lt(90); d.fd(40); d.lt(90)
        d.end_fill()
        d.fd(40)
        largo = largo - 1

def ala(ang, col):
    d.pu(); d.home(); d.lt(ang); d.fd(20); d.rt(90); d.fd(60); d.lt(90); d.pd()
    fila(7, "white")
    d.bk(280); d.lt(90); d.fd(40); d.rt(90)
    fila(6, col)
    fila(1, "white")
    d.bk(280); d.lt(90); d.fd(40); d.rt(90)
    fila(7, "white")

ala(0, "blue")
ala(90, "green")
ala(180, "red")
ala(270, "yellow")
d.ht()

def nueva(col, x, y, ang):
    t = turtle.Turtle()
    t.shape("turtle")
    t.color("black", col)
    t.pu()
    t.goto(x, y)
    t.seth(ang)
    return t

# c son las casillas que lleva
def caminar(t, c, dado):
    while dado > 0 and c < 63:
        t.fd(40)
        c = c + 1
        dado = dado - 1
        if c == 3 or c == 15 or c == 17 or c == 29 or c == 31 or c == 43 or c == 45 or c == 56 or c == 57:
            t.lt(90)
        if c == 9 or c == 23 or c == 37 or c == 51:
            t.rt(90)
    if dado > 0:
        print("te pasaste por", dado)
        t.bk(40 * dado)
        c = c - dado
    return c

def comer(t):
    global c1, c2, c3, c4
    if t != r and t.distance(r) < 5:
        r.goto(-280, 80); r.seth(270); c1 = 0
        print("el rojo parte de nuevo")
    if t != a and t.distance(a) < 5:
        a.goto(280, -80); a.seth(90); c2 = 0
        print("el azul parte de nuevo")
    if jug > 2 and t != am and t.distance(am) < 5:
        am.goto(-80, -280); am.seth(0); c3 = 0
        print("el amarillo parte de nuevo")
    if jug > 3 and t != ve and t.distance(ve) < 5:
        ve.goto(80, 280); ve.seth(180); c4 = 0
        print("el verde parte de nuevo")

def tirar(quien):
    x = ""
    while x != "l":
        x = input(quien + ", tira con la l: ")
    n = random.randint(1, 6)
    print("sacaste un", n)
    return n

jug = 0
while jug < 2 or jug > 4:
    jug = int(input("jugadores?? "))
r = nueva("red", -280, 80, 270)
a = nueva("blue", 280, -80, 90)
if jug > 2:
    am = nueva("yellow", -80, -280, 0)
if jug > 3:
    ve = nueva("green", 80, 280, 180)
c1 = c2 = c3 = c4 = 0
gano = 0
while gano == 0:
    n = 6
    while n == 6 and gano == 0:
        n = tirar("ROJO")
        c1 = caminar(r, c1, n)
        comer(r)
        if c1 == 63:
            gano = 1
    n = 6
    while n == 6 and gano == 0:
        n = tirar("AZUL")
        c2 = caminar(a, c2, n)
        comer(a)
        if c2 == 63:
            gano = 2
    n = 6
    while n == 6 and gano == 0 and jug > 2:
        n = tirar("AMARILLO")
        c3 = caminar(am, c3, n)
        comer(am)
        if c3 == 63:
            gano = 3
    n = 6
    while n == 6 and gano == 0 and jug > 3:
        n = tirar("VERDE")
        c4 = caminar(ve, c4, n)
        comer(ve)
        if c4 == 63:
            gano = 4
print("se acabo, el campeon es el numero", gano)
v.exitonclick()
