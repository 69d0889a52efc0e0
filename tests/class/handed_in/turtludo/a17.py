#TAREA 1 PROGRAMACION
import turtle
import random

inicio_x = [-280, 280, -80, 80]
inicio_y = [80, -80, -280, 280]
colores = ['red', 'blue', 'yellow', 'green']

#movimientos del rojo, los demas salen de estos
mov_x = [0]*3 + [1]*6 + [0]*6 + [1]*2 + [0]*6 + [1]*6 + [0]*2 + [-1]*6 + [0]*6 + [-1]*2 + [0]*6 + [-1]*5 + [0] + [1]*6
mov_y = [-1]*3 + [0]*6 + [-1]*6 + [0]*2 + [1]*6 + [0]*6 + [1]*2 + [0]*6 + [1]*6 + [0]*2 + [-1]*6 + [0]*5 + [-1] + [0]*6

def desplazar(jugador, paso, largo):
    a = mov_x[paso] * largo
    b = mov_y[paso] * largo
    if jugador == 1:
        a, b = -a, -b
    elif jugador == 2:
        a, b = -b, a
    elif jugador == 3:
        a, b = b, -a
    tortuga = tortugas[jugador]
    tortuga.goto(tortuga.xcor() + a, tortuga.ycor() + b)

def hacer_tablero():
    dibujante = turtle.Turtle()
    dibujante.speed(0)
    for color in ['blue', 'green', 'red', 'yellow']:
        dibujante.pencolor('black')
        for columna in range(7):
            for fila in range(3):
                angulo = dibujante.heading()
                dibujante.penup()
                dibujante.goto(0, 0)
                dibujante.forward(20 + columna * 40)
                dibujante.left(90)
                dibujante.forward(fila * 40 - 60)
                dibujante.pendown()
                dibujante.fillcolor(color if fila == 1 and columna < 6 else 'white')
                dibujante.begin_fill()
                for i in range(4):
                    dibujante.forward(40)
                    dibujante.right(90)
                dibujante.end_fill()
                dibujante.setheading(angulo)
        dibujante.penup()
        dibujante.goto(0, 0)
        dibujante.left(180)
        dibujante.fillcolor(color)
        dibujante.shapesize(2)
        dibujante.stamp()
        dibujante.right(90)
    dibujante.hideturtle()

def comer(jugador):
    for otro in range(len(tortugas)):
        if otro != jugador:
            if tortugas[otro].xcor() == tortugas[jugador].xcor() and tortugas[otro].ycor() == tortugas[jugador].ycor():
                tortugas[otro].goto(inicio_x[otro], inicio_y[otro])
                contador[otro] = 0
                numero = otro + 1
                print('Oh no! el jugador ' + numero + ' tiene que volver a empezar')

hacer_tablero()
valido = False
while not valido:
    participantes = int(input('Por favor ingrese la cantidad de jugadores: '))
    if participantes in [2, 3, 4]:
        valido = True
    else:
        print('Con esa cantidad no se puede jugar')

tortugas = []
contador = []
for i in range(participantes):
    tortugas.append(turtle.Turtle('turtle'))
    tortugas[i].penup()
    tortugas[i].color('black', colores[i])
    tortugas[i].goto(inicio_x[i], inicio_y[i])
    contador.append(0)

jugador = 0
while True:
    print('Es el turno del jugador ' + str(jugador + 1))
    lanzamiento = input('Para lanzar ingrese la letra l: ')
    if lanzamiento == 'l':
        dado = random.randint(1, 6)
        print('Usted obtuvo un ' + str(dado))
        hechos = 0
        while hechos < dado and contador[jugador] < 63:
            desplazar(jugador, contador[jugador], 40)
            contador[jugador] += 1
            hechos += 1
        while hechos < dado:
            contador[jugador] -= 1
            desplazar(jugador, contador[jugador], -40)
            hechos += 1
        comer(jugador)
        if contador[jugador] == 63:
            print('Felicitaciones, gano el jugador ' + str(jugador + 1))
            break
        if dado != 6:
            jugador += 1
        if jugador == participantes:
            jugador = 0
