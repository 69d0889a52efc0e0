import math
import random
import turtle

# (color turtle, color en castellano, grados de giro respecto del rojo)
DATOS = {1: ("red", "rojo", 0), 2: ("blue", "azul", 180),
         3: ("yellow", "amarillo", 90), 4: ("green", "verde", 270)}


def rotar(x, y, grados):
    a = math.radians(grados)
    return (round(x * math.cos(a) - y * math.sin(a)), round(x * math.sin(a) + y * math.cos(a)))


def punto(jugador, n):
    if n <= 3:
        x, y = -280, 80 - 40 * n
    elif n <= 9:
        x, y = -280 + 40 * (n - 3), -40
    elif n <= 15:
        x, y = -40, -40 - 40 * (n - 9)
    elif n <= 17:
        x, y = -40 + 40 * (n - 15), -280
    elif n <= 23:
        x, y = 40, -280 + 40 * (n - 17)
    elif n <= 29:
        x, y = 40 + 40 * (n - 23), -40
    elif n <= 31:
        x, y = 280, -40 + 40 * (n - 29)
    elif n <= 37:
        x, y = 280 - 40 * (n - 31), 40
    elif n <= 43:
        x, y = 40, 40 + 40 * (n - 37)
    elif n <= 45:
        x, y = 40 - 40 * (n - 43), 280
    elif n <= 51:
        x, y = -40, 280 - 40 * (n - 45)
    elif n <= 56:
        x, y = -40 - 40 * (n - 51), 40
    else:
        x, y = -240 + 40 * (n - 57), 0
    return rotar(x, y, DATOS[jugador][2])


def trazar(g, esquinas, grados, color):
    g.up()
    g.goto(rotar(*esquinas[-1], grados))
    g.down()
    g.fillcolor(color)
    g.begin_fill()
    for x, y in esquinas:
        g.goto(rotar(x, y, grados))
    g.end_fill()


def dibujar():
    g = turtle.Turtle()
    g.ht()
    g.speed(0)
    for color, _, grados in DATOS.values():
        trazar(g, [(-300, 60), (-60, 60), (-60, 300), (-300, 300)], grados, color)
        for x in range(-300, -20, 40):
            for y in (-60, -20, 20):
                trazar(g, [(x, y), (x + 40, y), (x + 40, y + 40), (x, y + 40)], grados, "white")
    for color, _, grados in DATOS.values():
        trazar(g, [(-260, 10), (-20, 10), (-20, 20), (0, 0), (-20, -20), (-20, -10), (-260, -10)], grados, color)


def jugar():
    dibujar()
    total = 0
    while total == 0:
        dato = input("Participantes (mín. 2, máx. 4): ")
        if dato.isdecimal() and 2 <= int(dato) <= 4:
            total = int(dato)
        else:
            print(">> Valor fuera de rango")
    piezas, cuenta = {}, {}
    for j in range(1, total + 1):
        piezas[j] = turtle.Turtle("turtle")
        piezas[j].up()
        piezas[j].color("black", DATOS[j][0])
        piezas[j].goto(punto(j, 0))
        cuenta[j] = 0

    def turno(j):
        while input("Jugador %d [%s] - l para lanzar: " % (j, DATOS[j][1])).strip() != "l":
            print(">> Opción no reconocida")
        d = random.randint(1, 6)
        print(">> Salió el", d)
        for n in range(cuenta[j] + 1, cuenta[j] + d + 1):
            cuenta[j] = 63 - abs(63 - n)
            piezas[j].goto(punto(j, cuenta[j]))
        for r in cuenta:
            if r != j and punto(r, cuenta[r]) == punto(j, cuenta[j]):
                print(">> La ficha del", DATOS[r][1], "fue capturada")
                cuenta[r] = 0
                piezas[r].goto(punto(r, 0))
        if cuenta[j] == 63:
            return True
        return turno(j) if d == 6 else False

    ronda = 0
    while True:
        ronda += 1
        print("\n######## Ronda", ronda, "########")
        for j in cuenta:
            if turno(j):
                print("\nGANADOR: JUGADOR", j)
                return


while True:
    print("\nMENÚ TURTLUDO\n1. Ver instrucciones\n2. Comenzar partida\n3. Salir")
    opcion = input("Elija una opción: ")
    if opcion == "1":
        print("Rodea la cruz y sube por tu flecha hasta el centro con la cuenta justa.")
        print("Un seis da otro tiro. Si te pisan, regresas a tu base.")
    elif opcion == "2":
        jugar()
        break
    elif opcion == "3":
        break
    else:
        print("Esa opción no existe")
