import turtle
import random

rojo = [(-280,80),(-280,40),(-280,0)]
for x in range(-280,-39,40): rojo.append((x,-40))
for y in range(-80,-281,-40): rojo.append((-40,y))
rojo.append((0,-280))
for y in range(-280,-39,40): rojo.append((40,y))
for x in range(80,281,40): rojo.append((x,-40))
rojo.append((280,0))
for x in range(280,39,-40): rojo.append((x,40))
for y in range(80,281,40): rojo.append((40,y))
rojo.append((0,280))
for y in range(280,39,-40): rojo.append((-40,y))
for x in range(-80,-241,-40): rojo.append((x,40))
for x in range(-240,1,40): rojo.append((x,0))
azul = []
amarillo = []
verde = []
for x,y in rojo:
    azul.append((-x,-y))
    amarillo.append((-y,x))
    verde.append((y,-x))
todos = [rojo,azul,amarillo,verde]
col = ["red","blue","yellow","green"]

dib = turtle.Turtle()
dib.speed(0)
for a in range(4):
    for b in range(1,63):
        if b<15 or b>56:
            dib.up()
            dib.goto(todos[a][b][0]-20,todos[a][b][1]-20)
            dib.down()
            dib.fillcolor("white")
            if b>56:
                dib.fillcolor(col[a])
            dib.begin_fill()
            for c in range(4):
                dib.forward(40)
                dib.left(90)
            dib.end_fill()
dib.hideturtle()

input("LUDO DE TORTUGAS - enter para partir")
cant = 0
while cant<2 or cant>4:
    cant = int(input("INGRESE JUGADORES: "))
fi = []
ind = []
for a in range(cant):
    fi.append(turtle.Turtle("turtle"))
    fi[a].color("black",col[a])
    fi[a].up()
    fi[a].goto(todos[a][0])
    ind.append(0)
a = 0
while 1:
    if input("JUGADOR "+str(a+1)+" LANCE (l): ")=="l":
        d = random.randint(1,6)
        print("DADO",d)
        for b in range(d):
            ind[a] += 1
            fi[a].goto(todos[a][ind[a]])
        if ind[a]>63:
            ind[a] = 126-ind[a]
            fi[a].goto(todos[a][ind[a]])
        if ind[a]==63:
            print("GANADOR JUGADOR",a+1)
            break
        for b in range(cant):
            if b!=a and todos[b][ind[b]]==todos[a][ind[a]]:
                ind[b] = 0
                fi[b].goto(todos[b][0])
                print("JUGADOR",b+1,"AL INICIO")
        if d!=6:
            a = (a+1)%cant
