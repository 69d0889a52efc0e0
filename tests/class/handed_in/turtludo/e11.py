import turtle
import random
import os

# cada tramo es (casillas, cuanto gira al terminar)
TRAMOS = [(3, 90), (6, -90), (6, 90), (2, 90), (6, -90), (6, 90), (2, 90),
          (6, -90), (6, 90), (2, 90), (6, -90), (6, 90), (1, 90), (7, 0)]
META = 65

def recorrido(x, y, dx, dy):
    r = [(x, y)]
    for largo, giro in TRAMOS:
        for i in range(largo):
            x = x + dx
            y = y + dy
            r.append((x, y))
        if giro == 90:
            dx, dy = -dy, dx
        else:
            dx, dy = dy, -dx
    return r

R = [recorrido(-280, 80, 0, -40), recorrido(280, -80, 0, 40),
     recorrido(-80, -280, 40, 0), recorrido(80, 280, -40, 0)]
COL = ["red", "blue", "yellow", "green"]
ESP = ["rojo", "azul", "amarillo", "verde"]

def dibujar():
    b = turtle.Turtle("square")
    b.speed(0)
    b.penup()
    b.turtlesize(2, 2, 1)
    b.fillcolor("white")
    for p in R[0][1:57]:
        b.goto(p)
        b.stamp()
    for j in range(4):
        b.fillcolor(COL[j])
        for p in R[j][59:65]:
            b.goto(p)
            b.stamp()
    b.hideturtle()

def marcador():
    print("+-----------+--------+")
    for j in range(total):
        print("| {:<9} | {:>2}/{}  |".format(ESP[j], cont[j], META))
    print("+-----------+--------+")

os.system("cls")
print("########################")
print("#       TurtLudo       #")
print("########################")
input("Enter para comenzar...")
dibujar()
total = int(input("Indique cuantas personas son: "))
while total not in range(2, 5):
    total = int(input("Valor fuera de rango, reingrese: "))
cont = [0] * total
piezas = [turtle.Turtle("turtle") for j in range(total)]
for j in range(total):
    piezas[j].penup()
    piezas[j].fillcolor(COL[j])
    piezas[j].goto(R[j][0])

vencedor = -1
j = 0
while vencedor < 0:
    orden = input("Juega el " + ESP[j] + " (l lanza, m marcador): ")
    if orden == "m":
        marcador()
    elif orden == "l":
        valor = int(random.random() * 6) + 1
        print("Resultado del lanzamiento:", valor)
        ida = min(valor, META - cont[j])
        for s in [1] * ida + [-1] * (valor - ida):
            cont[j] += s
            piezas[j].goto(R[j][cont[j]])
        for k in range(total):
            if k != j and R[k][cont[k]] == R[j][cont[j]]:
                print("El", ESP[j], "capturo al", ESP[k])
                cont[k] = 0
                piezas[k].goto(R[k][0])
        marcador()
        if cont[j] == META:
            vencedor = j
        elif valor != 6:
            j = (j + 1) % total
print("Partida terminada. Vencedor: jugador", vencedor + 1)
input("Enter para cerrar")
