import turtle
import random
import time

# ---------------- TABLERO ----------------
p = turtle.Turtle()
p.speed(0)
lado = 0
while lado < 4:
    if lado == 0:
        col = "blue"
    if lado == 1:
        col = "green"
    if lado == 2:
        col = "red"
    if lado == 3:
        col = "yellow"
    largo = 0
    while largo < 7:
        ancho = 0
        while ancho < 3:
            p.penup()
            p.home()
            p.left(90 * lado)
            p.forward(20 + 40 * largo)
            p.left(90)
            p.forward(-60 + 40 * ancho)
            p.pendown()
            if ancho == 1 and largo < 6:
                p.fillcolor(col)
            else:
                p.fillcolor("white")
            p.begin_fill()
            z = 0
            while z < 4:
                p.forward(40)
                p.right(90)
                z = z + 1
            p.end_fill()
            ancho = ancho + 1
        largo = largo + 1
    lado = lado + 1
p.hideturtle()

# ---------------- JUGADORES ----------------
ok = "no"
while ok == "no":
    cantidad = input("Ingresa el numero de participantes: ")
    if cantidad == "2" or cantidad == "3" or cantidad == "4":
        ok = "si"
    else:
        print("Eso no sirve, intenta otra vez")
cantidad = int(cantidad)
colores = ["red", "blue", "yellow", "green"]
nombres = ["ROJO", "AZUL", "AMARILLO", "VERDE"]
inix = [-280, 280, -80, 80]
iniy = [80, -80, -280, 280]
mira = [270, 90, 0, 180]
cont = [0, 0, 0, 0]
tort = []
i = 0
while i < cantidad:
    tort.append(turtle.Turtle())
    tort[i].shape("turtle")
    tort[i].fillcolor(colores[i])
    tort[i].penup()
    tort[i].goto(inix[i], iniy[i])
    tort[i].setheading(mira[i])
    i = i + 1

# ---------------- JUEGO ----------------
i = 0
termino = "no"
while termino == "no":
    print("Juega el", nombres[i])
    tecla = input("Pon l para tirar: ")
    if tecla == "l":
        dado = random.randint(1, 6)
        print("Tirando...")
        time.sleep(0.2)
        print("Te salió un " + str(dado))
        sobra = 0
        if cont[i] + dado > 65:
            sobra = cont[i] + dado - 65
        m = 0
        while m < dado - sobra:
            tort[i].forward(40)
            cont[i] = cont[i] + 1
            if cont[i] == 58:
                tort[i].left(90)
            elif cont[i] > 1 and cont[i] < 58:
                if cont[i] % 14 == 3:
                    tort[i].left(90)
                if cont[i] % 14 == 9:
                    tort[i].right(90)
                if cont[i] % 14 == 1:
                    tort[i].left(90)
            m = m + 1
        if sobra > 0:
            print("Te pasaste por", sobra)
            tort[i].backward(40 * sobra)
            cont[i] = cont[i] - sobra
        o = 0
        while o < cantidad:
            if o != i:
                if abs(tort[o].xcor() - tort[i].xcor()) < 1:
                    if abs(tort[o].ycor() - tort[i].ycor()) < 1:
                        print("Uy,", nombres[o], "tiene que empezar otra vez")
                        tort[o].goto(inix[o], iniy[o])
                        tort[o].setheading(mira[o])
                        cont[o] = 0
            o = o + 1
        if cont[i] == 65:
            termino = "si"
            print("EL JUGADOR", i + 1, "(" + nombres[i] + ") ES EL GANADOR!!!")
        else:
            if dado == 6:
                print("Repites")
            else:
                i = i + 1
                if i == cantidad:
                    i = 0
input("Enter para cerrar")
