import turtle
import random

def armar(x, y, dx, dy):
    lista = [(x, y)]
    for tramo in "3i 6d 6i 2i 6d 6i 2i 6d 6i 2i 6d 5i 1i 6i".split():
        for c in range(int(tramo[0])):
            x = x + dx
            y = y + dy
            lista.append((x, y))
        if tramo[1] == "i":
            dx, dy = -dy, dx
        else:
            dx, dy = dy, -dx
    return lista

def celda(p, relleno):
    dib.pu()
    dib.setpos(p[0] + 20, p[1] + 20)
    dib.pd()
    dib.fillcolor(relleno)
    dib.begin_fill()
    for c in range(4):
        dib.rt(90)
        dib.fd(40)
    dib.end_fill()

rec = [armar(-280, 80, 0, -40), armar(280, -80, 0, 40),
       armar(-80, -280, 40, 0), armar(80, 280, -40, 0)]
cs = ["red", "blue", "yellow", "green"]
dib = turtle.Turtle()
dib.speed(0)
dib.ht()
for p in rec[0][1:57]:
    celda(p, "white")
for a in range(4):
    for p in rec[a][57:63]:
        celda(p, cs[a])

num = int(input("Ingresa cuantos jugadores seran (2 a 4): "))
while num > 4 or num < 1:
    print("No se puede jugar con esa cantidad")
    num = int(input("Ingresa cuantos jugadores seran (2 a 4): "))
peones = []
ind = []
for a in range(num):
    peones.append(turtle.Turtle("circle"))
    peones[a].fillcolor(cs[a])
    peones[a].pu()
    peones[a].setpos(rec[a][0])
    ind.append(0)

a = 0
ganador = 0
while ganador == 0:
    orden = input("Jugador " + str(a + 1) + " lanza el dado (l): ")
    if orden == "l":
        res = random.randint(1, 6)
        print("Resultado: " + str(res))
        ida = min(res, 63 - ind[a])
        for c in range(res):
            ind[a] += 1 if c < ida else -1
            peones[a].setpos(rec[a][ind[a]])
        for b in range(num):
            if b != a and rec[b][ind[b]] == rec[a][ind[a]]:
                ind[b] = 0
                peones[b].setpos(rec[b][0])
                print("Jugador " + str(b + 1) + " a empezar de cero")
        if ind[a] == 63:
            ganador = a + 1
        if res != 6:
            a = (a + 1) % num
print("El ganador es el jugador " + ganador)
turtle.done()
