import turtle, random

pantalla = turtle.Screen()
pantalla.bgcolor("lightcyan")
pantalla.tracer(0)
k = turtle.Turtle()
k.ht()

def celda(cx, cy, c):
    k.pu(); k.goto(cx*40-20, cy*40-20); k.pd()
    k.fillcolor(c); k.begin_fill()
    n = 0
    while n < 4:
        k.fd(40); k.lt(90)
        n += 1
    k.end_fill()

a = -7
while a <= 7:
    celda(a, 1, "white"); celda(a, -1, "white")
    celda(1, a, "white"); celda(-1, a, "white")
    if abs(a) == 7:
        celda(a, 0, "white"); celda(0, a, "white")
    elif a < 0:
        celda(a, 0, "red"); celda(0, a, "yellow")
    elif a > 0:
        celda(a, 0, "blue"); celda(0, a, "green")
    a += 1
pantalla.tracer(1)

def a_casa(t):
    t.goto(t.casa)
    t.seth(t.rumbo)
    t.van = 0

def tortuga(numero, c, casa, rumbo):
    t = turtle.Turtle("turtle")
    t.pu()
    t.fillcolor(c)
    t.numero = numero
    t.casa = casa
    t.rumbo = rumbo
    a_casa(t)
    return t

def andar(t, n):
    if n == 0:
        return
    if t.van == 63:
        print("Sobran", n, "asi que retrocede")
        t.bk(40*n)
        t.van -= n
        return
    t.fd(40)
    t.van += 1
    if t.van == 9 or t.van == 23 or t.van == 37 or t.van == 51:
        t.rt(90)
    elif t.van in (3, 15, 17, 29, 31, 43, 45, 56, 57):
        t.lt(90)
    andar(t, n-1)

x = 0
while not (x >= 2 and x <= 4):
    x = int(input("Cuantas tortugas compiten? (min 2, max 4) "))
equipo = [tortuga(1, "red", (-280, 80), 270), tortuga(2, "blue", (280, -80), 90)]
if x > 2: equipo.append(tortuga(3, "yellow", (-80, -280), 0))
if x > 3: equipo.append(tortuga(4, "green", (80, 280), 180))
for t in equipo:
    t.apodo = input("Ponle un apodo a la tortuga " + str(t.numero) + ": ")
t = equipo[0]
while t.van != 63:
    if input("Vamos " + t.apodo + "! (l) ") == "l":
        suerte = random.randint(1, 6)
        print("El dado cayo en", suerte)
        andar(t, suerte)
        for rival in equipo:
            if rival != t and rival.distance(t) < 20:
                print(t.apodo, "aplasto a", rival.apodo)
                a_casa(rival)
        if suerte != 6 and t.van != 63:
            t = equipo[t.numero % x]
print(t.apodo, "llego al centro. Gana el jugador", t.numero)
pantalla.exitonclick()
