from turtle import *
from random import randint

speed(0)
def reja(x, y, ancho, alto):
    i = 0
    while i <= ancho:
        pu(); goto(x+40*i, y); pd(); goto(x+40*i, y+40*alto)
        i = i+1
    i = 0
    while i <= alto:
        pu(); goto(x, y+40*i); pd(); goto(x+40*ancho, y+40*i)
        i = i+1
def flecha(c, a):
    pu(); home(); color(c); width(8); seth(a); pd(); fd(240)
reja(-300, -60, 15, 3)
reja(-60, -300, 3, 15)
flecha("red", 180)
flecha("blue", 0)
flecha("gold", 270)
flecha("green", 90)
ht()

# S sur, E este, N norte, O oeste
vuelta = "SSS"+"E"*6+"S"*6+"EE"+"N"*6+"E"*6+"NN"+"O"*6+"N"*6+"OO"+"S"*6+"O"*5+"S"+"E"*6
angulo = {"E": 0, "N": 90, "O": 180, "S": 270}
giro = [0, 180, 90, 270]
casa = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
nombre = ["ROJO", "AZUL", "AMARILLO", "VERDE"]

print("~~~~~~~~ T U R T L U D O ~~~~~~~~")
n = 0
while n < 2 or n > 4:
    n = int(input("N de jugadores (2-4) >> "))
T = []
for i in range(n):
    T.append(Turtle())
    T[i].shape("circle")
    T[i].color(["red", "blue", "yellow", "green"][i])
    T[i].pu()
    T[i].goto(casa[i])
lleva = [0]*n

def jugar(i):
    while input("Le toca al " + nombre[i] + " (l) >> ").lower() != "l":
        pass
    dado = randint(1, 6)
    print("   [", dado, "]")
    quedan = dado
    while quedan > 0 and lleva[i] < 63:
        T[i].seth(angulo[vuelta[lleva[i]]] + giro[i])
        T[i].fd(40)
        lleva[i] += 1
        quedan -= 1
    while quedan > 0:
        T[i].bk(40)
        lleva[i] -= 1
        quedan -= 1
    for k in range(n):
        if k != i and T[k].distance(T[i]) < 5:
            print("   chao", nombre[k], "!!")
            T[k].goto(casa[k])
            lleva[k] = 0

fin = False
while not fin:
    for i in range(n):
        dado = jugar(i)
        if lleva[i] == 63:
            print("Felicitaciones jugador", i+1, "ganaste")
            fin = True
            break
        while dado == 6 and lleva[i] != 63:
            print("   tiras de nuevo")
            dado = jugar(i)
done()
