import turtle
import random

def casilla(n):
    # posicion del rojo despues de n pasos
    if n == 0: return -280, 80
    if n <= 3: return -280, 80 - 40*n
    if n <= 9: return -280 + 40*(n-3), -40
    if n <= 15: return -40, -40 - 40*(n-9)
    if n <= 17: return -40 + 40*(n-15), -280
    if n <= 23: return 40, -280 + 40*(n-17)
    if n <= 29: return 40 + 40*(n-23), -40
    if n <= 31: return 280, -40 + 40*(n-29)
    if n <= 37: return 280 - 40*(n-31), 40
    if n <= 43: return 40, 40 + 40*(n-37)
    if n <= 45: return 40 - 40*(n-43), 280
    if n <= 51: return -40, 280 - 40*(n-45)
    if n <= 56: return -40 - 40*(n-51), 40
    return -240 + 40*(n-57), 0

def lugar(j, n):
    x, y = casilla(n)
    if j == 1: return -x, -y
    if j == 2: return -y, x
    if j == 3: return y, -x
    return x, y

def cuadro(p, c):
    lapiz.up()
    lapiz.goto(p[0]-20, p[1]-20)
    lapiz.down()
    lapiz.fillcolor(c)
    lapiz.begin_fill()
    for k in range(4):
        lapiz.fd(40)
        lapiz.lt(90)
    lapiz.end_fill()

col = ["red", "blue", "yellow", "green"]
lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.ht()
for n in range(1, 57):
    cuadro(casilla(n), "white")
for j in range(4):
    for n in range(57, 63):
        cuadro(lugar(j, n), col[j])
cant = input("Cuantos van a jugar?: ")
while cant != "2" and cant != "3" and cant != "4":
    cant = input("Solo de 2 a 4. Cuantos van a jugar?: ")
cant = int(cant)
fichas = []
pasos = [0, 0, 0, 0]
for j in range(cant):
    f = turtle.Turtle("turtle")
    f.color("black", col[j])
    f.up()
    f.goto(lugar(j, 0))
    fichas.append(f)
j = 0
while True:
    while input("Jugador " + str(j+1) + " ingrese l: ") != "l":
        print("esa no es una l")
    d = random.randint(1, 6)
    print("Salio", d)
    s = 1
    for k in range(d):
        if pasos[j] == 63:
            s = -1
        pasos[j] += s
        fichas[j].goto(lugar(j, pasos[j]))
    if pasos[j] == 63:
        break
    for o in range(cant):
        if o != j and lugar(o, pasos[o]) == lugar(j, pasos[j]):
            print("El jugador", o+1, "vuelve al inicio")
            pasos[o] = 0
            fichas[o].goto(lugar(o, 0))
    if d != 6:
        j = (j+1) % cant
print("GANO EL JUGADOR", j+1)
