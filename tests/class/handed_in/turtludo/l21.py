# juego turtludo, cada ficha va dejando su rastro de color
import turtle
import random

def crear(color, x, y, mira):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(color)
    f.pensize(3)
    reiniciar(f, x, y, mira)
    return f

def reiniciar(f, x, y, mira):
    f.clear()
    f.penup()
    f.goto(x, y)
    f.setheading(mira)
    f.pendown()

def dibujar_tablero():
    r = turtle.Turtle()
    r.speed(0)
    for ang, tono in ((180, "red"), (0, "blue"), (270, "yellow"), (90, "green")):
        for lado in (-60, -20, 20):
            for largo in range(20, 300, 40):
                r.penup()
                r.home()
                r.setheading(ang + 90)
                r.forward(lado)
                r.right(90)
                r.forward(largo)
                r.pendown()
                r.fillcolor(tono if lado == -20 and largo < 260 else "white")
                r.begin_fill()
                for i in range(4):
                    r.forward(40)
                    r.left(90)
                r.end_fill()
    r.hideturtle()

def jugada(k):
    while input("Le corresponde al jugador " + str(k + 1) + ". Ingrese 'l': ") != "l":
        print("Intente nuevamente")
    valor = random.randint(1, 6)
    print("Valor del dado:", valor)
    f = fichas[k]
    for resta in range(valor, 0, -1):
        if cuenta[k] == 65:
            f.backward(40 * resta)
            cuenta[k] -= resta
            break
        f.forward(40)
        cuenta[k] += 1
        if cuenta[k] in [3, 15, 17, 29, 31, 43, 45, 57, 58]:
            f.left(90)
        elif cuenta[k] % 14 == 9 and cuenta[k] < 60:
            f.right(90)
    for o in range(len(fichas)):
        if o != k and f.distance(fichas[o]) < 20:
            print("Choque! el jugador", o + 1, "parte desde el inicio")
            reiniciar(fichas[o], info[o][1], info[o][2], info[o][3])
            cuenta[o] = 0
    return valor

info = [["red", -280, 80, 270], ["blue", 280, -80, 90], ["yellow", -80, -280, 0], ["green", 80, 280, 180]]
dibujar_tablero()
participantes = 0
while participantes < 2 or participantes > 4:
    participantes = int(input("Ingrese el total de jugadores, de 2 a 4: "))
fichas = []
cuenta = []
for k in range(participantes):
    fichas.append(crear(info[k][0], info[k][1], info[k][2], info[k][3]))
    cuenta.append(0)

k = 0
while True:
    valor = jugada(k)
    if cuenta[k] == 65:
        print("El ganador de TurtLudo es el jugador", k + 1)
        break
    if valor != 6:
        if k == 0:
            k = 1
        elif k == 1 and participantes == 3:
            k = 2
        elif k == 1 and participantes == 4:
            k = 3
        else:
            k = 0
