import turtle, random

ventana = turtle.Screen()
ventana.title("TURTLUDO")
ventana.setup(700, 700)
t = turtle.Turtle()
t.speed(0)

def linea(x1, y1, x2, y2):
    t.penup()
    t.goto(x1, y1)
    t.pendown()
    t.goto(x2, y2)

# flechas
t.pensize(14)
t.color("red")
linea(-250, 0, -15, 0)
t.color("blue")
linea(250, 0, 15, 0)
t.color("yellow")
linea(0, -250, 0, -15)
t.color("green")
linea(0, 250, 0, 15)
# cuadricula
t.pensize(1)
t.color("black")
i = -300
while i <= 300:
    if i >= -60 and i <= 60:
        linea(i, -300, i, 300)
        linea(-300, i, 300, i)
    else:
        linea(i, -60, i, 60)
        linea(-60, i, 60, i)
    i += 40
t.hideturtle()

# N norte S sur E este O oeste
rojo = "SSS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*6 + "S" + "E"*7
azul = "NNN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*6 + "SS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "N" + "O"*7
amar = "EEE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*6 + "SS" + "E"*6 + "S"*6 + "E" + "N"*7
verd = "OOO" + "S"*6 + "O"*6 + "SS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "O" + "S"*7
letras = [rojo, azul, amar, verd]
inicio = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
col = ["red", "blue", "yellow", "green"]

jugadores = int(input("Cantidad de jugadores (2 a 4): "))
while jugadores < 1 or jugadores > 4:
    jugadores = int(input("Mal ingresado. Cantidad de jugadores (2 a 4): "))

fichas = []
cont = [0, 0, 0, 0]
i = 0
while i < jugadores:
    f = turtle.Turtle()
    f.shape("square")
    f.color("black", col[i])
    f.penup()
    f.goto(inicio[i])
    fichas.append(f)
    i += 1

a = 0
jugando = True
while jugando:
    print("------ JUGADOR", a + 1, "------")
    op = input("Lanzar (l): ")
    if op == "l":
        dado = random.randint(1, 6)
        print("Obtuviste", dado)
        f = fichas[a]
        for letra in letras[a][cont[a]:cont[a] + dado]:
            if letra == "N":
                f.sety(f.ycor() + 40)
            if letra == "S":
                f.sety(f.ycor() - 40)
            if letra == "E":
                f.setx(f.xcor() + 40)
            if letra == "O":
                f.setx(f.xcor() - 40)
        cont[a] += dado
        i = 0
        while i < jugadores:
            if i != a and fichas[i].pos() == f.pos():
                fichas[i].goto(inicio[i])
                cont[i] = 0
                print("Mandaste al", i + 1, "al principio")
            i += 1
        if cont[a] >= 65:
            print("Felicidades jugador", a + 1, "ganaste")
            jugando = False
        elif dado == 6:
            print("Tiras de nuevo")
        else:
            a += 1
            if a == jugadores:
                a = 0
ventana.mainloop()
