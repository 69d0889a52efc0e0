from turtle import Turtle, mainloop
from random import randint

def tirar():
    # dos mitades para que sea mas aleatorio
    return randint(0, 3) + randint(1, 3)

def trazar(x, y, ang):
    guia.goto(x, y)
    guia.setheading(ang)
    ruta = [(x, y)]
    tramos = [(3, 90)] + [(6, -90), (6, 90), (2, 90)] * 3 + [(6, -90), (5, 90), (1, 90), (6, 0)]
    for largo, giro in tramos:
        for i in range(largo):
            guia.forward(40)
            ruta.append((round(guia.xcor()), round(guia.ycor())))
        guia.left(giro)
    return ruta

def casillero(p, tono):
    guia.goto(p[0] - 20, p[1] - 20)
    guia.setheading(0)
    guia.fillcolor(tono)
    guia.pendown()
    guia.begin_fill()
    for i in range(4):
        guia.forward(40)
        guia.left(90)
    guia.end_fill()
    guia.penup()

guia = Turtle()
guia.hideturtle()
guia.penup()
guia.speed(0)
rutas = [trazar(-280, 80, 270), trazar(280, -80, 90), trazar(-80, -280, 0), trazar(80, 280, 180)]
tonos = ["red", "blue", "yellow", "green"]
for p in rutas[0][1:57]:
    casillero(p, "white")
for i in range(4):
    for p in rutas[i][57:63]:
        casillero(p, tonos[i])

print("1) Dos jugadores\n2) Tres jugadores\n3) Cuatro jugadores")
op = input("Opcion: ")
while op != "1" and op != "2" and op != "3":
    op = input("No existe esa opcion. Opcion: ")
gente = int(op) + 1
peones = []
for i in range(gente):
    pe = Turtle("triangle")
    pe.penup()
    pe.color("black", tonos[i])
    pe.goto(rutas[i][0])
    peones.append(pe)
faltan = [63] * gente

v = 0
while min(faltan) > 0:
    if input("Va el jugador {} -> (l) ".format(v + 1)) == "l":
        num = tirar()
        for i in range(1, num + 1):
            peones[v].goto(rutas[v][63 - abs(faltan[v] - i)])
        faltan[v] = abs(faltan[v] - num)
        print("Salio {}. Te faltan {} para la meta".format(num, faltan[v]))
        for w in range(gente):
            if w != v and peones[w].pos() == peones[v].pos():
                faltan[w] = 63
                peones[w].goto(rutas[w][0])
                print("Te comiste al {}!".format(w + 1))
        if num != 6:
            v = (v + 1) % gente
print("Tenemos ganador: jugador {}".format(faltan.index(0) + 1))
mainloop()
