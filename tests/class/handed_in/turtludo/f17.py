import turtle
import random

# tablero como tabla: fila 0 arriba, columna 0 a la izquierda
FILAS = "66 78 8888 88 9ABCDE EE DCBA98 888888 76 666666 543210 00 123456 66666 7 777777"
COLS = "00 00 1234 56 666666 78 888888 9ABCDE EE DCBA98 888888 76 666666 54321 1 234567"
FILAS = "5" + FILAS.replace(" ", "")[1:]
COLS = COLS.replace(" ", "")
PINTURA = ["red", "blue", "yellow", "green"]


def pixel(jugador, paso):
    x = (int(COLS[paso], 16) - 7) * 40
    y = (7 - int(FILAS[paso], 16)) * 40
    return [(x, y), (-x, -y), (-y, x), (y, -x)][jugador]


def tablero():
    b = turtle.Turtle()
    b.hideturtle()
    b.speed(0)
    for brazo in range(4):
        b.penup()
        b.goto(pixel(brazo, 57))
        b.pendown()
        b.pensize(36)
        b.pencolor(PINTURA[brazo])
        b.goto(pixel(brazo, 62))
    b.pensize(1)
    b.pencolor("black")
    for v in range(-300, 301, 40):
        tope = 300 if abs(v) <= 60 else 60
        for desde, hasta in (((v, -tope), (v, tope)), ((-tope, v), (tope, v))):
            b.penup()
            b.goto(desde)
            b.pendown()
            b.goto(hasta)


def jugar():
    entrada = input("Cantidad de competidores: ")
    while entrada not in ["2", "3", "4"]:
        entrada = input("Dato no valido, repita: ")
    n = int(entrada)
    paso = [0] * n
    ficha = []
    for i in range(n):
        ficha.append(turtle.Turtle("circle"))
        ficha[i].penup()
        ficha[i].color("black", PINTURA[i])
        ficha[i].goto(pixel(i, 0))
    cambios = 0
    while True:
        i = cambios % n
        if input("Competidor " + str(i + 1) + ", l para el dado: ") != "l":
            continue
        dado = random.randint(1, 6)
        suma = paso[i] + dado
        paso[i] = suma if suma <= 63 else 63 - (suma - 63)
        ficha[i].speed(2)
        for s in range(suma - dado + 1, suma + 1):
            ficha[i].goto(pixel(i, min(s, 126 - s)))
        print("Dado", dado, "| marcador:", *paso)
        for k in range(n):
            if k != i and pixel(k, paso[k]) == pixel(i, paso[i]):
                print("El competidor", k + 1, "reinicia")
                paso[k] = 0
                ficha[k].goto(pixel(k, 0))
        if paso[i] == 63:
            print("Primer lugar para el jugador", i + 1)
            return
        if dado != 6:
            cambios += 1


tablero()
print("MENU\n 1. Jugar\n 2. Creditos\n 3. Salir")
while True:
    eleccion = input("Elija: ")
    if eleccion == "1":
        jugar()
        break
    if eleccion == "2":
        print("Hecho para el ramo de programacion, con mucho cafe")
    if eleccion == "3":
        break
