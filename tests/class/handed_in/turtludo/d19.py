import turtle
import random

MOV = "222666666222222668888886666668844444488888844222222444442666666"  # como el teclado numerico
datos = [["Rojo", "red", 1, 0], ["Azul", "blue", -1, 0], ["Amarillo", "yellow", 0, 1], ["Verde", "green", 0, -1]]

def calcular(j, n):
    hecho = MOV[:n]
    x = -280 + 40 * (hecho.count("6") - hecho.count("4"))
    y = 80 + 40 * (hecho.count("8") - hecho.count("2"))
    co = datos[j][2]
    se = datos[j][3]
    return (x * co - y * se, x * se + y * co)

def hacer_tablero():
    turtle.tracer(False)
    for j in range(4):
        for n in range(43, 63):
            x, y = calcular(j, n)
            turtle.penup()
            turtle.goto(x - 20, y - 20)
            turtle.pendown()
            turtle.fillcolor(datos[j][1] if n > 56 else "white")
            turtle.begin_fill()
            for i in range(4):
                turtle.forward(40)
                turtle.left(90)
            turtle.end_fill()
    turtle.hideturtle()
    turtle.tracer(True)

def jugada(j):
    print("-" * 30)
    print("Ahora juega:", datos[j][0])
    while input("Oprima l para arrojar el dado: ") != "l":
        print("Letra no valida")
    puntos = random.randint(1, 6)
    print("Puntos obtenidos:", puntos)
    desde = recorrido[j]
    for i in range(1, puntos + 1):
        recorrido[j] = min(desde + i, 126 - desde - i)
        fichas[j].goto(calcular(j, recorrido[j]))
    for k in range(participantes):
        if k != j and calcular(k, recorrido[k]) == calcular(j, recorrido[j]):
            recorrido[k] = 0
            fichas[k].goto(calcular(k, 0))
            print(datos[k][0], "regresa a su base")
    return puntos

hacer_tablero()
participantes = 0
while participantes < 2 or participantes > 4:
    participantes = int(input("Participantes (minimo 2, maximo 4): "))
fichas = []
recorrido = [0, 0, 0, 0]
for j in range(participantes):
    nueva = turtle.Turtle("circle")
    nueva.fillcolor(datos[j][1])
    nueva.penup()
    nueva.goto(calcular(j, 0))
    fichas.append(nueva)
actual = 0
while True:
    p = jugada(actual)
    if recorrido[actual] == 63:
        print("Victoria del jugador", actual + 1, "-", datos[actual][0])
        break
    if p != 6:
        actual = actual + 1
        if actual == participantes:
            actual = 1
turtle.mainloop()
