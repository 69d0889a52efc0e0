import turtle
import random
import math

def girado(x, y, grados):
    a = math.radians(grados)
    return (round(x * math.cos(a) - y * math.sin(a)), round(x * math.sin(a) + y * math.cos(a)))

def coordenada(jug, cas):
    if cas == 0:
        return girado(-280, 80, GRADOS[jug])
    if cas >= 57:
        return girado((cas - 63) * 40, 0, GRADOS[jug])
    extra = 90 * ((cas - 1) // 14)
    resto = (cas - 1) % 14
    x = max(-280, min(-40, -280 + 40 * (resto - 2)))
    y = 40 - 40 * min(resto, 2) - 40 * max(0, resto - 8)
    return girado(x, y, GRADOS[jug] + extra)

def dibujar_tablero():
    turtle.tracer(0)
    turtle.penup()
    turtle.hideturtle()
    for jug in range(4):
        for cas in list(range(15)) + list(range(57, 64)):
            turtle.goto(coordenada(jug, cas))
            turtle.dot(40, "black")
            turtle.dot(37, "white" if 0 < cas < 15 else PASTEL[jug])
    turtle.tracer(1)

def deslizar(jug, hasta):
    while casilla[jug] < hasta:
        casilla[jug] = casilla[jug] + 1
        ficha[jug].goto(coordenada(jug, casilla[jug]))
    while casilla[jug] > hasta:
        casilla[jug] = casilla[jug] - 1
        ficha[jug].goto(coordenada(jug, casilla[jug]))

GRADOS = [0, 180, 90, 270]
PASTEL = ["pink", "light blue", "light yellow", "light green"]
FUERTE = ["red", "blue", "yellow", "green"]
dibujar_tablero()
print("Hola! Bienvenidos a nuestro TurtLudo :D")
amigos = int(input("Cuantos amigos van a jugar? "))
while amigos <= 1 or amigos >= 5:
    amigos = int(input("Pucha, solo de 2 a 4 :( Cuantos? "))
casilla = [0] * amigos
ficha = [turtle.Turtle() for i in range(amigos)]
for i in range(amigos):
    ficha[i].shape("turtle")
    ficha[i].penup()
    ficha[i].color("black", FUERTE[i])
    ficha[i].goto(coordenada(i, 0))

jug = 0
while casilla[jug] != 63:
    letra = input("Amigo " + str(jug + 1) + ", aprieta l y enter :) ")
    if letra != "l":
        continue
    dado = random.randint(1, 6)
    print("Te toco un", dado)
    if casilla[jug] + dado <= 63:
        deslizar(jug, casilla[jug] + dado)
    else:
        print("Uy te pasaste, para atras")
        deslizar(jug, 63)
        deslizar(jug, 63 - dado)
    for i in range(amigos):
        if i != jug and coordenada(i, casilla[i]) == coordenada(jug, casilla[jug]):
            print("Lo siento amigo", i + 1, "te comieron")
            casilla[i] = 0
            ficha[i].goto(coordenada(i, 0))
    if dado != 6 and casilla[jug] != 63:
        jug = (jug + 1) % amigos
print("Bravo!!! Gano el jugador", jug + 1)
turtle.done()
