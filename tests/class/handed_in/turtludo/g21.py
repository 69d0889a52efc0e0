import turtle
import random
import sys

# cada jugador es [nombre, color, giro, casilla, tortuga]
J = [["Rojo", "red", 0, 0, None], ["Azul", "blue", 2, 0, None],
     ["Amarillo", "yellow", 1, 0, None], ["Verde", "green", 3, 0, None]]
DX = [0, 40, 0, -40]
DY = [-40, 0, 40, 0]
CASA = [(-280, 80), (-80, -280), (280, -80), (80, 280)]
RUMBOS = "000" "111111" "000000" "11" "222222" "111111" "22" "333333" "222222" "33" "000000" "33333" "0" "111111"

def calcular(giro, casilla):
    x, y = CASA[giro]
    i = 0
    while i < casilla:
        r = (int(RUMBOS[i]) + giro) % 4
        x = x + DX[r]
        y = y + DY[r]
        i = i + 1
    return (x, y)

def hacer_tablero():
    b = turtle.Turtle()
    b.hideturtle()
    b.speed(0)
    for jug in J:
        for c in range(43, 63):
            b.penup()
            b.goto(calcular(jug[2], c))
            b.goto(b.xcor() - 20, b.ycor() - 20)
            b.pendown()
            b.fillcolor("white" if c < 57 else jug[1])
            b.begin_fill()
            for lado in range(4):
                b.forward(40)
                b.left(90)
            b.end_fill()

def refrescar(jug):
    jug[4].goto(calcular(jug[2], jug[3]))

print("Hola!! Este es nuestro TurtLudo, ojala les guste :)")
if input("¿Quieren jugar? (Si/No) ").strip().lower() in ("no", "n"):
    sys.exit()
print("Un momentito, estamos pintando el tablero...")
hacer_tablero()
n = input("Listo! ¿Cuantos jugadores hay? ")
while not (n.isdigit() and int(n) in range(2, 5)):
    n = input("Mmm no, de 2 a 4 jugadores por favor: ")
J = J[:int(n)]
for jug in J:
    jug[4] = turtle.Turtle("turtle")
    jug[4].penup()
    jug[4].color("black", jug[1])
    refrescar(jug)

ganador = 0
while ganador == 0:
    for numero, jug in enumerate(J, 1):
        repite = True
        while repite:
            while input(jug[0] + ", te toca!! aprieta l y enter ") != "l":
                print("era la l jeje")
            dado = random.randint(1, 6)
            print("Te toco un", dado, "!!")
            sentido = 1
            for i in range(dado):
                if jug[3] == 63:
                    sentido = -1
                jug[3] += sentido
                refrescar(jug)
            for otro in J:
                if otro is not jug and 0 < otro[3] < 63 and otro[4].distance(jug[4]) < 10:
                    print("Pucha", otro[0], "te pisaron, a empezar otra vez :(")
                    otro[3] = 0
                    refrescar(otro)
            repite = dado == 6 and jug[3] != 63
        if jug[3] == 63:
            ganador = numero
            break
print("Bravo!!! el jugador", ganador, "gano la partida")
turtle.done()
