# IWI131 tarea 1
import turtle
from random import randint

alex = turtle.Turtle()
alex.speed(0)
alex.pensize(2)

def saltar(x, y):
    alex.penup()
    alex.goto(x, y)
    alex.pendown()

def tira(x, y, angulo, cuantas, color):
    saltar(x, y)
    alex.setheading(angulo)
    alex.fillcolor(color)
    while cuantas > 0:
        alex.begin_fill()
        alex.forward(40)
        alex.left(90)
        alex.forward(40)
        alex.left(90)
        alex.forward(40)
        alex.left(90)
        alex.forward(40)
        alex.left(90)
        alex.end_fill()
        alex.forward(40)
        cuantas = cuantas - 1

# lado rojo
tira(-300, 20, 0, 7, "white")
tira(-300, -60, 0, 7, "white")
tira(-300, -20, 0, 1, "white")
tira(-260, -20, 0, 6, "red")
tira(-300, 60, 0, 1, "red")
# lado azul
tira(300, -20, 180, 7, "white")
tira(300, 60, 180, 7, "white")
tira(300, 20, 180, 1, "white")
tira(260, 20, 180, 6, "blue")
tira(300, -60, 180, 1, "blue")
# lado amarillo
tira(-20, -300, 90, 7, "white")
tira(60, -300, 90, 7, "white")
tira(20, -300, 90, 1, "white")
tira(20, -260, 90, 6, "yellow")
tira(-60, -300, 90, 1, "yellow")
# lado verde
tira(20, 300, 270, 7, "white")
tira(-60, 300, 270, 7, "white")
tira(-20, 300, 270, 1, "white")
tira(-20, 260, 270, 6, "green")
tira(60, 300, 270, 1, "green")
alex.hideturtle()

# casillaN es el numero de la casilla de la cruz (-1 = en la base, -2 = en la flecha)
casilla1 = -1
restante1 = 64
casilla2 = -1
restante2 = 64
casilla3 = -1
restante3 = 64
casilla4 = -1
restante4 = 64

def angulo_de(casilla):
    angulo = 270 + 90 * (casilla // 14)
    if casilla % 14 >= 2 and casilla % 14 < 8:
        angulo = angulo + 90
    return angulo

def jugar_rojo():
    global casilla1, casilla2, casilla3, casilla4
    global restante1, restante2, restante3, restante4
    print("")
    print(">>> Turno del Jugador 1, color Rojo")
    lanzamiento = input("Desea lanzar? ingrese l: ")
    while lanzamiento != "l":
        print("Porfavor ingrese una ele minuscula")
        lanzamiento = input("Desea lanzar? ingrese l: ")
    dado = randint(1, 6)
    print("El Jugador 1 a sacado un", dado)
    hechos = 0
    while hechos < dado and restante1 > 0:
        if casilla1 == -1:
            tortuga_rojo.setheading(270)
            casilla1 = 0
        elif restante1 <= 6:
            tortuga_rojo.setheading(0)
            casilla1 = -2
        else:
            tortuga_rojo.setheading(angulo_de(casilla1))
            casilla1 = (casilla1 + 1) % 56
        tortuga_rojo.forward(40)
        restante1 = restante1 - 1
        hechos = hechos + 1
    while hechos < dado:
        tortuga_rojo.backward(40)
        restante1 = restante1 + 1
        hechos = hechos + 1
    if casilla1 >= 0 and casilla1 == casilla2:
        print("Mala suerte Jugador 2, vuelves a la partida")
        casilla2 = -1
        restante2 = 64
        tortuga_azul.goto(280, -80)
    if casilla1 >= 0 and casilla1 == casilla3:
        print("Mala suerte Jugador 3, vuelves a la partida")
        casilla3 = -1
        restante3 = 64
        tortuga_amarillo.goto(-80, -280)
    if casilla1 >= 0 and casilla1 == casilla4:
        print("Mala suerte Jugador 4, vuelves a la partida")
        casilla4 = -1
        restante4 = 64
        tortuga_verde.goto(80, 280)
    if restante1 == 0:
        print("El Jugador 1 a ganado el TurtLudo, felicitaciones")
        return True
    print("Le quedan", restante1, "casillas")
    if dado == 6:
        print("Como saco 6 repite la jugada")
        return jugar_rojo()
    return False

def jugar_azul():
    global casilla1, casilla2, casilla3, casilla4
    global restante1, restante2, restante3, restante4
    print("")
    print(">>> Turno del Jugador 2, color Azul")
    lanzamiento = input("Desea lanzar? ingrese l: ")
    while lanzamiento != "l":
        print("Porfavor ingrese una ele minuscula")
        lanzamiento = input("Desea lanzar? ingrese l: ")
    dado = randint(1, 6)
    print("El Jugador 2 a sacado un", dado)
    hechos = 0
    while hechos < dado and restante2 > 0:
        if casilla2 == -1:
            tortuga_azul.setheading(90)
            casilla2 = 28
        elif restante2 <= 6:
            tortuga_azul.setheading(180)
            casilla2 = -2
        else:
            tortuga_azul.setheading(angulo_de(casilla2))
            casilla2 = (casilla2 + 1) % 56
        tortuga_azul.forward(40)
        restante2 = restante2 - 1
        hechos = hechos + 1
    while hechos < dado:
        tortuga_azul.backward(40)
        restante2 = restante2 + 1
        hechos = hechos + 1
    if casilla2 >= 0 and casilla2 == casilla1:
        print("Mala suerte Jugador 1, vuelves a la partida")
        casilla1 = -1
        restante1 = 64
        tortuga_rojo.goto(-280, 80)
    if casilla2 >= 0 and casilla2 == casilla3:
        print("Mala suerte Jugador 3, vuelves a la partida")
        casilla3 = -1
        restante3 = 64
        tortuga_amarillo.goto(-80, -280)
    if casilla2 >= 0 and casilla2 == casilla4:
        print("Mala suerte Jugador 4, vuelves a la partida")
        casilla4 = -1
        restante4 = 64
        tortuga_verde.goto(80, 280)
    if restante2 == 0:
        print("El Jugador 2 a ganado el TurtLudo, felicitaciones")
        return True
    print("Le quedan", restante2, "casillas")
    if dado == 6:
        print("Como saco 6 repite la jugada")
        return jugar_azul()
    return False

def jugar_amarillo():
    global casilla1, casilla2, casilla3, casilla4
    global restante1, restante2, restante3, restante4
    print("")
    print(">>> Turno del Jugador 3, color Amarillo")
    lanzamiento = input("Desea lanzar? ingrese l: ")
    while lanzamiento != "l":
        print("Porfavor ingrese una ele minuscula")
        lanzamiento = input("Desea lanzar? ingrese l: ")
    dado = randint(1, 6)
    print("El Jugador 3 a sacado un", dado)
    hechos = 0
    while hechos < dado and restante3 > 0:
        if casilla3 == -1:
            tortuga_amarillo.setheading(0)
            casilla3 = 14
        elif restante3 <= 6:
            tortuga_amarillo.setheading(90)
            casilla3 = -2
        else:
            tortuga_amarillo.setheading(angulo_de(casilla3))
            casilla3 = (casilla3 + 1) % 56
        tortuga_amarillo.forward(40)
        restante3 = restante3 - 1
        hechos = hechos + 1
    while hechos < dado:
        tortuga_amarillo.backward(40)
        restante3 = restante3 + 1
        hechos = hechos + 1
    if casilla3 >= 0 and casilla3 == casilla1:
        print("Mala suerte Jugador 1, vuelves a la partida")
        casilla1 = -1
        restante1 = 64
        tortuga_rojo.goto(-280, 80)
    if casilla3 >= 0 and casilla3 == casilla2:
        print("Mala suerte Jugador 2, vuelves a la partida")
        casilla2 = -1
        restante2 = 64
        tortuga_azul.goto(280, -80)
    if casilla3 >= 0 and casilla3 == casilla4:
        print("Mala suerte Jugador 4, vuelves a la partida")
        casilla4 = -1
        restante4 = 64
        tortuga_verde.goto(80, 280)
    if restante3 == 0:
        print("El Jugador 3 a ganado el TurtLudo, felicitaciones")
        return True
    print("Le quedan", restante3, "casillas")
    if dado == 6:
        print("Como saco 6 repite la jugada")
        return jugar_amarillo()
    return False

def jugar_verde():
    global casilla1, casilla2, casilla3, casilla4
    global restante1, restante2, restante3, restante4
    print("")
    print(">>> Turno del Jugador 4, color Verde")
    lanzamiento = input("Desea lanzar? ingrese l: ")
    while lanzamiento != "l":
        print("Porfavor ingrese una ele minuscula")
        lanzamiento = input("Desea lanzar? ingrese l: ")
    dado = randint(1, 6)
    print("El Jugador 4 a sacado un", dado)
    hechos = 0
    while hechos < dado and restante4 > 0:
        if casilla4 == -1:
            tortuga_verde.setheading(180)
            casilla4 = 42
        elif restante4 <= 6:
            tortuga_verde.setheading(270)
            casilla4 = -2
        else:
            tortuga_verde.setheading(angulo_de(casilla4))
            casilla4 = (casilla4 + 1) % 56
        tortuga_verde.forward(40)
        restante4 = restante4 - 1
        hechos = hechos + 1
    while hechos < dado:
        tortuga_verde.backward(40)
        restante4 = restante4 + 1
        hechos = hechos + 1
    if casilla4 >= 0 and casilla4 == casilla1:
        print("Mala suerte Jugador 1, vuelves a la partida")
        casilla1 = -1
        restante1 = 64
        tortuga_rojo.goto(-280, 80)
    if casilla4 >= 0 and casilla4 == casilla2:
        print("Mala suerte Jugador 2, vuelves a la partida")
        casilla2 = -1
        restante2 = 64
        tortuga_azul.goto(280, -80)
    if casilla4 >= 0 and casilla4 == casilla3:
        print("Mala suerte Jugador 3, vuelves a la partida")
        casilla3 = -1
        restante3 = 64
        tortuga_amarillo.goto(-80, -280)
    if restante4 == 0:
        print("El Jugador 4 a ganado el TurtLudo, felicitaciones")
        return True
    print("Le quedan", restante4, "casillas")
    if dado == 6:
        print("Como saco 6 repite la jugada")
        return jugar_verde()
    return False

numero_jugadores = int(input("Indique el numero de jugadores de la partida: "))
while numero_jugadores < 2 or numero_jugadores > 4:
    if numero_jugadores < 2:
        print("Se nesecitan al menos dos personas")
    else:
        print("El maximo es de cuatro personas")
    numero_jugadores = int(input("Indique el numero de jugadores de la partida: "))

if numero_jugadores >= 1:
    tortuga_rojo = turtle.Turtle()
    tortuga_rojo.shape("turtle")
    tortuga_rojo.color("black", "red")
    tortuga_rojo.penup()
    tortuga_rojo.goto(-280, 80)
if numero_jugadores >= 2:
    tortuga_azul = turtle.Turtle()
    tortuga_azul.shape("turtle")
    tortuga_azul.color("black", "blue")
    tortuga_azul.penup()
    tortuga_azul.goto(280, -80)
if numero_jugadores >= 3:
    tortuga_amarillo = turtle.Turtle()
    tortuga_amarillo.shape("turtle")
    tortuga_amarillo.color("black", "yellow")
    tortuga_amarillo.penup()
    tortuga_amarillo.goto(-80, -280)
if numero_jugadores >= 4:
    tortuga_verde = turtle.Turtle()
    tortuga_verde.shape("turtle")
    tortuga_verde.color("black", "green")
    tortuga_verde.penup()
    tortuga_verde.goto(80, 280)

final = False
while final == False:
    final = jugar_rojo()
    if final == False:
        final = jugar_azul()
    if final == False and numero_jugadores >= 3:
        final = jugar_amarillo()
    if final == False and numero_jugadores == 4:
        final = jugar_verde()
