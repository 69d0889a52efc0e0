import turtle
import random

def girar(lista):
    nueva = []
    for p in lista:
        nueva.append((-p[1], p[0]))
    return nueva

tramo = [(-280, 40), (-280, 0), (-280, -40), (-240, -40), (-200, -40), (-160, -40), (-120, -40),
         (-80, -40), (-40, -40), (-40, -80), (-40, -120), (-40, -160), (-40, -200), (-40, -240)]
R = [(-280, 80)]
for i in range(4):
    R = R + tramo
    tramo = girar(tramo)
R = R + [(-240, 0), (-200, 0), (-160, 0), (-120, 0), (-80, 0), (-40, 0), (0, 0)]
AM = girar(R)
AZ = girar(AM)
V = girar(AZ)
todos = [R, AZ, AM, V]
pinta = ["red", "blue", "yellow", "green"]

mesa = turtle.Turtle()
mesa.speed(10)
mesa.penup()
mesa.hideturtle()
def marco(p, c):
    mesa.goto(p[0] - 20, p[1] - 20)
    mesa.pendown()
    mesa.fillcolor(c)
    mesa.begin_fill()
    for ox, oy in [(-20, 20), (20, 20), (20, -20), (-20, -20)]:
        mesa.goto(p[0] + ox, p[1] + oy)
    mesa.end_fill()
    mesa.penup()
for i in range(4):
    for p in todos[i][1:15]:
        marco(p, "white")
    for p in todos[i][57:63]:
        marco(p, pinta[i])

ok = 0
while ok == 0:
    js = int(input("Ingresa los jugadores que habra: "))
    if js >= 2 and js <= 4:
        ok = 1
    else:
        print("Cantidad incorrecta")
mono = []
cas = []
for i in range(js):
    cas.append(0)
    mono.append(turtle.Turtle())
    mono[i].shape("turtle")
    mono[i].color("black", pinta[i])
    mono[i].penup()
    mono[i].goto(todos[i][0])

t = 0
fin = 0
while fin == 0:
    print("~~~~~~~~ jugador", t + 1, "~~~~~~~~")
    l = input("l: ")
    if l == "l" or l == "L":
        dado = random.randint(1, 6)
        print("avanzas", dado)
        mov = 1
        for c in range(dado):
            if cas[t] == 63:
                mov = -1
            cas[t] = cas[t] + mov
            mono[t].goto(todos[t][cas[t]])
        for e in range(t):
            if todos[e][cas[e]] == todos[t][cas[t]]:
                print("mandaste al jugador", e + 1, "a la partida")
                cas[e] = 0
                mono[e].goto(todos[e][0])
        if cas[t] == 63:
            fin = 1
            print("El jugador", t + 1, "es el ganador del TurtLudo")
        if dado != 6:
            t = t + 1
        if t == js:
            t = 0
