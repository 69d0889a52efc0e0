# -*- coding: utf-8 -*-
# tarea 1 - turtludo
import turtle
import random

def cuadrito():
    n = 0
    while n < 4:
        turtle.forward(40)
        turtle.left(90)
        n += 1

def tira(x, y, dx, dy):
    n = 0
    while n < 15:
        turtle.up()
        turtle.goto(x + dx*n, y + dy*n)
        turtle.down()
        cuadrito()
        n += 1

turtle.speed(0)
tira(-300, -60, 40, 0)
tira(-60, -300, 0, 40)
tira(-300, -20, 40, 0)
tira(-20, -300, 0, 40)
tira(-300, 20, 40, 0)
tira(20, -300, 0, 40)
turtle.up()
turtle.goto(-260,0)
turtle.down()
turtle.color("red")
turtle.width(6)
turtle.goto(0,0)
turtle.begin_fill()
turtle.goto(-40,20)
turtle.goto(-40,-20)
turtle.goto(0,0)
turtle.end_fill()
turtle.up()
turtle.goto(260,0)
turtle.down()
turtle.color("blue")
turtle.width(6)
turtle.goto(0,0)
turtle.begin_fill()
turtle.goto(40,20)
turtle.goto(40,-20)
turtle.goto(0,0)
turtle.end_fill()
turtle.up()
turtle.goto(0,-260)
turtle.down()
turtle.color("yellow")
turtle.width(6)
turtle.goto(0,0)
turtle.begin_fill()
turtle.goto(20,-40)
turtle.goto(-20,-40)
turtle.goto(0,0)
turtle.end_fill()
turtle.up()
turtle.goto(0,260)
turtle.down()
turtle.color("green")
turtle.width(6)
turtle.goto(0,0)
turtle.begin_fill()
turtle.goto(20,40)
turtle.goto(-20,40)
turtle.goto(0,0)
turtle.end_fill()
turtle.hideturtle()

def siguiente(x, y):
    if abs(x) == 280 and y != -40 * (280 // -x):
        return x, y + x // 7
    if abs(y) == 280 and x != -y // 7:
        return x - y // 7, y
    if y == -40 and x != -40:
        return x + 40, y
    if y == 40 and x != 40:
        return x - 40, y
    if x == -40:
        return x, y - 40
    return x, y + 40

def un_tiro(ficha, num, rec, dx, dy):
    ok = ""
    while ok != "l":
        ok = input("Jugador " + str(num) + " lance el dado (l): ")
    dado = random.randint(1, 6)
    print("Jugador", num, "avanza", dado, "casillas")
    falta = dado
    while falta > 0:
        x = int(ficha.xcor())
        y = int(ficha.ycor())
        if rec < 58:
            x, y = siguiente(x, y)
        elif rec < 65:
            x, y = x + dx, y + dy
        else:
            x, y = x - dx, y - dy
        ficha.goto(x, y)
        rec += 1
        falta -= 1
    if rec > 65:
        rec = 65 - (rec - 65)
    return rec, dado

def choques(ficha):
    global rec1, rec2, rec3, rec4
    if ficha is not ficha1:
        if ficha.xcor() == ficha1.xcor() and ficha.ycor() == ficha1.ycor():
            ficha1.goto(-280,80)
            rec1 = 0
            print("Jugador 1 debe comenzar desde el inicio :(")
    if ficha is not ficha2:
        if ficha.xcor() == ficha2.xcor() and ficha.ycor() == ficha2.ycor():
            ficha2.goto(280,-80)
            rec2 = 0
            print("Jugador 2 debe comenzar desde el inicio :(")
    if ficha is not ficha3:
        if ficha.xcor() == ficha3.xcor() and ficha.ycor() == ficha3.ycor():
            ficha3.goto(-80,-280)
            rec3 = 0
            print("Jugador 3 debe comenzar desde el inicio :(")
    if ficha is not ficha4:
        if ficha.xcor() == ficha4.xcor() and ficha.ycor() == ficha4.ycor():
            ficha4.goto(80,280)
            rec4 = 0
            print("Jugador 4 debe comenzar desde el inicio :(")

N = int(input("Indique n° de jugadores: "))
while N > 4 or N <= 1:
    print("ERROR")
    N = int(input("Indique n° de jugadores: "))

ficha1 = turtle.Turtle()
ficha1.hideturtle()
ficha1.up()
ficha1.shape("square")
ficha1.color("red")
ficha1.goto(-280,80)
rec1 = 0
if N >= 1:
    ficha1.showturtle()
ficha2 = turtle.Turtle()
ficha2.hideturtle()
ficha2.up()
ficha2.shape("square")
ficha2.color("blue")
ficha2.goto(280,-80)
rec2 = 0
if N >= 2:
    ficha2.showturtle()
ficha3 = turtle.Turtle()
ficha3.hideturtle()
ficha3.up()
ficha3.shape("square")
ficha3.color("yellow")
ficha3.goto(-80,-280)
rec3 = 0
if N >= 3:
    ficha3.showturtle()
ficha4 = turtle.Turtle()
ficha4.hideturtle()
ficha4.up()
ficha4.shape("square")
ficha4.color("green")
ficha4.goto(80,280)
rec4 = 0
if N >= 4:
    ficha4.showturtle()

while True:
    if N >= 1:
        rec1, dado = un_tiro(ficha1, 1, rec1, 40,0)
        choques(ficha1)
        if dado == 6 and rec1 != 65:
            print("Repite jugada")
            rec1, dado = un_tiro(ficha1, 1, rec1, 40,0)
            choques(ficha1)
        if rec1 == 65:
            gana = 1
            break
    if N >= 2:
        rec2, dado = un_tiro(ficha2, 2, rec2, -40,0)
        choques(ficha2)
        if dado == 6 and rec2 != 65:
            print("Repite jugada")
            rec2, dado = un_tiro(ficha2, 2, rec2, -40,0)
            choques(ficha2)
        if rec2 == 65:
            gana = 2
            break
    if N >= 3:
        rec3, dado = un_tiro(ficha3, 3, rec3, 0,40)
        choques(ficha3)
        if dado == 6 and rec3 != 65:
            print("Repite jugada")
            rec3, dado = un_tiro(ficha3, 3, rec3, 0,40)
            choques(ficha3)
        if rec3 == 65:
            gana = 3
            break
    if N >= 4:
        rec4, dado = un_tiro(ficha4, 4, rec4, 0,-40)
        choques(ficha4)
        if dado == 6 and rec4 != 65:
            print("Repite jugada")
            rec4, dado = un_tiro(ficha4, 4, rec4, 0,-40)
            choques(ficha4)
        if rec4 == 65:
            gana = 4
            break
print("Juego terminado, ganó el jugador", gana)
turtle.mainloop()
