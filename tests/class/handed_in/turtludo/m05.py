import turtle
import random
v = turtle.Screen()
v.setup(700, 700)
v.bgcolor("light gray")
lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.shape("square")
lapiz.shapesize(2, 2)
lapiz.penup()
# el tablero lo hacemos con timbres
i = -7
while i <= 7:
    k = -7
    while k <= 7:
        if (i >= -1 and i <= 1) or (k >= -1 and k <= 1):
            lapiz.color("black", "white")
            if k == 0 and i < 0 and i > -7:
                lapiz.color("black", "red")
            if k == 0 and i > 0 and i < 7:
                lapiz.color("black", "blue")
            if i == 0 and k < 0 and k > -7:
                lapiz.color("black", "yellow")
            if i == 0 and k > 0 and k < 7:
                lapiz.color("black", "green")
            lapiz.goto(i * 40, k * 40)
            lapiz.stamp()
        k = k + 1
    i = i + 1
lapiz.hideturtle()

X = [-280,-280,-280,-280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,-40,-40,0,40,40,40,40,40,40,40,80,120,160,200,240,280,280,280,240,200,160,120,80,40,40,40,40,40,40,40,0,-40,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240,-280,-280,-240,-200,-160,-120,-80,-40,0]
Y = [80,40,0,-40,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240,-280,-280,-280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,-40,-40,0,40,40,40,40,40,40,40,80,120,160,200,240,280,280,280,240,200,160,120,80,40,40,40,40,40,40,40,0,0,0,0,0,0,0,0]

print("*** BIENVENIDOS A TURTLUDO ***")
cant = int(input("Jugadores: "))
while cant > 4 or cant < 2:
    cant = int(input("Error, de 2 a 4. Jugadores: "))
a = turtle.Turtle("triangle")
a.color("dark red")
a.penup()
a.goto(-280, 80)
b = turtle.Turtle("triangle")
b.color("navy")
b.penup()
b.goto(280, -80)
if cant > 2:
    c = turtle.Turtle("triangle")
    c.color("gold")
    c.penup()
    c.goto(-80, -280)
if cant > 3:
    d = turtle.Turtle("triangle")
    d.color("dark green")
    d.penup()
    d.goto(80, 280)
pa = 0
pb = 0
pc = 0
pd = 0
toca = 1
while pa != 65 and pb != 65 and pc != 65 and pd != 65:
    print("Turno del jugador", toca)
    e = input("Lanzar (l): ")
    if e == "l" or e == "L":
        num = random.randint(1, 6)
        print("Obtuviste un", num)
        if toca == 1:
            pa = pa + num
            if pa > 65:
                pa = 130 - pa
            a.goto(X[pa], Y[pa])
        elif toca == 2:
            pb = pb + num
            if pb > 65:
                pb = 130 - pb
            b.goto(-X[pb], -Y[pb])
        elif toca == 3:
            pc = pc + num
            if pc > 65:
                pc = 130 - pc
            c.goto(-Y[pc], X[pc])
        else:
            pd = pd + num
            if pd > 65:
                pd = 130 - pd
            d.goto(Y[pd], -X[pd])
        if toca == 1:
            aqui = pa
        if toca == 2:
            aqui = pb
        if toca == 3:
            aqui = pc
        if toca == 4:
            aqui = pd
        if toca != 1 and pa == aqui:
            pa = 0
            a.goto(-280, 80)
            print("Jugador 1 al inicio")
        if toca != 2 and pb == aqui:
            pb = 0
            b.goto(280, -80)
            print("Jugador 2 al inicio")
        if toca != 3 and pc == aqui:
            pc = 0
            c.goto(-80, -280)
            print("Jugador 3 al inicio")
        if toca != 4 and pd == aqui:
            pd = 0
            d.goto(80, 280)
            print("Jugador 4 al inicio")
        if num != 6:
            if toca == cant:
                toca = 1
            else:
                toca = toca + 1
if pa == 65:
    print("El ganador es el jugador 1")
if pb == 65:
    print("El ganador es el jugador 2")
if pc == 65:
    print("El ganador es el jugador 3")
if pd == 65:
    print("El ganador es el jugador 4")
v.mainloop()
