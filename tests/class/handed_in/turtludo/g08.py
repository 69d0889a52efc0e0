import turtle
import random

# avance de la tarea, version 3
t = turtle.Turtle()
t.speed(0)

def fila(x, y, cuantos, color):
    i = 0
    while i < cuantos:
        t.penup()
        t.goto(x + i * 40, y)
        t.pendown()
        t.fillcolor(color)
        t.begin_fill()
        lado = 0
        while lado < 4:
            t.forward(40)
            t.right(90)
            lado = lado + 1
        t.end_fill()
        i = i + 1

y = 300
while y > -300:
    if y <= 60 and y >= -20:
        fila(-300, y, 15, "white")
    else:
        fila(-60, y, 3, "white")
    y = y - 40
fila(-260, 20, 6, "red")
fila(20, 20, 6, "blue")
t.hideturtle()

jugadores = int(input("Ingrese jugadores: "))
while jugadores < 2 or jugadores > 4:
    print("Error")
    jugadores = int(input("Ingrese jugadores: "))

datos = [["red", -280, 80, 270], ["blue", 280, -80, 90], ["yellow", -80, -280, 0], ["green", 80, 280, 180]]
tortugas = []
andado = [0, 0, 0, 0]
for d in datos[:jugadores]:
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(d[0])
    f.penup()
    f.goto(d[1], d[2])
    f.setheading(d[3])
    tortugas.append(f)

ronda = 1
while ronda <= 10:
    print("------ RONDA", ronda, "------")
    for i in range(jugadores):
        tecla = ""
        while tecla != "l":
            tecla = input("Jugador " + str(i + 1) + " presione l: ")
        dado = random.randint(1, 6)
        print("Dado =", dado)
        while dado > 0:
            tortugas[i].forward(40)
            andado[i] = andado[i] + 1
            resto = andado[i] % 14
            if resto == 3 or (resto == 1 and andado[i] > 1):
                tortugas[i].left(90)
            if resto == 9:
                tortugas[i].right(90)
            dado = dado - 1
    ronda = ronda + 1
print("Se acabaron las rondas")
