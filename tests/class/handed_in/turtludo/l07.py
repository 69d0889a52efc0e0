import turtle as tt
import random as rd

COL = ['red', 'blue', 'yellow', 'green']
NOM = ['Rojo', 'Azul', 'Amarillo', 'Verde']
X = [-7,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-6,-5,-4,-3,-2,-1,0]
Y = [2,1,0,-1,-1,-1,-1,-1,-1,-1,-2,-3,-4,-5,-6,-7,-7,-7,-6,-5,-4,-3,-2,-1,-1,-1,-1,-1,-1,-1,0,1,1,1,1,1,1,1,2,3,4,5,6,7,7,7,6,5,4,3,2,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0]

def punto(j, k):
    x = X[k] * 40
    y = Y[k] * 40
    return [(x, y), (-x, -y), (-y, x), (y, -x)][j]

def tablero():
    s = tt.Turtle()
    s.speed(0)
    s.shape('square')
    s.shapesize(2, 2, 1)
    s.penup()
    for j in range(4):
        for k in range(66):
            if k == 0 or k > 58:
                s.color('black', COL[j])
            elif k <= 14:
                s.color('black', 'white')
            else:
                continue
            s.goto(punto(j, k))
            s.stamp()
    s.hideturtle()

def tirar(j):
    while input(NOM[j] + ' (J' + str(j + 1) + ') > lanzar [l]: ') != 'l':
        print('tecla incorrecta')
    d = rd.randint(1, 6)
    print('   dado:', d)
    return d

tablero()
n = int(input('N° de jugadores: '))
while n not in range(2, 5):
    n = int(input('Solo 2, 3 o 4. N° de jugadores: '))
F = []
for j in range(n):
    F.append(tt.Turtle('triangle'))
    F[j].color('black', COL[j])
    F[j].penup()
    F[j].goto(punto(j, 0))
pos = [0] * n
j = 0
while 65 not in pos:
    d = tirar(j)
    for paso in range(d):
        pos[j] += 1
        F[j].goto(punto(j, pos[j]))
    if pos[j] > 65:
        print('   rebota')
        pos[j] = 130 - pos[j]
        F[j].goto(punto(j, pos[j]))
    for r in range(n):
        if r != j and punto(r, pos[r]) == punto(j, pos[j]):
            print('  ', NOM[r], 'a la base')
            pos[r] = 0
            F[r].goto(punto(r, 0))
    if d != 6:
        j = (j + 1) % n
print('Ganador: jugador', pos.index(65) + 1)
