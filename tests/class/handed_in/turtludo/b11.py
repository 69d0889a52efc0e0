import turtle
import random

# se da la vuelta entera y recien ahi se entra por la punta del brazo
LETRAS = "SSS" + "E"*6 + "S"*6 + "EE" + "N"*6 + "E"*6 + "NN" + "O"*6 + "N"*6 + "OO" + "S"*6 + "O"*6 + "S" + "E"*7
ULTIMA = len(LETRAS)
NOMBRE = ["rojo", "azul", "amarillo", "verde"]
INGLES = ["red", "blue", "yellow", "green"]

def punto(jugador, pasos):
    hecho = LETRAS[:pasos]
    x = -280 + 40 * (hecho.count("E") - hecho.count("O"))
    y = 80 + 40 * (hecho.count("N") - hecho.count("S"))
    return [(x, y), (-x, -y), (-y, x), (y, -x)][jugador]

def dibujar():
    turtle.tracer(0)
    m = turtle.Turtle()
    m.hideturtle()
    for j in range(4):
        for p in list(range(1, 15)) + list(range(59, 65)):
            x, y = punto(j, p)
            m.penup()
            m.goto(x - 20, y - 20)
            m.pendown()
            m.fillcolor("white" if p < 20 else INGLES[j])
            m.begin_fill()
            for esquina in ((20, -20), (20, 20), (-20, 20), (-20, -20)):
                m.goto(x + esquina[0], y + esquina[1])
            m.end_fill()
    turtle.tracer(1)

def jugar():
    dibujar()
    cantidad = 0
    while cantidad < 2 or cantidad > 4:
        cantidad = int(input("Indique cuantos jugadores hay (2-4): "))
    fichas = []
    llevo = []
    for j in range(cantidad):
        f = turtle.Turtle(shape="turtle")
        f.fillcolor(INGLES[j])
        f.penup()
        f.goto(punto(j, 0))
        fichas.append(f)
        llevo.append(0)
    ronda = 0
    while True:
        ronda += 1
        print("=== RONDA", ronda, "===")
        for j in range(cantidad):
            valor = 6
            while valor == 6:
                while input("Ficha " + NOMBRE[j] + ": presione L ").upper() != "L":
                    print("Tecla incorrecta")
                valor = random.randint(1, 6)
                print("Obtuvo", valor)
                ida = min(valor, ULTIMA - llevo[j])
                for cambio in [1] * ida + [-1] * (valor - ida):
                    llevo[j] += cambio
                    fichas[j].goto(punto(j, llevo[j]))
                if llevo[j] == ULTIMA:
                    print("El jugador", j + 1, "ha ganado la partida")
                    return
                for k in range(cantidad):
                    if k != j and punto(k, llevo[k]) == punto(j, llevo[j]):
                        llevo[k] = 0
                        fichas[k].goto(punto(k, 0))
                        print("La ficha", NOMBRE[k], "vuelve a su base")

opcion = ""
while opcion != "1" and opcion != "3":
    print("1) Jugar\n2) Ayuda\n3) Salir")
    opcion = input("Opcion: ")
    if opcion == "2":
        print("Tire con L y llegue justo al centro antes que el resto.")
if opcion == "1":
    jugar()
