from turtle import *
import random

speed(10)

def cuadrado(x, y, lado, relleno):
    penup()
    goto(x, y)
    pendown()
    color("black", relleno)
    begin_fill()
    forward(lado)
    left(90)
    forward(lado)
    left(90)
    forward(lado)
    left(90)
    forward(lado)
    left(90)
    end_fill()

def poner_ficha(x, y, relleno):
    penup()
    goto(x, y)
    dot(28, "black")
    dot(22, relleno)

# bases
cuadrado(-300, 60, 240, "red")
cuadrado(60, -300, 240, "blue")
cuadrado(-300, -300, 240, "yellow")
cuadrado(60, 60, 240, "green")

# cruz
n = -300
while n < 300:
    cuadrado(n, 20, 40, "white")
    cuadrado(n, -60, 40, "white")
    cuadrado(20, n, 40, "white")
    cuadrado(-60, n, 40, "white")
    n += 40
n = 20
while n < 260:
    cuadrado(-n - 40, -20, 40, "red")
    cuadrado(n, -20, 40, "blue")
    cuadrado(-20, -n - 40, 40, "yellow")
    cuadrado(-20, n, 40, "green")
    n += 40
hideturtle()

print("Bienvenidos al TURTLUDO")
cantidad = int(input("Ingresen cuantos son: "))
while cantidad < 2 or cantidad > 4:
    print("Se juega de 2 a 4")
    cantidad = int(input("Ingresen cuantos son: "))

poner_ficha(-280, 80, "red")
poner_ficha(280, -80, "blue")
if cantidad >= 3:
    poner_ficha(-80, -280, "yellow")
if cantidad == 4:
    poner_ficha(80, 280, "green")

jugador = 1
letra = ""
while letra != "x":
    print("Le toca al jugador", jugador)
    letra = input("l = lanzar, x = salir: ")
    if letra == "l":
        dado = random.randint(1, 6)
        print("El dado marca", dado)
        if dado == 6:
            print("Lanza de nuevo!")
        elif jugador == cantidad:
            jugador = 1
        else:
            jugador += 1
print("Adios")
