import turtle
import random

turtle.setup(660, 660)
turtle.delay(0)
turtle.speed(0)
turtle.hideturtle()
tonos = ["red", "blue", "yellow", "green"]
angulo = [0, 180, 90, 270]

# una tortuga exploradora recorre el camino y anota las casillas
def explorar(j):
    e = turtle.Turtle(visible=False)
    e.speed(0)
    e.penup()
    e.left(angulo[j])
    e.back(280)
    e.right(90)
    e.back(80)
    notas = [(round(e.xcor()), round(e.ycor()))]
    for largo, giro in [(3, 90)] + [(6, -90), (6, 90), (2, 90)] * 3 + [(6, -90), (5, 90), (1, 90), (6, 0)]:
        for i in range(largo):
            e.forward(40)
            notas.append((round(e.xcor()), round(e.ycor())))
        e.left(giro)
    return notas

def celda(p, tono):
    turtle.penup()
    turtle.goto(p[0] - 20, p[1] + 20)
    turtle.pendown()
    turtle.fillcolor(tono)
    turtle.begin_fill()
    for i in range(4):
        turtle.forward(40)
        turtle.right(90)
    turtle.end_fill()

sendero = [explorar(j) for j in range(4)]
for p in sendero[0][1:57]:
    celda(p, "snow")
for j in range(4):
    for p in sendero[j][57:63]:
        celda(p, tonos[j])
turtle.delay(10)

num = 0
while not 2 <= num <= 4:
    num = int(input(">> Cantidad de jugadores (2-4): "))
ficha = []
for j in range(num):
    ficha.append(turtle.Turtle("turtle"))
    ficha[j].color("black", tonos[j])
    ficha[j].penup()
    ficha[j].goto(sendero[j][0])
ind = [0] * num

j = 0
seguir = 1
while seguir == 1:
    print("=== JUGADOR", j + 1, "===")
    if input(">> l para lanzar: ") == "l":
        dado = int(random.random() * 6) + 1
        print("Resultado:", dado)
        reversa = False
        for i in range(dado):
            if reversa:
                ind[j] -= 1
            elif ind[j] == 63:
                reversa = True
            else:
                ind[j] += 1
            ficha[j].goto(sendero[j][ind[j]])
        for m in range(num):
            if m != j and sendero[m][ind[m]] == sendero[j][ind[j]]:
                print("Jugador", m + 1, "eliminado, vuelve a partir")
                ind[m] = 0
                ficha[m].goto(sendero[m][0])
        if ind[j] == 63:
            print("EL JUGADOR", j + 1, "ES EL GANADOR")
            seguir = 0
        elif dado != 6:
            j += 1
            if j == num:
                j = 0
