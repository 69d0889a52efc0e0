import turtle
import random

ventana = turtle.Screen()
ventana.setup(660, 660)
colores = "red blue yellow green".split()
inicios = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
angulos = [270, 90, 0, 180]

def rumbo(paso):
    if paso == 57:
        return 0
    if paso > 57:
        return 90
    if paso == 1:
        return 0
    vuelta, resto = divmod(paso - 2, 14)
    if 2 <= resto <= 7:
        return 90 * vuelta + 90
    return 90 * vuelta

def brazo(angulo, c):
    o = turtle.Turtle(visible=False)
    o.speed(0)
    o.shape("square")
    o.shapesize(2, 2, 1)
    o.penup()
    o.setheading(angulo)
    for k in range(1, 8):
        o.forward(40)
        o.color("black", c if k < 7 else "white")
        o.stamp()
        o.fillcolor("white")
        o.left(90)
        for salto in (40, -80):
            o.forward(salto)
            o.stamp()
        o.forward(40)
        o.right(90)

def turno(j):
    while input("-> jugador %d escribe l: " % (j + 1)) != "l":
        pass
    d = random.randint(1, 6)
    print("   numero del dado: %d" % d)
    for restante in range(d, 0, -1):
        if cuenta[j] == 63:
            print("   no fue exacto, vuelves %d" % restante)
            f[j].backward(40 * restante)
            cuenta[j] -= restante
            break
        cuenta[j] += 1
        f[j].setheading(angulos[j] + rumbo(cuenta[j]))
        f[j].forward(40)
    for r in range(len(f)):
        if r != j and f[r].distance(f[j]) < 10:
            f[r].goto(inicios[r])
            cuenta[r] = 0
            print("   el jugador %d queda fuera y parte de nuevo" % (r + 1))
    return d

for j in range(4):
    brazo(angulos[j] - 90, colores[j])
cuantos = -1
while cuantos not in range(2, 5):
    cuantos = int(input("-> numero de jugadores, de 2 a 4: "))
f = []
cuenta = []
while len(f) < cuantos:
    nueva = turtle.Turtle("turtle")
    nueva.penup()
    nueva.color("black", colores[len(f)])
    nueva.goto(inicios[len(f)])
    f.append(nueva)
    cuenta.append(0)
j = 0
while True:
    d = turno(j)
    if cuenta[j] == 63:
        break
    if d != 6:
        j = (j + 1) % cuantos
print("-> termino! jugador %d gana" % (j + 1))
ventana.mainloop()
