# TurtLudo: se juega todo en la ventana, apretando la tecla L
import turtle, random

v = turtle.Screen()
v.setup(760, 760)
v.bgcolor("ivory")
sello = turtle.Turtle("square")
sello.speed(0)
sello.up()
sello.shapesize(2, 2, 1)
for a in range(-7, 8):
    for b in range(-7, 8):
        if abs(a) < 2 or abs(b) < 2:
            tono = "white"
            if b == 0 and -7 < a < 0: tono = "salmon"
            if b == 0 and 0 < a < 7: tono = "skyblue"
            if a == 0 and -7 < b < 0: tono = "khaki"
            if a == 0 and 0 < b < 7: tono = "lightgreen"
            sello.color("gray", tono)
            sello.goto(a * 40, b * 40)
            sello.stamp()
sello.hideturtle()

letrero = turtle.Turtle()
letrero.hideturtle()
letrero.up()
letrero.goto(0, 325)

def decir(texto):
    letrero.clear()
    letrero.write(texto, align="center", font=("Arial", 15, "bold"))

salidas = [(-280, 80, 270), (280, -80, 90), (-80, -280, 0), (80, 280, 180)]
cuantos = 0
while cuantos not in (2, 3, 4):
    cuantos = v.numinput("TurtLudo", "¿Cuántas personas juegan? (2 a 4)")
cuantos = int(cuantos)
tortugas = []
pasos = [0, 0, 0, 0]

def a_casa(i):
    tortugas[i].goto(salidas[i][0], salidas[i][1])
    tortugas[i].setheading(salidas[i][2])
    pasos[i] = 0

for i in range(cuantos):
    t = turtle.Turtle("turtle")
    t.up()
    t.color(["red", "blue", "gold", "green"][i])
    tortugas.append(t)
    a_casa(i)

actual = 0

def lanzar():
    global actual
    v.onkey(None, "l")   # mientras camina no se puede tirar
    dado = random.randint(1, 6)
    texto = "Dado: " + str(dado) + ". "
    t = tortugas[actual]
    ida = min(dado, 65 - pasos[actual])
    for _ in range(ida):
        t.forward(40)
        pasos[actual] += 1
        if pasos[actual] in (3, 15, 17, 29, 31, 43, 45, 57, 58):
            t.left(90)
        elif pasos[actual] in (9, 23, 37, 51):
            t.right(90)
    for _ in range(dado - ida):
        t.backward(40)
        pasos[actual] -= 1
    if pasos[actual] == 65:
        decir(texto + "¡Gana el jugador " + str(actual + 1) + "!")
        v.exitonclick()
        return
    for i in range(cuantos):
        if i != actual and t.distance(tortugas[i]) < 10:
            a_casa(i)
            texto += "¡Captura! "
    if dado < 6:
        actual = (actual + 1) % cuantos
    decir(texto + "Jugador " + str(actual + 1) + ", presiona L")
    v.onkey(lanzar, "l")

decir("Jugador 1, presiona L para lanzar")
v.onkey(lanzar, "l")
v.listen()
v.mainloop()
