import turtle, random

t = turtle.Turtle()
t.speed(10)

def brazo():
    n = 0
    while n < 3:
        m = 0
        while m < 6:
            k = 0
            while k < 4:
                t.forward(40)
                t.left(90)
                k += 1
            t.forward(40)
            m += 1
        t.up()
        t.backward(240)
        t.left(90)
        t.forward(40)
        t.right(90)
        t.down()
        n += 1

t.up()
t.goto(60, -60)
t.setheading(0)
t.down()
brazo()

t.up()
t.goto(60, 60)
t.setheading(90)
t.down()
brazo()

t.up()
t.goto(-60, 60)
t.setheading(180)
t.down()
brazo()

t.up()
t.goto(-60, -60)
t.setheading(270)
t.down()
brazo()

t.hideturtle()

ficha1 = turtle.Turtle()
ficha1.color("red")
ficha1.shape("circle")
ficha1.up()
ficha1.goto(-280, 80)

ficha2 = turtle.Turtle()
ficha2.color("blue")
ficha2.shape("circle")
ficha2.up()
ficha2.goto(280, -80)

ficha3 = turtle.Turtle()
ficha3.color("yellow")
ficha3.shape("circle")
ficha3.up()
ficha3.goto(-80, -280)

ficha4 = turtle.Turtle()
ficha4.color("green")
ficha4.shape("circle")
ficha4.up()
ficha4.goto(80, 280)

numero = int(input("numero de participantes: "))
while numero > 4 or numero < 2:
    numero = int(input("no se puede, numero de participantes: "))

ronda = 1
while ronda <= 30:
    print("RONDA", ronda)
    jug = 1
    while jug <= numero:
        x = input("jugador " + str(jug) + " lance el dado con l: ")
        if x == "l":
            dado = random.randint(1, 6)
            print("salio", dado)
            if jug == 1:
                ficha1.forward(40 * dado)
            if jug == 2:
                ficha2.backward(40 * dado)
            jug = jug + 1
    ronda = ronda + 1
