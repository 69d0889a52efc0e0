from turtle import Turtle, done
import random

def dado():
    return random.randint(0, 6)

def xy(jugador, n):
    if n == 0:
        x, y, vueltas = -7, 2, 0
    elif n >= 57:
        x, y, vueltas = n-63, 0, 0
    else:
        vueltas = (n-1)//14
        r = (n-1) % 14
        if r < 3:
            x, y = -7, 1-r
        elif r < 9:
            x, y = r-9, -1
        else:
            x, y = -1, 7-r
    vueltas = vueltas + [0, 2, 1, 3][jugador]
    while vueltas > 0:
        x, y = -y, x
        vueltas = vueltas-1
    return x*40, y*40

def tablero():
    a = Turtle()
    a.speed(0)
    for j in range(4):
        for n in [*range(15), *range(57, 63)]:
            x, y = xy(j, n)
            a.pu(); a.goto(x, y); a.seth(45); a.fd(28); a.lt(90); a.pd()
            a.fillcolor(C[j] if n > 56 or n == 0 else "white")
            a.begin_fill(); a.circle(28, steps=4); a.end_fill()
    a.ht()

C = ["red", "blue", "yellow", "green"]
tablero()
print("Bienvenidos a TurtLudo")
cuantos = -1
while cuantos not in range(2, 5):
    try:
        cuantos = int(input("Indique el numero de jugadores: "))
    except ValueError:
        print("Eso no es un numero")
T = [Turtle("circle") for j in range(cuantos)]
P = [0 for j in range(cuantos)]
for j in range(cuantos):
    T[j].pu(); T[j].color("black", C[j]); T[j].goto(xy(j, 0))
actual = 0
seguir = "si"
while seguir == "si":
    print("\nJuega el numero", actual+1)
    while input("Lanzar dado (l): ") != "l":
        print("Tecla incorrecta")
    v = dado()
    print("+---+\n| " + str(v) + " |\n+---+")
    inicio = P[actual]
    for k in range(1, v+1):
        P[actual] = min(inicio+k, 126-inicio-k)
        T[actual].goto(xy(actual, P[actual]))
    for j in range(cuantos):
        if j != actual and xy(j, P[j]) == xy(actual, P[actual]):
            P[j] = 0
            T[j].goto(xy(j, 0))
            print("El jugador", j+1, "empieza de nuevo")
    if P[actual] == 63:
        seguir = "no"
    elif v != 6:
        actual = (actual+1) % cuantos
print("Termino el juego, vencio el jugador", actual+1)
done()
