import turtle
import random
import sys

def siguiente(x, y):
    if x == -280 and y > -40: return x, y-40
    if y == -280 and x < 40: return x+40, y
    if x == 280 and y < 40: return x, y+40
    if y == 280 and x > -40: return x-40, y
    if y == -40 and (x < -40 or x >= 40): return x+40, y
    if y == 40 and (x > 40 or x <= -40): return x-40, y
    if x == -40: return x, y-40
    return x, y+40

def paso(q):
    x, y = xy[q]
    if cuenta[q] < 56:
        x, y = siguiente(x, y)
    elif cuenta[q] == 56:
        x, y = entrada[q]
    else:
        x, y = x - entrada[q][0]//6, y - entrada[q][1]//6
    xy[q] = (x, y)
    cuenta[q] += 1
    tortu[q].goto(x, y)

inicio = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
entrada = [(-240, 0), (240, 0), (0, -240), (0, 240)]
tono = ['red', 'blue', 'yellow', 'green']
d = turtle.Pen()
d.speed(10)
d.ht()
for x in range(-280, 281, 40):
    for y in range(-280, 281, 40):
        if abs(x) <= 40 or abs(y) <= 40:
            d.up(); d.goto(x-20, y+20); d.down()
            for lado in range(4):
                d.fd(40); d.rt(90)
for q in range(4):
    d.up(); d.goto(entrada[q]); d.down()
    d.color(tono[q]); d.width(5); d.goto(0, 0)

print('1) Jugar')
print('2) Salir')
if input('Opcion: ') == '2':
    sys.exit()
nj = int(input('Numero de jugadores: '))
while nj not in (2, 3, 4):
    nj = int(input('Incorrecto. Numero de jugadores: '))
xy = inicio[:nj]
cuenta = [0]*nj
tortu = []
for q in range(nj):
    p = turtle.Pen()
    p.shape('turtle'); p.color(tono[q]); p.up(); p.goto(inicio[q])
    tortu.append(p)
q = 0
while True:
    print('-> Jugador', q+1)
    while input('Tecla l para el dado: ') != 'l':
        print('Tecla equivocada')
    cara = random.randint(1, 6)
    print('Obtuviste', cara)
    for veces in range(cara):
        paso(q)
        if cuenta[q] == 63:
            print('Tenemos ganador: jugador', q+1)
            sys.exit()
    for w in range(nj):
        if w != q and xy[w] == xy[q]:
            xy[w] = inicio[w]
            cuenta[w] = 0
            tortu[w].goto(inicio[w])
            print('Jugador', w+1, 'parte de nuevo')
    if cara != 6:
        q += 1
        if q == nj: q = 0
