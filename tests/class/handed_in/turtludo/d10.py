from turtle import Turtle, Screen
from random import randrange

ventana = Screen()
ventana.title("TurtLudo")
ventana.bgcolor("light gray")

def linea(x1, y1, x2, y2, c="black", g=1):
    regla.pencolor(c)
    regla.pensize(g)
    regla.penup()
    regla.goto(x1, y1)
    regla.pendown()
    regla.goto(x2, y2)

def dibujar():
    k = -300
    while k <= 300:
        largo = 60
        if -60 <= k <= 60:
            largo = 300
        linea(k, -largo, k, largo)
        linea(-largo, k, largo, k)
        k += 40
    linea(-240, 0, 0, 0, "red", 12)
    linea(240, 0, 0, 0, "blue", 12)
    linea(0, -240, 0, 0, "yellow", 12)
    linea(0, 240, 0, 0, "green", 12)

def al_inicio(j):
    j["t"].goto(j["base"])
    j["t"].setheading(j["mira"])
    j["n"] = 0

def lanzar_dado():
    return randrange(1, 6)

def caminar(j, cuanto):
    for i in range(cuanto):
        if j["n"] == 63:
            j["t"].back(40 * (cuanto - i))
            j["n"] -= cuanto - i
            return
        j["t"].forward(40)
        j["n"] += 1
        if j["n"] in (9, 23, 37, 51):
            j["t"].right(90)
        elif j["n"] in (3, 15, 17, 29, 31, 43, 45, 56, 57):
            j["t"].left(90)

regla = Turtle()
regla.speed("fastest")
regla.hideturtle()
dibujar()
todos = [{"id": 1, "c": "red", "base": (-280, 80), "mira": 270},
         {"id": 2, "c": "blue", "base": (280, -80), "mira": 90},
         {"id": 3, "c": "yellow", "base": (-80, -280), "mira": 0},
         {"id": 4, "c": "green", "base": (80, 280), "mira": 180}]
cantidad = int(input("Por favor ingrese la cantidad de jugadores: "))
while cantidad <= 1 or cantidad >= 5:
    cantidad = int(input("Cantidad no permitida, intente otra vez: "))
fila = todos[:cantidad]
for j in fila:
    j["t"] = Turtle("turtle")
    j["t"].color(j["c"])
    j["t"].penup()
    al_inicio(j)
while True:
    j = fila[0]
    if input("Es el turno del jugador {}. Ingrese 'l': ".format(j["id"])) == "l":
        numero = lanzar_dado()
        print("El dado marca", numero)
        caminar(j, numero)
        if j["n"] == 63:
            break
        for rival in fila[1:]:
            if rival["t"].distance(j["t"]) < 10:
                print("Captura!")
                al_inicio(rival)
        if numero != 6:
            fila.append(fila.pop(0))
print("El jugador {} ha ganado la partida.".format(j["id"]))
ventana.mainloop()
