import turtle
import random
print("=========================")
print("  BIENVENIDO A TURTLUDO")
print("=========================")
dib = turtle.Turtle()
dib.speed(0)
def fila(x, y, dx, dy, cuantos, col):
    while cuantos > 0:
        dib.penup()
        dib.setpos(x-20, y+20)
        dib.pendown()
        dib.color("black", col)
        dib.begin_fill()
        dib.setpos(x+20, y+20)
        dib.setpos(x+20, y-20)
        dib.setpos(x-20, y-20)
        dib.setpos(x-20, y+20)
        dib.end_fill()
        x = x+dx
        y = y+dy
        cuantos = cuantos-1
fila(-280, -40, 40, 0, 15, "white")
fila(-40, -280, 0, 40, 15, "white")
fila(-280, 0, 40, 0, 15, "white")
fila(0, -280, 0, 40, 15, "white")
fila(-280, 40, 40, 0, 15, "white")
fila(40, -280, 0, 40, 15, "white")
fila(-240, 0, 40, 0, 6, "red")
fila(-280, 80, 0, 0, 1, "red")
fila(240, 0, -40, 0, 6, "blue")
fila(280, -80, 0, 0, 1, "blue")
fila(0, -240, 0, 40, 6, "yellow")
fila(-80, -280, 0, 0, 1, "yellow")
fila(0, 240, 0, -40, 6, "green")
fila(80, 280, 0, 0, 1, "green")
dib.hideturtle()

# la tortuga dobla segun las casillas que lleva
def caminar(tor, lleva):
    tor.forward(40)
    if lleva==3 or lleva==15 or lleva==17 or lleva==29 or lleva==31:
        tor.left(90)
    if lleva==43 or lleva==45 or lleva==57 or lleva==58:
        tor.left(90)
    if lleva==9 or lleva==23 or lleva==37 or lleva==51:
        tor.right(90)

personas = int(input("¿Cuántas personas juegan?: "))
while not (personas >= 2 and personas <= 4):
    print("Cantidad inválida")
    personas = int(input("¿Cuántas personas juegan?: "))
tortuga1 = turtle.Turtle()
tortuga1.shape("turtle")
tortuga1.fillcolor("red")
tortuga1.penup()
tortuga1.setpos(-280, 80)
tortuga1.setheading(270)
suma1 = 0
if personas < 1:
    tortuga1.hideturtle()
tortuga2 = turtle.Turtle()
tortuga2.shape("turtle")
tortuga2.fillcolor("blue")
tortuga2.penup()
tortuga2.setpos(280, -80)
tortuga2.setheading(90)
suma2 = 0
if personas < 2:
    tortuga2.hideturtle()
tortuga3 = turtle.Turtle()
tortuga3.shape("turtle")
tortuga3.fillcolor("yellow")
tortuga3.penup()
tortuga3.setpos(-80, -280)
tortuga3.setheading(0)
suma3 = 0
if personas < 3:
    tortuga3.hideturtle()
tortuga4 = turtle.Turtle()
tortuga4.shape("turtle")
tortuga4.fillcolor("green")
tortuga4.penup()
tortuga4.setpos(80, 280)
tortuga4.setheading(180)
suma4 = 0
if personas < 4:
    tortuga4.hideturtle()

def juega_rojo():
    global suma1, suma2, suma3, suma4
    tecla = ""
    while tecla != "l" and tecla != "L":
        tecla = input("Turno del jugador 1, presione L: ")
    valor = random.randrange(1, 7)
    print("El dado marca", valor)
    if suma1 + valor > 65:
        print("Te pasaste! necesitas el número exacto")
    else:
        destino = suma1 + valor
        while suma1 < destino:
            suma1 = suma1 + 1
            caminar(tortuga1, suma1)
    if tortuga1.distance(tortuga2) < 5:
        print("Oh no, jugador 2 parte de nuevo")
        tortuga2.setpos(280, -80)
        tortuga2.setheading(90)
        suma2 = 0
    if tortuga1.distance(tortuga3) < 5:
        print("Oh no, jugador 3 parte de nuevo")
        tortuga3.setpos(-80, -280)
        tortuga3.setheading(0)
        suma3 = 0
    if tortuga1.distance(tortuga4) < 5:
        print("Oh no, jugador 4 parte de nuevo")
        tortuga4.setpos(80, 280)
        tortuga4.setheading(180)
        suma4 = 0
    if suma1 == 65:
        print("Ha ganado el jugador 1")
        return True
    if valor == 6:
        print("Repites jugada")
        return juega_rojo()
    return False

def juega_azul():
    global suma1, suma2, suma3, suma4
    tecla = ""
    while tecla != "l" and tecla != "L":
        tecla = input("Turno del jugador 2, presione L: ")
    valor = random.randrange(1, 7)
    print("El dado marca", valor)
    if suma2 + valor > 65:
        print("Te pasaste! necesitas el número exacto")
    else:
        destino = suma2 + valor
        while suma2 < destino:
            suma2 = suma2 + 1
            caminar(tortuga2, suma2)
    if tortuga2.distance(tortuga1) < 5:
        print("Oh no, jugador 1 parte de nuevo")
        tortuga1.setpos(-280, 80)
        tortuga1.setheading(270)
        suma1 = 0
    if tortuga2.distance(tortuga3) < 5:
        print("Oh no, jugador 3 parte de nuevo")
        tortuga3.setpos(-80, -280)
        tortuga3.setheading(0)
        suma3 = 0
    if tortuga2.distance(tortuga4) < 5:
        print("Oh no, jugador 4 parte de nuevo")
        tortuga4.setpos(80, 280)
        tortuga4.setheading(180)
        suma4 = 0
    if suma2 == 65:
        print("Ha ganado el jugador 2")
        return True
    if valor == 6:
        print("Repites jugada")
        return juega_azul()
    return False

def juega_amarillo():
    global suma1, suma2, suma3, suma4
    tecla = ""
    while tecla != "l" and tecla != "L":
        tecla = input("Turno del jugador 3, presione L: ")
    valor = random.randrange(1, 7)
    print("El dado marca", valor)
    if suma3 + valor > 65:
        print("Te pasaste! necesitas el número exacto")
    else:
        destino = suma3 + valor
        while suma3 < destino:
            suma3 = suma3 + 1
            caminar(tortuga3, suma3)
    if tortuga3.distance(tortuga1) < 5:
        print("Oh no, jugador 1 parte de nuevo")
        tortuga1.setpos(-280, 80)
        tortuga1.setheading(270)
        suma1 = 0
    if tortuga3.distance(tortuga2) < 5:
        print("Oh no, jugador 2 parte de nuevo")
        tortuga2.setpos(280, -80)
        tortuga2.setheading(90)
        suma2 = 0
    if tortuga3.distance(tortuga4) < 5:
        print("Oh no, jugador 4 parte de nuevo")
        tortuga4.setpos(80, 280)
        tortuga4.setheading(180)
        suma4 = 0
    if suma3 == 65:
        print("Ha ganado el jugador 3")
        return True
    if valor == 6:
        print("Repites jugada")
        return juega_amarillo()
    return False

def juega_verde():
    global suma1, suma2, suma3, suma4
    tecla = ""
    while tecla != "l" and tecla != "L":
        tecla = input("Turno del jugador 4, presione L: ")
    valor = random.randrange(1, 7)
    print("El dado marca", valor)
    if suma4 + valor > 65:
        print("Te pasaste! necesitas el número exacto")
    else:
        destino = suma4 + valor
        while suma4 < destino:
            suma4 = suma4 + 1
            caminar(tortuga4, suma4)
    if tortuga4.distance(tortuga1) < 5:
        print("Oh no, jugador 1 parte de nuevo")
        tortuga1.setpos(-280, 80)
        tortuga1.setheading(270)
        suma1 = 0
    if tortuga4.distance(tortuga2) < 5:
        print("Oh no, jugador 2 parte de nuevo")
        tortuga2.setpos(280, -80)
        tortuga2.setheading(90)
        suma2 = 0
    if tortuga4.distance(tortuga3) < 5:
        print("Oh no, jugador 3 parte de nuevo")
        tortuga3.setpos(-80, -280)
        tortuga3.setheading(0)
        suma3 = 0
    if suma4 == 65:
        print("Ha ganado el jugador 4")
        return True
    if valor == 6:
        print("Repites jugada")
        return juega_verde()
    return False

fin = False
while fin == False:
    fin = juega_rojo()
    if fin == False:
        fin = juega_azul()
    if fin == False and personas >= 3:
        fin = juega_amarillo()
    if fin == False and personas == 4:
        fin = juega_verde()
print("FIN DEL JUEGO")
