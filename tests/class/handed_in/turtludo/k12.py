# TAREA N°1
# solo usamos if, while y funciones como dijo el profe
import turtle
import random
import time

def lado_cruz(t):
    t.forward(240)
    t.left(90)
    t.forward(120)
    t.left(90)
    t.forward(240)
    t.right(90)

def raya(t, x1, y1, x2, y2):
    t.penup()
    t.goto(x1, y1)
    t.pendown()
    t.goto(x2, y2)

def tablero():
    t = turtle.Turtle()
    t.speed(0)
    t.penup()
    t.goto(60, -60)
    t.pendown()
    lado_cruz(t)
    lado_cruz(t)
    lado_cruz(t)
    lado_cruz(t)
    z = -260
    while z < 300:
        raya(t, z, -60, z, 60)
        raya(t, -60, z, 60, z)
        z = z + 40
    raya(t, -300, 20, 300, 20)
    raya(t, 20, -300, 20, 300)
    raya(t, -300, -20, 300, -20)
    raya(t, -20, -300, -20, 300)
    t.pensize(14)
    t.color("red")
    raya(t, -240,0, 0, 0)
    t.color("blue")
    raya(t, 240,0, 0, 0)
    t.color("yellow")
    raya(t, 0,-240, 0, 0)
    t.color("green")
    raya(t, 0,240, 0, 0)
    t.hideturtle()

def direccion(recorrido):
    # hacia donde mira la roja, a las otras se les suma un angulo
    if recorrido < 3:
        return 270
    elif recorrido < 9:
        return 0
    elif recorrido < 15:
        return 270
    elif recorrido < 17:
        return 0
    elif recorrido < 23:
        return 90
    elif recorrido < 29:
        return 0
    elif recorrido < 31:
        return 90
    elif recorrido < 37:
        return 180
    elif recorrido < 43:
        return 90
    elif recorrido < 45:
        return 180
    elif recorrido < 51:
        return 270
    elif recorrido < 57:
        return 180
    elif recorrido < 58:
        return 270
    elif recorrido < 65:
        return 0
    else:
        return 180

def tirar_dado(nombre):
    print("=================================")
    print("Juega el", nombre)
    entrada = input("Para lanzar el dado ingrese la letra l: ")
    while entrada != "l" and entrada != "L":
        print("Letra incorrecta")
        entrada = input("Para lanzar el dado ingrese la letra l: ")
    print("Lanzando...")
    time.sleep(0.3)
    numero = random.randint(1, 6)
    print("Ha salido el numero", numero)
    return numero

def juntas(a, b):
    if abs(a.xcor() - b.xcor()) < 2 and abs(a.ycor() - b.ycor()) < 2:
        return True
    else:
        return False

jugadores = input("Ingrese cantidad de jugadores (entre 2 y 4): ")
while jugadores != "2" and jugadores != "3" and jugadores != "4":
    print("Esa cantidad no esta permitida")
    jugadores = input("Ingrese cantidad de jugadores (entre 2 y 4): ")
jugadores = int(jugadores)
tablero()

A = turtle.Turtle()
A.penup()
A.shape("turtle")
A.fillcolor("red")
A.goto(-280,80)
totalA = 0
if jugadores < 1:
    A.hideturtle()
B = turtle.Turtle()
B.penup()
B.shape("turtle")
B.fillcolor("blue")
B.goto(280,-80)
totalB = 0
if jugadores < 2:
    B.hideturtle()
C = turtle.Turtle()
C.penup()
C.shape("turtle")
C.fillcolor("yellow")
C.goto(-80,-280)
totalC = 0
if jugadores < 3:
    C.hideturtle()
D = turtle.Turtle()
D.penup()
D.shape("turtle")
D.fillcolor("green")
D.goto(80,280)
totalD = 0
if jugadores < 4:
    D.hideturtle()

terminado = 0
while terminado == 0:
    # ----- Rojo -----
    otra = 1
    while otra == 1 and terminado == 0 and jugadores >= 1:
        dado = tirar_dado("jugador 1 (Rojo)")
        final = totalA + dado
        while totalA < final:
            A.setheading(direccion(totalA) + 0)
            A.forward(40)
            totalA = totalA + 1
        if totalA > 65:
            print("No fue exacto, tuvo que retroceder")
            totalA = 65 - (totalA - 65)
        if juntas(A, B) == True:
            B.goto(280,-80)
            totalB = 0
        if juntas(A, C) == True:
            C.goto(-80,-280)
            totalC = 0
        if juntas(A, D) == True:
            D.goto(80,280)
            totalD = 0
        if totalA == 65:
            terminado = 1
        if dado != 6:
            otra = 0
    # ----- Azul -----
    otra = 1
    while otra == 1 and terminado == 0 and jugadores >= 2:
        dado = tirar_dado("jugador 2 (Azul)")
        final = totalB + dado
        while totalB < final:
            B.setheading(direccion(totalB) + 180)
            B.forward(40)
            totalB = totalB + 1
        if totalB > 65:
            print("No fue exacto, tuvo que retroceder")
            totalB = 65 - (totalB - 65)
        if juntas(B, A) == True:
            A.goto(-280,80)
            totalA = 0
        if juntas(B, C) == True:
            C.goto(-80,-280)
            totalC = 0
        if juntas(B, D) == True:
            D.goto(80,280)
            totalD = 0
        if totalB == 65:
            terminado = 2
        if dado != 6:
            otra = 0
    # ----- Amarillo -----
    otra = 1
    while otra == 1 and terminado == 0 and jugadores >= 3:
        dado = tirar_dado("jugador 3 (Amarillo)")
        final = totalC + dado
        while totalC < final:
            C.setheading(direccion(totalC) + 90)
            C.forward(40)
            totalC = totalC + 1
        if totalC > 65:
            print("No fue exacto, tuvo que retroceder")
            totalC = 65 - (totalC - 65)
        if juntas(C, A) == True:
            A.goto(-280,80)
            totalA = 0
        if juntas(C, B) == True:
            B.goto(280,-80)
            totalB = 0
        if juntas(C, D) == True:
            D.goto(80,280)
            totalD = 0
        if totalC == 65:
            terminado = 3
        if dado != 6:
            otra = 0
    # ----- Verde -----
    otra = 1
    while otra == 1 and terminado == 0 and jugadores >= 4:
        dado = tirar_dado("jugador 4 (Verde)")
        final = totalD + dado
        while totalD < final:
            D.setheading(direccion(totalD) + 270)
            D.forward(40)
            totalD = totalD + 1
        if totalD > 65:
            print("No fue exacto, tuvo que retroceder")
            totalD = 65 - (totalD - 65)
        if juntas(D, A) == True:
            A.goto(-280,80)
            totalA = 0
        if juntas(D, B) == True:
            B.goto(280,-80)
            totalB = 0
        if juntas(D, C) == True:
            C.goto(-80,-280)
            totalC = 0
        if totalD == 65:
            terminado = 4
        if dado != 6:
            otra = 0
print("=================================")
print("EL JUGADOR", terminado, "GANA LA PARTIDA")
time.sleep(3)
