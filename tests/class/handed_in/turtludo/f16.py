import turtle
import random

def linea(x, y, dx, dy, n):
    return [(x + dx * 40 * i, y + dy * 40 * i) for i in range(n)]

s1 = linea(-280, 40, 0, -1, 2) + linea(-280, -40, 1, 0, 6) + linea(-40, -40, 0, -1, 6)
s2 = linea(-40, -280, 1, 0, 2) + linea(40, -280, 0, 1, 6) + linea(40, -40, 1, 0, 6)
s3 = linea(280, -40, 0, 1, 2) + linea(280, 40, -1, 0, 6) + linea(40, 40, 0, 1, 6)
s4 = linea(40, 280, -1, 0, 2) + linea(-40, 280, 0, -1, 6) + linea(-40, 40, -1, 0, 6)

via = {"rojo": [(-280, 80)] + s1 + s2 + s3 + s4 + linea(-240, 0, 1, 0, 7),
       "azul": [(280, -80)] + s3 + s4 + s1 + s2 + linea(240, 0, -1, 0, 7),
       "amarillo": [(-80, -280)] + s2 + s3 + s4 + s1 + linea(0, -240, 0, 1, 7),
       "verde": [(80, 280)] + s4 + s1 + s2 + s3 + linea(0, 240, 0, -1, 7)}
ingles = {"rojo": "red", "azul": "blue", "amarillo": "yellow", "verde": "green"}

def azulejos(lista, c):
    for x, y in lista:
        turtle.up()
        turtle.goto(x + 20, y + 20)
        turtle.down()
        turtle.color("black", c)
        turtle.begin_fill()
        for i in range(4):
            turtle.right(90)
            turtle.forward(40)
        turtle.end_fill()

def lanzar(c):
    tecla = input("Juega el " + c + ". l + enter: ")
    while tecla != "l":
        tecla = input("l + enter: ")
    d = random.randint(1, 6)
    print(c, "->", d)
    ida_y_vuelta = via[c] + via[c][-2::-1]
    for p in ida_y_vuelta[en[c] + 1:en[c] + d + 1]:
        fi[c].goto(p)
    en[c] = via[c].index(p)
    for otro in en:
        if otro != c and via[otro][en[otro]] == p:
            en[otro] = 0
            fi[otro].goto(via[otro][0])
            print(otro, "pierde todo lo avanzado")
    if en[c] == 63:
        print("GANA EL JUGADOR", list(via).index(c) + 1, "(" + c + ")")
        raise SystemExit
    return d

turtle.speed(0)
turtle.hideturtle()
azulejos(s1 + s2 + s3 + s4, "white")
for c in via:
    azulejos(via[c][57:63], ingles[c])

n = int(input("N de jugadores = "))
while n > 4:
    n = int(input("Son demasiados. N de jugadores = "))
while n < 2:
    n = int(input("Son muy pocos. N de jugadores = "))
en = {}
fi = {}
for c in list(via)[:n]:
    en[c] = 0
    fi[c] = turtle.Turtle("turtle")
    fi[c].up()
    fi[c].fillcolor(ingles[c])
    fi[c].goto(via[c][0])

while True:
    for c in en:
        if lanzar(c) == 6:
            print("Seis! tiro extra")
            lanzar(c)
