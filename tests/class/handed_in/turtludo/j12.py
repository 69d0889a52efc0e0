# Usamos casillas de 30 porque con 40 no cabia en la pantalla del notebook
import turtle
from random import randint

T = 30
colores = ['red', 'blue', 'yellow', 'green']
esquinas = [[-7, 2], [-7, -1], [-1, -1], [-1, -7], [1, -7], [1, -1], [7, -1], [7, 1],
            [1, 1], [1, 7], [-1, 7], [-1, 1], [-7, 1], [-7, 0], [0, 0]]
caminos = [[], [], [], []]

def agregar(x, y):
    caminos[0].append([x * T, y * T])
    caminos[1].append([-x * T, -y * T])
    caminos[2].append([-y * T, x * T])
    caminos[3].append([y * T, -x * T])

x = -7
y = 2
agregar(x, y)
for e in esquinas:
    while [x, y] != e:
        if x < e[0]:
            x += 1
        elif x > e[0]:
            x -= 1
        elif y < e[1]:
            y += 1
        else:
            y -= 1
        agregar(x, y)

b = turtle.Turtle()
b.speed(0)
b.hideturtle()

def pintar(c, color):
    b.up()
    b.goto(c[0] - T / 2, c[1] - T / 2)
    b.down()
    b.fillcolor(color)
    b.begin_fill()
    for lado in range(4):
        b.forward(T)
        b.left(90)
    b.end_fill()

for i in range(1, 57):
    pintar(caminos[0][i], 'white')
for j in range(4):
    pintar(caminos[j][0], colores[j])
    for i in range(59, 65):
        pintar(caminos[j][i], colores[j])

num = input('Ingresa el numero de jugadores --> ')
while not num.isdigit() or int(num) < 2 or int(num) > 4:
    num = input('No sirve. Ingresa el numero de jugadores --> ')
num = int(num)

sellos = []
pos = []

def estampar(j):
    sellos[j].clearstamps()
    sellos[j].goto(caminos[j][pos[j]][0], caminos[j][pos[j]][1])
    sellos[j].stamp()

for j in range(num):
    s = turtle.Turtle()
    s.hideturtle()
    s.up()
    s.shape('circle')
    s.color('black', colores[j])
    sellos.append(s)
    pos.append(0)
    estampar(j)

while 65 not in pos:
    for j in range(num):
        tiros = 1
        while tiros > 0 and 65 not in pos:
            if input('Jugador {} --> tira con l: '.format(j + 1)) in ['l', 'L']:
                d = randint(1, 6)
                print('Resultado: {}'.format(d))
                if d != 6:
                    tiros = 0
                atras = False
                for paso in range(d):
                    if pos[j] == 65:
                        atras = True
                    if atras:
                        pos[j] -= 1
                    else:
                        pos[j] += 1
                    estampar(j)
                for k in range(num):
                    if k != j and caminos[k][pos[k]] == caminos[j][pos[j]]:
                        pos[k] = 0
                        estampar(k)
                        print('Pobre jugador {}, a empezar de cero'.format(k + 1))
print('Tenemos ganador: JUGADOR {}'.format(pos.index(65) + 1))
