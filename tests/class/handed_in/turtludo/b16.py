import turtle
from random import randint

tab = turtle.Turtle()
tab.speed(0)
def rect(x, y, ancho, alto, c):
    tab.pu(); tab.goto(x, y); tab.pd()
    tab.fillcolor(c)
    tab.begin_fill()
    tab.goto(x + ancho, y); tab.goto(x + ancho, y + alto); tab.goto(x, y + alto); tab.goto(x, y)
    tab.end_fill()
for u in range(-300, 300, 40):
    for w in (-60, -20, 20):
        rect(u, w, 40, 40, "white")
        rect(w, u, 40, 40, "white")
for u in range(20, 260, 40):
    rect(-u - 40, -20, 40, 40, "red")
    rect(u, -20, 40, 40, "blue")
    rect(-20, -u - 40, 40, 40, "yellow")
    rect(-20, u, 40, 40, "green")
tab.ht()

casa = {1: (-280, 80), 2: (280, -80), 3: (-80, -280), 4: (80, 280)}
mira = {1: 270, 2: 90, 3: 0, 4: 180}
tinta = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
ficha = {}
recorrido = {}

def reiniciar(k):
    ficha[k].goto(casa[k])
    ficha[k].seth(mira[k])
    recorrido[k] = 0

def avanzar(k, dado):
    sobra = max(0, recorrido[k] + dado - 63)
    for _ in range(dado - sobra):
        ficha[k].fd(40)
        recorrido[k] += 1
        r = recorrido[k]
        if r == 56 or r == 57 or (2 < r < 50 and r % 14 in (1, 3)):
            ficha[k].lt(90)
        elif r % 14 == 9:
            ficha[k].rt(90)
    if sobra:
        ficha[k].bk(40 * sobra)
        recorrido[k] -= sobra

listo = input("Estan listos para el TurtLudo? Si/No: ")
while listo.lower() == "no":
    listo = input("Y ahora? Si/No: ")
cj = int(input("Total de jugadores: "))
while cj <= 1 or cj >= 5:
    cj = int(input("Fuera de rango. Total de jugadores: "))
for k in range(1, cj + 1):
    ficha[k] = turtle.Turtle("turtle")
    ficha[k].color("black", tinta[k])
    ficha[k].pu()
    reiniciar(k)

turno = 1
while True:
    if input("Turno del jugador {} (l = lanzar): ".format(turno)) == "l":
        dado = randint(1, 6)
        print("Resultado:", dado)
        avanzar(turno, dado)
        for k in ficha:
            if k != turno and ficha[k].distance(ficha[turno]) < 10:
                reiniciar(k)
                print("El jugador {} se va al inicio".format(k))
        if recorrido[turno] == 63:
            print("Victoria del jugador {}".format(turno))
            break
        if dado != 6:
            turno += 1
            if turno > cj or turno >= 4:
                turno = 1
