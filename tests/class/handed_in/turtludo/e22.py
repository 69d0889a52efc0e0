import turtle
import random

# solo if, while y funciones
def bloque(x, y, color):
    turtle.up()
    turtle.goto(x * 40 - 20, y * 40 - 20)
    turtle.down()
    turtle.fillcolor(color)
    turtle.begin_fill()
    l = 0
    while l < 4:
        turtle.fd(40)
        turtle.lt(90)
        l = l + 1
    turtle.end_fill()

def equis(p):
    if p <= 3: return -7
    if p <= 9: return p - 10
    if p <= 15: return -1
    if p == 16: return 0
    if p <= 23: return 1
    if p <= 28: return p - 22
    if p <= 56: return -equis(p - 28)
    return p - 63

def ye(p):
    if p <= 3: return 2 - p
    if p <= 9: return -1
    if p <= 15: return 8 - p
    if p <= 17: return -7
    if p <= 23: return p - 24
    if p <= 28: return -1
    if p <= 56: return -ye(p - 28)
    return 0

def mostrar():
    A.goto(equis(p1) * 40, ye(p1) * 40)
    B.goto(-equis(p2) * 40, -ye(p2) * 40)
    if n >= 3:
        C.goto(-ye(p3) * 40, equis(p3) * 40)
    if n == 4:
        D.goto(ye(p4) * 40, -equis(p4) * 40)

def ficha(color):
    f = turtle.Turtle()
    f.up()
    f.shape("circle")
    f.color("black", color)
    return f

def sumar(p):
    if p + dado > 63:
        print("rebote")
        return 126 - p - dado
    return p + dado

def chocan(pa, desfasea, pb, desfaseb):
    return 0 < pa < 57 and 0 < pb < 57 and (pa + desfasea) % 56 == (pb + desfaseb) % 56

turtle.speed(0)
i = 1
while i <= 56:
    bloque(equis(i), ye(i), "white")
    if i <= 6:
        bloque(-i, 0, "red")
        bloque(i, 0, "blue")
        bloque(0, -i, "yellow")
        bloque(0, i, "green")
    i = i + 1
turtle.ht()

n = int(input("Participantes = "))
while n < 2 or n > 4:
    n = int(input("Participantes (2..4) = "))
A = ficha("red")
B = ficha("blue")
if n >= 3:
    C = ficha("yellow")
if n == 4:
    D = ficha("green")
p1 = 0
p2 = 0
p3 = 0
p4 = 0
mostrar()
toca = 1
while p1 != 63 and p2 != 63 and p3 != 63 and p4 != 63:
    print("toca:", toca)
    if input("lanzar = ") == "l":
        dado = random.randint(1, 6)
        print("dado:", dado)
        if toca == 1:
            p1 = sumar(p1)
            if chocan(p1, 0, p2, 28): p2 = 0
            if chocan(p1, 0, p3, 14): p3 = 0
            if chocan(p1, 0, p4, 42): p4 = 0
        if toca == 2:
            p2 = sumar(p2)
            if chocan(p2, 28, p1, 0): p1 = 0
            if chocan(p2, 28, p3, 14): p3 = 0
            if chocan(p2, 28, p4, 42): p4 = 0
        if toca == 3:
            p3 = sumar(p3)
            if chocan(p3, 14, p1, 0): p1 = 0
            if chocan(p3, 14, p2, 28): p2 = 0
            if chocan(p3, 14, p4, 42): p4 = 0
        if toca == 4:
            p4 = sumar(p4)
            if chocan(p4, 42, p1, 0): p1 = 0
            if chocan(p4, 42, p2, 28): p2 = 0
            if chocan(p4, 42, p3, 14): p3 = 0
        mostrar()
        if dado != 6:
            toca = toca % n + 1
    else:
        print("se lanza con l")
if p1 == 63: print("ganador: jugador 1")
if p2 == 63: print("ganador: jugador 2")
if p3 == 63: print("ganador: jugador 3")
if p4 == 63: print("ganador: jugador 4")
