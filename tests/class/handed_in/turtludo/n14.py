import turtle
from random import randint

# tablero
g = turtle.Turtle()
g.speed(10)
def fila(x, y, dx, dy, cuantos, color):
    while cuantos > 0:
        g.up()
        g.setpos(x - 20, y - 20)
        g.down()
        g.fillcolor(color)
        g.begin_fill()
        g.fd(40); g.lt(90); g.fd(40); g.lt(90); g.fd(40); g.lt(90); g.fd(40); g.lt(90)
        g.end_fill()
        x = x + dx
        y = y + dy
        cuantos = cuantos - 1
fila(-280, 40, 40, 0, 15, "white")
fila(-280, 0, 40, 0, 15, "white")
fila(-280, -40, 40, 0, 15, "white")
fila(-40, -280, 0, 40, 15, "white")
fila(0, -280, 0, 40, 15, "white")
fila(40, -280, 0, 40, 15, "white")
fila(-240, 0, 40, 0, 6, "red")
fila(40, 0, 40, 0, 6, "blue")
fila(0, -240, 0, 40, 6, "yellow")
fila(0, 40, 0, 40, 6, "green")
g.ht()

def ficha_de(n):
    if n == 1:
        return uno
    elif n == 2:
        return dos
    elif n == 3:
        return tres
    else:
        return cuatro

def al_inicio(n):
    f = ficha_de(n)
    f.up()
    f.shape("arrow")
    if n == 1:
        f.fillcolor("red")
        f.setpos(-280, 80)
        f.seth(270)
    elif n == 2:
        f.fillcolor("blue")
        f.setpos(280, -80)
        f.seth(90)
    elif n == 3:
        f.fillcolor("yellow")
        f.setpos(-80, -280)
        f.seth(0)
    else:
        f.fillcolor("green")
        f.setpos(80, 280)
        f.seth(180)
    f.st()
    recorrido[n] = 0

uno = turtle.Turtle(visible=False)
dos = turtle.Turtle(visible=False)
tres = turtle.Turtle(visible=False)
cuatro = turtle.Turtle(visible=False)
recorrido = [0, 0, 0, 0, 0]

while True:
    personas = int(input("Indique cuantos jugadores participan: "))
    if personas >= 2 and personas <= 4:
        break
    print("Numero no permitido")
n = 1
while n <= personas:
    al_inicio(n)
    n = n + 1

n = 1
while True:
    print("Juega el jugador N°", n)
    if input("(l) lanzar dado: ") == "l":
        dado = randint(1, 6)
        print("Resultado del dado:", dado)
        f = ficha_de(n)
        c = dado
        while c > 0 and recorrido[n] < 65:
            f.fd(40)
            recorrido[n] = recorrido[n] + 1
            r = recorrido[n]
            if r < 58 and (r % 14 == 3 or r % 14 == 1 and r > 1):
                f.lt(90)
            elif r < 58 and r % 14 == 9:
                f.rt(90)
            elif r == 58:
                f.lt(90)
            c = c - 1
        f.bk(40 * c)
        recorrido[n] = recorrido[n] - c
        if recorrido[n] == 65:
            print("Tenemos ganador: jugador N°", n)
            break
        otro = 1
        while otro <= personas:
            if otro != n and f.distance(ficha_de(otro)) < 10:
                print("El jugador N° " + otro + " se devuelve al inicio")
                al_inicio(otro)
            otro = otro + 1
        if dado != 6:
            n = n + 1
        if n > personas:
            n = 1
