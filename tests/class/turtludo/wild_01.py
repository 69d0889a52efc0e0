import turtle
import random

ventana = turtle.Screen()
ventana.setup(620, 620)
ventana.title("TurtLudo")
lapiz = turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()
colores = ["red", "blue", "yellow", "green"]
nombres = ["rojo", "azul", "amarillo", "verde"]
formas = ["turtle", "circle", "square", "triangle"]

def figura(puntos, color):
    lapiz.penup()
    lapiz.goto(puntos[0])
    lapiz.pendown()
    lapiz.fillcolor(color)
    lapiz.begin_fill()
    for p in puntos[1:] + puntos[:1]:
        lapiz.goto(p)
    lapiz.end_fill()

def cuadro(x, y, m, color):
    figura([(x-m, y-m), (x+m, y-m), (x+m, y+m), (x-m, y+m)], color)

def girar(lista, j):
    if j == 1:
        return [(-x, -y) for x, y in lista]
    if j == 2:
        return [(-y, x) for x, y in lista]
    if j == 3:
        return [(y, -x) for x, y in lista]
    return lista

rojo = [(-280, 80)]
for dx, dy, veces in [(0,-40,3), (40,0,6), (0,-40,6), (40,0,2), (0,40,6), (40,0,6), (0,40,2),
                      (-40,0,6), (0,40,6), (-40,0,2), (0,-40,6), (-40,0,5), (0,-40,1), (40,0,5)]:
    for i in range(veces):
        rojo.append((rojo[-1][0] + dx, rojo[-1][1] + dy))
caminos = [girar(rojo, j) for j in range(4)]

for x, y in rojo[1:57]:
    cuadro(x, y, 20, "white")
for j in range(4):
    for x, y in caminos[j][56:62]:
        cuadro(x, y, 20, colores[j])
    figura(girar([(-60, 60), (0, 0), (-60, -60)], j), colores[j])
    figura(girar([(-300, 100), (-140, 100), (-140, 260), (-300, 260)], j), colores[j])

n = input("Ingrese cantidad de jugadores: ")
while n != "2" and n != "3" and n != "4":
    n = input("Error! Ingrese cantidad de jugadores: ")
n = int(n)
fichas = []
for j in range(n):
    f = turtle.Turtle()
    f.shape(formas[j])
    f.color("black", colores[j])
    f.penup()
    f.goto(caminos[j][0])
    fichas.append(f)

pos = [0] * n
j = 0
while True:
    letra = input("Jugador " + str(j+1) + ", ingrese l para lanzar: ")
    if letra != "l":
        continue
    dado = random.randint(1, 6)
    print("Sacaste un", dado)
    sentido = 1
    for i in range(dado):
        if pos[j] == 62:
            sentido = -1
        pos[j] += sentido
        fichas[j].goto(caminos[j][pos[j]])
    if pos[j] == 62:
        break
    for k in range(n):
        if k != j and caminos[k][pos[k]] == caminos[j][pos[j]]:
            print("El jugador", k+1, "vuelve al inicio")
            pos[k] = 0
            fichas[k].goto(caminos[k][0])
    if dado != 6:
        j = (j + 1) % n
print("Gano el jugador", j+1, "(" + nombres[j] + ")")
ventana.exitonclick()
