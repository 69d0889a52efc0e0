import turtle
import random
import sys

datos = {"rojo": ("red", -280, 80, 0), "azul": ("blue", 280, -80, 28),
         "amarillo": ("yellow", -80, -280, 14), "verde": ("green", 80, 280, 42)}
orden = ["rojo", "azul", "amarillo", "verde"]
vuelta = []


def dibujar():
    # la misma tortuga que dibuja va anotando las casillas del borde
    g = turtle.Turtle()
    g.speed(0)
    g.shape("square")
    g.turtlesize(2)
    g.color("gray", "white")
    g.penup()
    g.goto(-280, 40)
    g.setheading(270)
    for brazo in range(4):
        for largo, giro in ((2, 90), (6, -90), (6, 90)):
            for c in range(largo):
                g.stamp()
                vuelta.append((round(g.xcor()), round(g.ycor())))
                g.forward(40)
            g.left(giro)
    for c in orden:
        g.color("gray", datos[c][0])
        for n in [0, 59, 60, 61, 62, 63, 64]:
            g.goto(ubicacion(c, n))
            g.stamp()
    g.hideturtle()


def ubicacion(c, n):
    if n == 0:
        return datos[c][1], datos[c][2]
    if n <= 58:
        return vuelta[(datos[c][3] + n - 1) % 56]
    ex, ey = vuelta[datos[c][3] + 1]
    return ex // 7 * (65 - n), ey // 7 * (65 - n)


def partida():
    cantidad = 0
    while cantidad < 2 or cantidad > 4:
        try:
            cantidad = int(input("¿Cuántos jugadores serán? "))
        except ValueError:
            cantidad = 0
        if cantidad < 2 or cantidad > 4:
            print("Oops, deben ser mínimo 2 y máximo 4.")
    nombre = {}
    ficha = {}
    lleva = {}
    for c in orden[:cantidad]:
        nombre[c] = input("Nombre de quien usará el color " + c + ": ")
        ficha[c] = turtle.Turtle("turtle")
        ficha[c].color("black", datos[c][0])
        ficha[c].penup()
        ficha[c].goto(ubicacion(c, 0))
        lleva[c] = 0
    while True:
        for numero, c in enumerate(ficha, 1):
            dado = 6
            while dado == 6:
                r = input(f"{nombre[c]} (jugador {numero}): 'l' lanza, 'x' abandona > ")
                if r == "x":
                    sys.exit()
                if r != "l":
                    continue
                dado = random.randint(1, 6)
                print(f"  🎲 {dado}")
                pasos = [n if n <= 65 else 130 - n for n in range(lleva[c] + 1, lleva[c] + dado + 1)]
                for n in pasos:
                    ficha[c].goto(ubicacion(c, n))
                lleva[c] = pasos[-1]
                for v in ficha:
                    if v != c and ubicacion(v, lleva[v]) == ubicacion(c, lleva[c]):
                        print(f"  {nombre[v]} se va de vuelta a su base")
                        lleva[v] = 0
                        ficha[v].goto(ubicacion(v, 0))
                if lleva[c] == 65:
                    print(f"¡¡Victoria del jugador {numero}!! Bien jugado, {nombre[c]}")
                    return


dibujar()
while True:
    print("~~~ MENÚ ~~~")
    print("1) Jugar")
    print("2) Ver reglas")
    print("3) Salir")
    opcion = input("Opción: ")
    if opcion == "1":
        partida()
        break
    elif opcion == "2":
        print("Da la vuelta a la cruz y llega justo al centro. El 6 repite. Si caen sobre ti, partes de nuevo.")
    elif opcion == "3":
        break
