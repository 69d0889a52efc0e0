import turtle
import random

t = turtle.Turtle()
t.speed(0)

def cuadrado(x, y, lado):
    t.penup()
    t.setpos(x, y)
    t.pendown()
    c = 0
    while c < 4:
        t.forward(lado)
        t.left(90)
        c = c + 1

x = -300
while x < 300:
    y = -60
    while y < 60:
        cuadrado(x, y, 40)
        cuadrado(y, x, 40)
        y = y + 40
    x = x + 40
t.hideturtle()

cantidad = int(input("Ingrese jugadores: "))
while cantidad > 4 or cantidad < 2:
    cantidad = int(input("Ingrese jugadores (entre 2 y 4): "))

def crear(color, x, y, angulo):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(color)
    f.penup()
    f.setpos(x, y)
    f.setheading(angulo)
    return f

lista = [crear("red", -280, 80, 270), crear("blue", 280, -80, 90)]
if cantidad >= 3:
    lista.append(crear("yellow", -80, -280, 0))
if cantidad == 4:
    lista.append(crear("green", 80, 280, 180))

def caminar(f):
    f.forward(40)
    a = abs(round(f.xcor()))
    b = abs(round(f.ycor()))
    if a == 40 and b == 40:
        f.right(90)
    elif a + b == 320 and (a == 40 or b == 40):
        if dados[turno] > 1:
            f.left(90)

dados = [0, 0, 0, 0]
turno = 0
while True:
    letra = input("Jugador " + str(turno + 1) + ", l para lanzar o s para salir: ")
    if letra == "s":
        break
    if letra == "l":
        dado = random.randint(1, 6)
        print("Salio", dado)
        for i in range(dado):
            dados[turno] += 1
            caminar(lista[turno])
        turno = turno + 1
        if turno == cantidad:
            turno = 0
