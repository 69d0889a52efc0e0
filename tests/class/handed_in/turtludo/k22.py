import turtle
import random

# una casilla se escribe como (brazo, numero). brazos: 0 izq, 1 abajo, 2 der, 3 arriba
# numeros 0 a 13 = orilla, 14 a 20 = flecha, -1 = base

def xy(brazo, k):
    if k == -1:
        lejos, lado = 7, 2
    elif k <= 2:
        lejos, lado = 7, 1 - k
    elif k <= 8:
        lejos, lado = 9 - k, -1
    elif k <= 13:
        lejos, lado = 1, 7 - k
    else:
        lejos, lado = 20 - k, 0
    if brazo == 0:
        return -40 * lejos, 40 * lado
    if brazo == 1:
        return -40 * lado, -40 * lejos
    if brazo == 2:
        return 40 * lejos, -40 * lado
    return 40 * lado, 40 * lejos

def lugar(brazo, andado):
    if andado == 0:
        return xy(brazo, -1)
    if andado > 58:
        return xy(brazo, andado - 45)
    return xy((brazo + (andado - 1) // 14) % 4, (andado - 1) % 14)

def baldosa(punto, color):
    turtle.penup()
    turtle.goto(punto[0] - 20, punto[1] - 20)
    turtle.pendown()
    turtle.color("black", color)
    turtle.begin_fill()
    c = 4
    while c:
        turtle.forward(40)
        turtle.left(90)
        c -= 1
    turtle.end_fill()
    turtle.penup()

def ficha(j):
    x, y = lugar(brazos[j], andado[j])
    turtle.goto(x, y)
    turtle.dot(24, colores[j])

def borrar(j):
    # se tapa la ficha con un punto del color del fondo
    x, y = lugar(brazos[j], andado[j])
    turtle.goto(x, y)
    if andado[j] > 58:
        turtle.dot(26, claros[j])
    else:
        turtle.dot(26, "white")

brazos = [0, 2, 1, 3]
colores = ["red", "blue", "yellow", "green"]
claros = ["pink", "light blue", "light yellow", "pale green"]
andado = [0, 0, 0, 0]

turtle.speed(0)
turtle.hideturtle()
for j in range(4):
    for k in range(-1, 20):
        baldosa(xy(brazos[j], k), claros[j] if k > 13 else "white")

n = int(input("Ingresa el total de jugadores: "))
while n not in [2, 3, 4]:
    print("Total incorrecto (2-4)")
    n = int(input("Ingresa el total de jugadores: "))
for j in range(n):
    ficha(j)

j = 0
while max(andado) < 65:
    letra = input("Turno " + str(j + 1) + " - l para el dado: ")
    if letra == "l":
        dado = int(random.random() * 6) + 1
        print("Dado:", dado)
        borrar(j)
        andado[j] += dado
        if andado[j] > 65:
            andado[j] -= 2 * (andado[j] - 65)
        for otro in range(n):
            if otro != j and lugar(brazos[otro], andado[otro]) == lugar(brazos[j], andado[j]):
                borrar(otro)
                andado[otro] = 0
                ficha(otro)
                print("Jugador", otro + 1, "comido")
        ficha(j)
        if andado[j] == 65:
            print("JUGADOR", j + 1, "GANADOR")
            turtle.goto(0, 305)
            turtle.write("JUGADOR " + str(j + 1) + " GANADOR", align="center", font=("Courier", 18, "normal"))
        elif dado != 6:
            j = (j + 1) % n
turtle.exitonclick()
