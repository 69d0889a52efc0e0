# Tarea 1 IWI131 - TurtLudo
# solo usamos if, while y funciones
import turtle
from random import randint

lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def cuadrado(x, y, lado, color):
    lapiz.penup()
    lapiz.goto(x - lado / 2, y - lado / 2)
    lapiz.pendown()
    lapiz.color("black", color)
    lapiz.begin_fill()
    i = 0
    while i < 4:
        lapiz.forward(lado)
        lapiz.left(90)
        i = i + 1
    lapiz.end_fill()

def tablero():
    cuadrado(0, 0, 620, "white")
    x = -280
    while x <= 280:
        y = -280
        while y <= 280:
            if y == 0 and -280 < x < 0:
                cuadrado(x, y, 40, "red")
            elif y == 0 and 0 < x < 280:
                cuadrado(x, y, 40, "blue")
            elif x == 0 and -280 < y < 0:
                cuadrado(x, y, 40, "yellow")
            elif x == 0 and 0 < y < 280:
                cuadrado(x, y, 40, "green")
            elif abs(x) <= 40 or abs(y) <= 40:
                cuadrado(x, y, 40, "white")
            y = y + 40
        x = x + 40

# deja la ficha del jugador j en el paso p de su recorrido
def ubicar(ficha, j, p):
    giros = 0
    if p == 0:
        x, y = -280, 80
    elif p >= 58:
        x, y = -280 + 40 * (p - 58), 0
    else:
        giros = (p - 1) // 14
        r = (p - 1) % 14
        if r <= 2:
            x, y = -280, 40 - 40 * r
        elif r <= 8:
            x, y = -280 + 40 * (r - 2), -40
        else:
            x, y = -40, -40 - 40 * (r - 8)
    if j == 2:
        giros = giros + 2
    if j == 3:
        giros = giros + 1
    if j == 4:
        giros = giros + 3
    while giros > 0:
        x, y = -y, x
        giros = giros - 1
    ficha.goto(x, y)

def crear(j, color):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color("black", color)
    f.penup()
    ubicar(f, j, 0)
    if j > n:
        f.hideturtle()
    return f

def jugar(ficha, j, p, dado):
    sentido = 1
    while dado > 0:
        if p == 65:
            sentido = -1
        p = p + sentido
        ubicar(ficha, j, p)
        dado = dado - 1
    return p

def revisar(actual, otra, j, p):
    if j != turno and p > 0 and actual.distance(otra) < 1:
        print("El jugador", j, "debe comenzar desde el inicio")
        ubicar(otra, j, 0)
        return 0
    return p

tablero()
n = int(input("Ingrese cantidad de jugadores: "))
while n < 2 or n > 4:
    print("Cantidad no valida, deben ser de 2 a 4")
    n = int(input("Ingrese cantidad de jugadores: "))
f1 = crear(1, "red")
f2 = crear(2, "blue")
f3 = crear(3, "yellow")
f4 = crear(4, "green")
p1 = p2 = p3 = p4 = 0
turno = 1
ganador = 0
while ganador == 0:
    letra = input("Jugador " + str(turno) + ", ingrese l para lanzar el dado: ")
    if letra == "l":
        dado = randint(1, 6)
        print("Obtuvo un", dado)
        if turno == 1:
            p1 = jugar(f1, 1, p1, dado)
            f = f1
        elif turno == 2:
            p2 = jugar(f2, 2, p2, dado)
            f = f2
        elif turno == 3:
            p3 = jugar(f3, 3, p3, dado)
            f = f3
        else:
            p4 = jugar(f4, 4, p4, dado)
            f = f4
        p1 = revisar(f, f1, 1, p1)
        p2 = revisar(f, f2, 2, p2)
        p3 = revisar(f, f3, 3, p3)
        p4 = revisar(f, f4, 4, p4)
        if p1 == 65 or p2 == 65 or p3 == 65 or p4 == 65:
            ganador = turno
        elif dado != 6:
            turno = turno % n + 1
print("El ganador es el jugador", ganador)
