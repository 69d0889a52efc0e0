import turtle
from random import randint
from winsound import PlaySound, SND_FILENAME, SND_ASYNC

X = [-7]*3 + [-6,-5,-4,-3,-2] + [-1]*7 + [0] + [1]*7 + [2,3,4,5,6]
Y = [1,0] + [-1]*7 + [-2,-3,-4,-5,-6] + [-7]*3 + [-6,-5,-4,-3,-2] + [-1]*6
X = X + [-v for v in X]
Y = Y + [-v for v in Y]
entrada = [0, 28, 14, 42]
casa = [(-280,80), (280,-80), (-80,-280), (80,280)]
flecha = [(-40,0), (40,0), (0,-40), (0,40)]
tinta = ["red", "blue", "yellow", "green"]

def punto(j, k):
    if k == 0:
        return casa[j]
    if k <= 56:
        i = (entrada[j] + k - 1) % 56
        return (X[i]*40, Y[i]*40)
    return (flecha[j][0]*(63-k), flecha[j][1]*(63-k))

def dibujar():
    d = turtle.Pen()
    d.speed(0)
    d.up()
    d.shape("square")
    d.turtlesize(1.9)
    for j in range(4):
        for k in range(1, 63):
            if k <= 14 or k > 56:
                d.fillcolor("white" if k <= 14 else tinta[j])
                d.setpos(punto(j, k))
                d.stamp()
    d.ht()

def jugada(j):
    while input("Jugador " + str(j+1) + ", l y enter: ").strip() != "l":
        print("?")
    PlaySound("sonidos\\dado.wav", SND_FILENAME | SND_ASYNC)
    num = randint(1, 6)
    print("Dado =", num)
    llegada = cuenta[j] + num
    for k in range(cuenta[j] + 1, min(llegada, 63) + 1):
        peones[j].setpos(punto(j, k))
    while llegada > 63 and k > 126 - llegada:
        k = k - 1
        peones[j].setpos(punto(j, k))
    cuenta[j] = k
    for r in range(len(peones)):
        if r != j and punto(r, cuenta[r]) == punto(j, k):
            cuenta[r] = 0
            peones[r].setpos(casa[r])
            print("El jugador", r+1, "empieza de nuevo")
    if num == 6 and k != 63:
        jugada(j)

print(open("reglas.txt").read())
dibujar()
q = ""
while q != "2" and q != "3" and q != "4":
    q = input("Jugadores [2-4]: ")
peones = []
cuenta = [0, 0, 0, 0]
for j in range(int(q)):
    peones.append(turtle.Pen("circle"))
    peones[j].up()
    peones[j].fillcolor(tinta[j])
    peones[j].setpos(casa[j])
j = -1
while 63 not in cuenta:
    j = (j + 1) % int(q)
    jugada(j)
print("Fin. Ganador: jugador", j + 1)
