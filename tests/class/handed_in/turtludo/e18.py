import turtle
from random import randint

#######  TABLERO  #######
tab = turtle.Turtle()
tab.speed(0)
def rect(x1, y1, x2, y2, c):
    tab.penup()
    tab.goto(x1, y1)
    tab.pendown()
    tab.fillcolor(c)
    tab.begin_fill()
    tab.goto(x2, y1)
    tab.goto(x2, y2)
    tab.goto(x1, y2)
    tab.goto(x1, y1)
    tab.end_fill()
rect(-310, -310, 310, 310, "gray")
a = -300
while a < 300:
    b = -300
    while b < 300:
        if -60 <= a < 60 or -60 <= b < 60:
            rect(a, b, a + 40, b + 40, "white")
        b += 40
    a += 40
rect(-260, -10, -20, 10, "red")
rect(20, -10, 260, 10, "blue")
rect(-10, -260, 10, -20, "yellow")
rect(-10, 20, 10, 260, "green")
tab.hideturtle()

#######  FICHAS  #######
def inicio(n):
    f = fichas[n]
    suma[n] = 0
    if n == 1:
        f.goto(-280, 80); f.seth(-90); f.fillcolor("red")
    elif n == 2:
        f.goto(280, -80); f.seth(90); f.fillcolor("blue")
    elif n == 3:
        f.goto(-80, -280); f.seth(0); f.fillcolor("yellow")
    else:
        f.goto(80, 280); f.seth(180); f.fillcolor("green")

def mover(n, dado):
    f = fichas[n]
    exceso = suma[n] + dado - 63
    while dado > 0 and suma[n] < 63:
        f.forward(40)
        suma[n] += 1
        dado -= 1
        if suma[n] == 56 or suma[n] == 57:
            f.left(90)
        elif suma[n] < 56 and suma[n] > 1:
            if suma[n] % 14 == 1 or suma[n] % 14 == 3:
                f.left(90)
            elif suma[n] % 14 == 9:
                f.right(90)
    if exceso > 0:
        f.backward(exceso * 40)
        suma[n] -= exceso

#######  JUEGO  #######
players = int(input("Cantidad de players: "))
while players != 2 and players != 3 and players != 4:
    players = int(input("ERROR. Cantidad de players: "))
fichas = {}
suma = {}
for n in range(1, players + 1):
    fichas[n] = turtle.Turtle("turtle")
    fichas[n].penup()
    inicio(n)
n = 1
while True:
    lanz = input("Player " + str(n) + " ingrese l --> ")
    if lanz == "l":
        dado = randint(1, 6)
        print("Su dado fue", dado)
        mover(n, dado)
        for m in fichas:
            if m != n and fichas[m].distance(fichas[n]) < 20:
                print("Player", m, "comido")
                inicio(m)
        if suma[n] == 63:
            print("Player", n, "es el ganador")
            break
        if dado != 6:
            if n == 1:
                n = 2
            elif n == 2 and players == 3:
                n = 3
            elif n == 3 and players == 4:
                n = 4
            else:
                n = 1
