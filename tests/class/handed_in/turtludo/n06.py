# tarea 1 (avance, falta harto)
import turtle
import random

p = turtle.Turtle()
p.speed(0)

def cuadrito(x, y):
    p.penup()
    p.goto(x, y)
    p.pendown()
    p.forward(40)
    p.right(90)
    p.forward(40)
    p.right(90)
    p.forward(40)
    p.right(90)
    p.forward(40)
    p.right(90)

x = -300
while x < 300:
    cuadrito(x, 60)
    cuadrito(x, 20)
    cuadrito(x, -20)
    x = x + 40
y = 300
while y > -300:
    cuadrito(-60, y)
    cuadrito(-20, y)
    cuadrito(20, y)
    y = y - 40
p.hideturtle()
# pintar las flechas aqui

roja = turtle.Turtle()
roja.shape("circle")
roja.color("red")
roja.penup()
roja.goto(-280, 80)
roja.right(90)

azul = turtle.Turtle()
azul.shape("circle")
azul.color("blue")
azul.penup()
azul.goto(280, -80)
azul.left(90)

def mover_azul(dado):
    pass

def comer():
    pass

n = int(input("cuantos van a jugar? "))
while n > 4 or n < 2:
    n = int(input("solo de 2 a 4, cuantos van a jugar? "))

pasos = 0
while pasos < 20:
    tecla = input("jugador 1 lanza con l: ")
    if tecla == "l":
        dado = random.randint(1, 6)
        print("salio", dado)
        while dado > 0:
            roja.forward(40)
            pasos = pasos + 1
            if pasos == 3:
                roja.left(90)
            # como hacemos que doble en las otras esquinas??
            dado = dado - 1
    #tecla = input("jugador 2 lanza con l: ")
    #mover_azul(dado)
print("hasta aqui alcanzamos")
