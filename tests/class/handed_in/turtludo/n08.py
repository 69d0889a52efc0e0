import turtle
import random
# ------------- TABLERO -------------
turtle.bgcolor("wheat")
turtle.tracer(0)
d = turtle.Turtle()
d.hideturtle()
for fx in range(-7, 8):
    for fy in range(-7, 8):
        if abs(fx) <= 1 or abs(fy) <= 1:
            relleno = "white"
            if fy == 0 and -7 < fx < 0:
                relleno = "red"
            if fy == 0 and 0 < fx < 7:
                relleno = "blue"
            if fx == 0 and -7 < fy < 0:
                relleno = "yellow"
            if fx == 0 and 0 < fy < 7:
                relleno = "green"
            d.penup()
            d.goto(fx * 40 - 20, fy * 40 - 20)
            d.pendown()
            d.fillcolor(relleno)
            d.begin_fill()
            for lado in range(4):
                d.forward(40)
                d.left(90)
            d.end_fill()
turtle.tracer(1)
# ------------- FICHAS -------------
def nueva(color, x, y, mira):
    t = turtle.Turtle()
    t.shape("turtle")
    t.fillcolor(color)
    t.penup()
    t.goto(x, y)
    t.setheading(mira)
    return t

def jugada(t, casilla):
    global dado
    dado = random.randint(1, 6)
    print("El dado marca", dado)
    sobra = 0
    for i in range(dado):
        if casilla == 65:
            sobra = sobra + 1
        else:
            t.forward(40)
            casilla = casilla + 1
            if casilla in [3, 15, 17, 29, 31, 43, 45, 57, 58]:
                t.left(90)
            if casilla in [9, 23, 37, 51]:
                t.right(90)
    if sobra > 0:
        print("Te pasaste por", sobra)
        t.backward(40 * sobra)
    return casilla - sobra

N = 0
while N not in ["2", "3", "4"]:
    N = input("Bienvenidos! cuantas personas juegan (2,3,4): ")
N = int(N)
t1 = nueva("red", -280, 80, 270)
t2 = nueva("blue", 280, -80, 90)
if N > 2:
    t3 = nueva("yellow", -80, -280, 0)
if N > 3:
    t4 = nueva("green", 80, 280, 180)
casilla1 = 0
casilla2 = 0
casilla3 = 0
casilla4 = 0
# ------------- JUEGO -------------
toca = 1
while casilla1 != 65 and casilla2 != 65 and casilla3 != 65 and casilla4 != 65:
    if input("J" + str(toca) + " presiona l y enter ") != "l":
        continue
    if toca == 1:
        casilla1 = jugada(t1, casilla1)
        cayo = casilla1
    elif toca == 2:
        casilla2 = jugada(t2, casilla2)
        cayo = casilla2
    elif toca == 3:
        casilla3 = jugada(t3, casilla3)
        cayo = casilla3
    else:
        casilla4 = jugada(t4, casilla4)
        cayo = casilla4
    if toca != 1 and casilla1 == cayo:
        print("J1 parte de nuevo")
        casilla1 = 0
        t1.goto(-280, 80)
        t1.setheading(270)
    if toca != 2 and casilla2 == cayo:
        print("J2 parte de nuevo")
        casilla2 = 0
        t2.goto(280, -80)
        t2.setheading(90)
    if toca != 3 and casilla3 == cayo:
        print("J3 parte de nuevo")
        casilla3 = 0
        t3.goto(-80, -280)
        t3.setheading(0)
    if toca != 4 and casilla4 == cayo:
        print("J4 parte de nuevo")
        casilla4 = 0
        t4.goto(80, 280)
        t4.setheading(180)
    if cayo == 65:
        print("Fin del juego, gana el jugador", toca)
    if dado != 6:
        toca = toca % N + 1
turtle.done()
