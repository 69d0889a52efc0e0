import turtle
import random

ventana = turtle.Screen()
ventana.title("Ludo grupo 8")
ventana.bgcolor("wheat")
ventana.tracer(0)
pluma = turtle.Turtle()
pluma.hideturtle()

def rect(x, y, ancho, alto, color):
    pluma.penup()
    pluma.goto(x, y)
    pluma.pendown()
    pluma.fillcolor(color)
    pluma.begin_fill()
    pluma.goto(x + ancho, y)
    pluma.goto(x + ancho, y + alto)
    pluma.goto(x, y + alto)
    pluma.goto(x, y)
    pluma.end_fill()

for a in range(-300, 300, 40):
    for b in (-60, -20, 20):
        rect(a, b, 40, 40, "white")
        rect(b, a, 40, 40, "white")
rect(-260, -12, 250, 24, "red")
rect(10, -12, 250, 24, "blue")
rect(-12, -260, 24, 250, "yellow")
rect(-12, 10, 24, 250, "green")
ventana.tracer(1)

def lugar(j, p):
    if p > 56:
        x, y, g = -40 * (63 - p), 0, 0
    elif p == 0:
        x, y, g = -280, 80, 0
    else:
        g, k = divmod(p - 1, 14)
        if k < 3: x, y = -280, 40 - 40 * k
        elif k < 9: x, y = -360 + 40 * k, -40
        else: x, y = -40, 280 - 40 * k
    for vez in range(g + (0, 2, 1, 3)[j]):
        x, y = -y, x
    return x, y

cant = int(input("Ingrese cantidad de jugadores: "))
while not 2 <= cant <= 4:
    print("ERROR")
    cant = int(input("Ingrese cantidad de jugadores: "))
pos = [0] * cant
piezas = []
for j in range(cant):
    piezas.append(turtle.Turtle("circle"))
    piezas[j].color("black", ["red", "blue", "yellow", "green"][j])
    piezas[j].penup()
    piezas[j].goto(lugar(j, 0))

ronda = 0
campeon = 0
while campeon == 0:
    ronda += 1
    print("\n===== RONDA", ronda, "=====")
    numero = random.randint(1, 6)
    j = 0
    while j < cant and campeon == 0:
        if input("Jugador %s presione l: " % (j + 1)) == "l":
            print("Su numero es", numero)
            suma = 1
            for vez in range(numero):
                pos[j] += suma
                piezas[j].goto(lugar(j, pos[j]))
                if pos[j] == 63:
                    suma = -1
            for z in range(cant):
                if z != j and lugar(z, pos[z]) == lugar(j, pos[j]):
                    pos[z] = 0
                    piezas[z].goto(lugar(z, 0))
                    print("Jugador", z + 1, "eliminado, reinicia")
            if pos[j] == 63:
                campeon = j + 1
            elif numero == 6:
                print("Repite")
                numero = random.randint(1, 6)
            else:
                j += 1
print("CAMPEON: JUGADOR", campeon)
ventana.mainloop()
