# TURTLUDO
# la ficha va doblando sola cuando llega a una esquina
from turtle import Turtle, Screen
import random

pantalla = Screen()
pantalla.delay(0)

def rectangulo(t, largo, ancho):
    t.forward(largo)
    t.left(90)
    t.forward(ancho)
    t.left(90)
    t.forward(largo)
    t.left(90)
    t.forward(ancho)
    t.left(90)

def aspa(angulo, color):
    t = Turtle()
    t.hideturtle()
    t.speed(0)
    t.penup()
    t.setheading(angulo)
    t.forward(20)
    t.right(90)
    t.forward(20)
    t.left(90)
    t.pendown()
    t.fillcolor(color)
    t.begin_fill()
    rectangulo(t, 240, 40)
    t.end_fill()
    rectangulo(t, 280, 40)
    t.right(90)
    t.forward(40)
    t.left(90)
    k = 1
    while k <= 7:
        rectangulo(t, 40 * k, 120)
        k += 1

def a_la_base(f, num):
    if num == 1:
        f.goto(-280, 80)
        f.setheading(270)
    if num == 2:
        f.goto(280, -80)
        f.setheading(90)
    if num == 3:
        f.goto(-80, -280)
        f.setheading(0)
    if num == 4:
        f.goto(80, 280)
        f.setheading(180)

def nueva(num, color):
    f = Turtle()
    f.shape('turtle')
    f.color('black', color)
    f.penup()
    a_la_base(f, num)
    if num > total:
        f.hideturtle()
    return f

def mover(f, recorrido, dado):
    while dado > 0:
        if recorrido == 65:
            f.backward(40 * dado)
            print('Debes llegar justo, retrocedes', dado)
            return recorrido - dado
        f.forward(40)
        recorrido += 1
        dado -= 1
        x = abs(round(f.xcor()))
        y = abs(round(f.ycor()))
        if x == 40 and y == 40:
            f.right(90)
        elif (x + y == 320 and recorrido > 1) or recorrido == 58:
            f.left(90)
    return recorrido

def revisar(f, num, otra, num_otra, recorrido):
    if num != num_otra and f.distance(otra) < 1:
        print('Jugador', num, 'se comio al jugador', num_otra)
        a_la_base(otra, num_otra)
        return 0
    return recorrido

aspa(180, 'red')
aspa(0, 'blue')
aspa(270, 'yellow')
aspa(90, 'green')
pantalla.delay(10)

total = int(input('¿Cuántos van a jugar? '))
while not 2 <= total <= 4:
    print('Tienen que ser de dos a cuatro.')
    total = int(input('¿Cuántos van a jugar? '))
t1 = nueva(1, 'red')
r1 = 0
t2 = nueva(2, 'blue')
r2 = 0
t3 = nueva(3, 'yellow')
r3 = 0
t4 = nueva(4, 'green')
r4 = 0

actual = 0
dado = 0
while r1 != 65 and r2 != 65 and r3 != 65 and r4 != 65:
    if dado != 6:
        actual = actual % total + 1
    print('Turno del jugador', actual)
    while input('l = lanzar: ') != 'l':
        print('Eso no es una l')
    dado = int(random.random() * 6) + 1
    print('El dado marca', dado)
    if actual == 1:
        r1 = mover(t1, r1, dado)
        f = t1
    if actual == 2:
        r2 = mover(t2, r2, dado)
        f = t2
    if actual == 3:
        r3 = mover(t3, r3, dado)
        f = t3
    if actual == 4:
        r4 = mover(t4, r4, dado)
        f = t4
    r1 = revisar(f, actual, t1, 1, r1)
    r2 = revisar(f, actual, t2, 2, r2)
    r3 = revisar(f, actual, t3, 3, r3)
    r4 = revisar(f, actual, t4, 4, r4)
print('Ha ganado el jugador numero', actual)
pantalla.mainloop()
