from turtle import Turtle, Screen
import random

pant = Screen()
pant.bgcolor("light cyan")
pant.delay(0)
T = Turtle()
T.hideturtle()
T.speed(0)

def Cuadrado(x, y, Color):
    T.penup()
    T.goto(x - 16, y + 16)
    T.pendown()
    T.fillcolor(Color)
    T.begin_fill()
    T.goto(x + 16, y + 16)
    T.goto(x + 16, y - 16)
    T.goto(x - 16, y - 16)
    T.goto(x - 16, y + 16)
    T.end_fill()

# casillas de 32
Rojo = [(-224, 64), (-224, 32), (-224, 0)]
for i in range(-7, 0): Rojo.append((i * 32, -32))
for i in range(2, 8): Rojo.append((-32, -i * 32))
Rojo.append((0, -224))
for i in range(-7, 0): Rojo.append((32, i * 32))
for i in range(2, 8): Rojo.append((i * 32, -32))
Rojo.append((224, 0))
for i in range(-7, 0): Rojo.append((-i * 32, 32))
for i in range(2, 8): Rojo.append((32, i * 32))
Rojo.append((0, 224))
for i in range(-7, 0): Rojo.append((-32, -i * 32))
for i in range(2, 8): Rojo.append((-i * 32, 32))
for i in range(-7, 1): Rojo.append((i * 32, 0))
Azul = []
Amarillo = []
Verde = []
for x, y in Rojo:
    Azul.append((-x, -y))
    Amarillo.append((-y, x))
    Verde.append((y, -x))
for i in range(1, 57):
    Cuadrado(Rojo[i][0], Rojo[i][1], "white")
for i in range(59, 65):
    Cuadrado(Rojo[i][0], Rojo[i][1], "red")
    Cuadrado(Azul[i][0], Azul[i][1], "blue")
    Cuadrado(Amarillo[i][0], Amarillo[i][1], "yellow")
    Cuadrado(Verde[i][0], Verde[i][1], "green")
Caminos = [Rojo, Azul, Amarillo, Verde]

Jugadores = int(input("DIGITE LA CANTIDAD DE JUGADORES: "))
while Jugadores != 2 and Jugadores != 3 and Jugadores != 4:
    Jugadores = int(input("INCORRECTO, DIGITE LA CANTIDAD DE JUGADORES: "))
Fichas = []
Pos = []
for i in range(Jugadores):
    F = Turtle("circle")
    F.color("black", ["red", "blue", "yellow", "green"][i])
    F.penup()
    F.goto(Caminos[i][0])
    Fichas.append(F)
    Pos.append(0)
pant.delay(10)

Turno = 0
Ganador = 0
while Ganador == 0:
    Letra = input("JUGADOR " + str(Turno + 1) + " DIGITE L: ")
    if Letra == "l" or Letra == "L":
        Dado = random.randint(0, 6)
        print("USTED SACO", Dado)
        Suma = 1
        for i in range(Dado):
            if Pos[Turno] == 65:
                Suma = -1
            Pos[Turno] = Pos[Turno] + Suma
            Fichas[Turno].goto(Caminos[Turno][Pos[Turno]])
        for i in range(Jugadores):
            if i != Turno and Caminos[i][Pos[i]] == Caminos[Turno][Pos[Turno]]:
                print("CASILLA OCUPADA, AL INICIO")
                Pos[Turno] = 0
                Fichas[Turno].goto(Caminos[Turno][0])
        if Pos[Turno] == 65:
            Ganador = Turno + 1
        if Dado == 6:
            print("REPITE")
        else:
            Turno = Turno + 1
            if Turno == Jugadores:
                Turno = 0
print("EL GANADOR ES EL JUGADOR", Ganador)
pant.exitonclick()
