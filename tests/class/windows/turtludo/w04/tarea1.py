import turtle as tt
import random
import os

# las coordenadas del rojo estan en el bloc de notas
xs = []
ys = []
arch = open("datos\\camino.txt")
for linea in arch:
    a, b = linea.split()
    xs.append(int(a))
    ys.append(int(b))
arch.close()

def coord(color, i):
    if color == "red":
        return xs[i], ys[i]
    if color == "blue":
        return -xs[i], -ys[i]
    if color == "yellow":
        return -ys[i], xs[i]
    return ys[i], -xs[i]

tt.speed(0)
tt.ht()
orden = ["red", "blue", "yellow", "green"]
for c in orden:
    for i in list(range(1, 15)) + list(range(57, 63)):
        x, y = coord(c, i)
        tt.pu()
        tt.goto(x - 20, y + 20)
        tt.pd()
        tt.pencolor(c if i > 56 else "black")
        for lado in range(4):
            tt.forward(40)
            tt.right(90)
os.system("mode con cols=60 lines=20")
while True:
    total = input("Cuantos van a jugar? ")
    if total in ["2", "3", "4"]:
        break
    print("Error, minimo 2 y maximo 4")
orden = orden[:int(total)]
ficha = {}
donde = {}
for c in orden:
    ficha[c] = tt.Turtle("circle")
    ficha[c].color(c)
    ficha[c].pu()
    ficha[c].goto(coord(c, 0))
    donde[c] = 0
fin = False
while not fin:
    for c in orden:
        dado = 6
        while dado == 6 and not fin:
            while input("JUGADOR %d lanza con l > " % (orden.index(c) + 1)) not in ("l", "L"):
                print("tecla incorrecta")
            dado = random.randint(1, 6)
            print("obtuviste", dado)
            base = donde[c]
            for s in range(1, dado + 1):
                donde[c] = 63 - abs(63 - base - s)
                ficha[c].goto(coord(c, donde[c]))
            for e in orden:
                if e != c and coord(e, donde[e]) == coord(c, donde[c]):
                    donde[e] = 0
                    ficha[e].goto(coord(e, 0))
            if donde[c] == 63:
                print("GANA EL JUGADOR", orden.index(c) + 1)
                fin = True
os.system("pause>nul")
