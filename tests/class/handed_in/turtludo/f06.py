import turtle as tt
import random

def coordenada(jug, c):
    if c == 0:
        x = -280
        y = 80
        giros = 0
    elif c > 56:
        x = (c - 63) * 40
        y = 0
        giros = 0
    else:
        giros = (c - 1) // 14
        r = (c - 1) % 14
        if r < 2:
            x = -280
            y = 40 - 40 * r
        elif r < 9:
            x = -360 + 40 * r
            y = -40
        else:
            x = -40
            y = 280 - 40 * r
    if jug == 2:
        giros += 2
    if jug == 3:
        giros += 1
    if jug == 4:
        giros += 3
    while giros > 0:
        x, y = -y, x
        giros -= 1
    return x, y

def colorde(jug):
    return "- red blue yellow green".split()[jug]

def tablero():
    tt.tracer(0)
    tt.hideturtle()
    jug = 1
    while jug <= 4:
        c = 0
        while c < 63:
            if c < 15 or c > 56:
                x, y = coordenada(jug, c)
                tt.penup()
                tt.goto(x - 20, y - 20)
                tt.pendown()
                tt.fillcolor("white" if 1 < c < 15 else colorde(jug))
                tt.begin_fill()
                tt.goto(x + 20, y - 20)
                tt.goto(x + 20, y + 20)
                tt.goto(x - 20, y + 20)
                tt.goto(x - 20, y - 20)
                tt.end_fill()
            c += 1
        jug += 1

def pintar():
    puntos.clear()
    jug = 1
    while jug <= N:
        puntos.goto(coordenada(jug, C[jug]))
        puntos.dot(30, "black")
        puntos.dot(24, colorde(jug))
        jug += 1
    tt.update()

tablero()
puntos = tt.Turtle()
puntos.hideturtle()
puntos.penup()
N = 0
while N < 2 or N > 4:
    N = int(input("INGRESE CANTIDAD DE JUGADORES (2 A 4): "))
C = [0, 0, 0, 0, 0]
pintar()
T = 1
sigue = "SI"
while sigue == "SI":
    if input("JUGADOR " + str(T) + " INGRESE L: ").upper() == "L":
        D = int(random.random() * 6) + 1
        print("OBTUVO", D)
        sentido = 1
        i = 0
        while i < D:
            if C[T] == 63:
                sentido = -1
            C[T] += sentido
            pintar()
            i += 1
        i = 1
        while i <= N:
            if i != T and coordenada(i, C[i]) == coordenada(T, C[T]):
                print("JUGADOR", i, "VUELVE AL COMIENZO")
                C[i] = 0
                pintar()
            i += 1
        if C[T] == 63:
            sigue = "NO"
        elif D != 6:
            T += 1
            if T > N:
                T = 1
print("EL VENCEDOR ES EL JUGADOR", T)
