import turtle, random

ventana = turtle.Screen()
ventana.setup(700, 700)
ventana.bgcolor("light gray")
d = turtle.Turtle()
d.speed(0)

def linea(a, b, c, e):
    d.penup()
    d.goto(a, b)
    d.pendown()
    d.goto(c, e)

def dibujar():
    v = -300
    while v <= 300:
        if -60 <= v <= 60:
            largo = 300
        else:
            largo = 60
        linea(v, -largo, v, largo)
        linea(-largo, v, largo, v)
        v += 40
    d.width(10)
    d.color("red"); linea(-240, 0, -10, 0)
    d.color("blue"); linea(240, 0, 10, 0)
    d.color("yellow"); linea(0, -240, 0, -10)
    d.color("green"); linea(0, 240, 0, 10)
    d.hideturtle()

# segun donde esta la ficha se decide cual es la casilla que sigue
def un_paso(f, pasos):
    x = round(f.xcor())
    y = round(f.ycor())
    if pasos >= 58:
        if x < 0: x += 40
        elif x > 0: x -= 40
        elif y < 0: y += 40
        elif y > 0: y -= 40
    elif x == -280 and y > -40: y -= 40
    elif x == 280 and y < 40: y += 40
    elif y == -280 and x < 40: x += 40
    elif y == 280 and x > -40: x -= 40
    elif y == -40 and (x < -40 or x >= 40): x += 40
    elif y == 40 and (x > 40 or x <= -40): x -= 40
    elif x == -40: y -= 40
    else: y += 40
    f.goto(x, y)

inicio = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
tonos = ["red", "blue", "yellow", "green"]
dibujar()
print("Bienvenidos a TurtLudo")
while True:
    nj = int(input("Indique el numero de jugadores (2 a 4): "))
    if nj >= 2 and nj <= 4:
        break
    print("Numero incorrecto")

tortugas = []
for i in range(nj):
    f = turtle.Turtle()
    f.shape("turtle")
    f.color(tonos[i])
    f.penup()
    f.goto(inicio[i])
    tortugas.append(f)
cuenta = [0] * nj

actual = 0
jugando = True
while jugando:
    print("--- Turno del jugador", actual + 1, "---")
    orden = input("Escriba l para tirar: ")
    if orden.lower() == "l":
        numero = random.randint(1, 6)
        print("Avanza", numero, "casillas")
        for i in range(numero):
            un_paso(tortugas[actual], cuenta[actual])
            cuenta[actual] += 1
        for i in range(nj):
            if i != actual and tortugas[i].pos() == tortugas[actual].pos():
                tortugas[i].goto(inicio[i])
                cuenta[i] = 0
                print("Jugador", i + 1, "fue comido")
        if cuenta[actual] >= 65:
            jugando = False
        elif numero < 6:
            actual = (actual + 1) % nj
print("Ha ganado el jugador", actual + 1)
ventana.mainloop()
