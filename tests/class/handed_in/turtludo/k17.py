# Turtludo version final
from turtle import *
from random import *

setup(700, 700)
delay(0)
speed(0)
hideturtle()

def bloque(x, y, lado, c):
    penup()
    goto(x - lado/2, y + lado/2)
    pendown()
    color("black", c)
    begin_fill()
    forward(lado); right(90); forward(lado); right(90)
    forward(lado); right(90); forward(lado); right(90)
    end_fill()

borde = []
for y in range(40,-40,-40):
    borde.append((-280,y))
for x in range(-280,-40,40):
    borde.append((x,-40))
for y in range(-40,-280,-40):
    borde.append((-40,y))
for x in range(-40,40,40):
    borde.append((x,-280))
for y in range(-280,-40,40):
    borde.append((40,y))
for x in range(40,280,40):
    borde.append((x,-40))
for y in range(-40,40,40):
    borde.append((280,y))
for x in range(280,40,-40):
    borde.append((x,40))
for y in range(40,280,40):
    borde.append((40,y))
for x in range(40,-40,-40):
    borde.append((x,280))
for y in range(280,40,-40):
    borde.append((-40,y))
for x in range(-40,-280,-40):
    borde.append((x,40))
for b in borde:
    bloque(b[0], b[1], 40, "white")

bloque(-180,180, 140, "red")
flechaR = [(-240,0), (-200,0), (-160,0), (-120,0), (-80,0), (-40,0)]
for b in flechaR:
    bloque(b[0], b[1], 40, "red")
rutaR = [(-280,80)] + (borde + borde)[0:0+58] + flechaR + [(0,0)]
posR = 0
fR = Turtle()
fR.penup()
fR.shape("turtle")
fR.color("black", "red")
fR.goto(rutaR[0])

bloque(180,-180, 140, "blue")
flechaZ = [(240,0), (200,0), (160,0), (120,0), (80,0), (40,0)]
for b in flechaZ:
    bloque(b[0], b[1], 40, "blue")
rutaZ = [(280,-80)] + (borde + borde)[28:28+58] + flechaZ + [(0,0)]
posZ = 0
fZ = Turtle()
fZ.penup()
fZ.shape("turtle")
fZ.color("black", "blue")
fZ.goto(rutaZ[0])

bloque(-180,-180, 140, "yellow")
flechaA = [(0,-240), (0,-200), (0,-160), (0,-120), (0,-80), (0,-40)]
for b in flechaA:
    bloque(b[0], b[1], 40, "yellow")
rutaA = [(-80,-280)] + (borde + borde)[14:14+58] + flechaA + [(0,0)]
posA = 0
fA = Turtle()
fA.penup()
fA.shape("turtle")
fA.color("black", "yellow")
fA.goto(rutaA[0])

bloque(180,180, 140, "green")
flechaV = [(0,240), (0,200), (0,160), (0,120), (0,80), (0,40)]
for b in flechaV:
    bloque(b[0], b[1], 40, "green")
rutaV = [(80,280)] + (borde + borde)[42:42+58] + flechaV + [(0,0)]
posV = 0
fV = Turtle()
fV.penup()
fV.shape("turtle")
fV.color("black", "green")
fV.goto(rutaV[0])

print("REGLAS: el 6 repite, si te pisan vuelves y hay que llegar justo")
while True:
    q = int(input("¿Cuántos jugadores hay?: "))
    if q == 2 or q == 3 or q == 4:
        break
    print("Número inválido")

campeon = 0
ronda = 1
while campeon == 0:
    print("##### Ronda", ronda, "#####")
    while q >= 1:
        while input("Jugador 1, lanza (l): ") != "l":
            print("Tecla equivocada")
        num = randint(1, 6)
        print("Te salió un", num)
        atras = False
        for s in range(num):
            if posR == 65:
                atras = True
            if atras:
                posR = posR - 1
            else:
                posR = posR + 1
            fR.goto(rutaR[posR])
        if posR == 65:
            campeon = 1
            break
        if rutaR[posR] == rutaZ[posZ]:
            posZ = 0
            fZ.goto(rutaZ[0])
        if rutaR[posR] == rutaA[posA]:
            posA = 0
            fA.goto(rutaA[0])
        if rutaR[posR] == rutaV[posV]:
            posV = 0
            fV.goto(rutaV[0])
        if num < 6:
            break
    while q >= 2:
        while input("Jugador 2, lanza (l): ") != "l":
            print("Tecla equivocada")
        num = randint(1, 6)
        print("Te salió un", num)
        atras = False
        for s in range(num):
            if posZ == 65:
                atras = True
            if atras:
                posZ = posZ - 1
            else:
                posZ = posZ + 1
            fZ.goto(rutaZ[posZ])
        if posZ == 65:
            campeon = 2
            break
        if rutaZ[posZ] == rutaR[posR]:
            posR = 0
            fR.goto(rutaR[0])
        if rutaZ[posZ] == rutaA[posA]:
            posA = 0
            fA.goto(rutaA[0])
        if rutaZ[posZ] == rutaV[posV]:
            posV = 0
            fV.goto(rutaV[0])
        if num < 6:
            break
    while q >= 3:
        while input("Jugador 3, lanza (l): ") != "l":
            print("Tecla equivocada")
        num = randint(1, 6)
        print("Te salió un", num)
        atras = False
        for s in range(num):
            if posA == 65:
                atras = True
            if atras:
                posA = posA - 1
            else:
                posA = posA + 1
            fA.goto(rutaA[posA])
        if posA == 65:
            campeon = 3
            break
        if rutaA[posA] == rutaR[posR]:
            posR = 0
            fR.goto(rutaR[0])
        if rutaA[posA] == rutaZ[posZ]:
            posZ = 0
            fZ.goto(rutaZ[0])
        if rutaA[posA] == rutaV[posV]:
            posV = 0
            fV.goto(rutaV[0])
        if num < 6:
            break
    while q >= 4:
        while input("Jugador 4, lanza (l): ") != "l":
            print("Tecla equivocada")
        num = randint(1, 6)
        print("Te salió un", num)
        atras = False
        for s in range(num):
            if posV == 65:
                atras = True
            if atras:
                posV = posV - 1
            else:
                posV = posV + 1
            fV.goto(rutaV[posV])
        if posV == 65:
            campeon = 4
            break
        if rutaV[posV] == rutaR[posR]:
            posR = 0
            fR.goto(rutaR[0])
        if rutaV[posV] == rutaZ[posZ]:
            posZ = 0
            fZ.goto(rutaZ[0])
        if rutaV[posV] == rutaA[posA]:
            posA = 0
            fA.goto(rutaA[0])
        if num < 6:
            break
    ronda = ronda + 1
print("El jugador", campeon, "ganó el juego, felicitaciones")
done()
