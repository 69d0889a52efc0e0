from turtle import *
from random import randint

def cuadrito(x,y,c):
    up()
    goto(x-20,y+20)
    down()
    fillcolor(c)
    begin_fill()
    forward(40)
    right(90)
    forward(40)
    right(90)
    forward(40)
    right(90)
    forward(40)
    right(90)
    end_fill()

speed(0)
ht()
a=-280
while a<=280:
    cuadrito(a,40,"white")
    cuadrito(a,0,"white")
    cuadrito(a,-40,"white")
    cuadrito(40,a,"white")
    cuadrito(0,a,"white")
    cuadrito(-40,a,"white")
    a=a+40
a=40
while a<280:
    cuadrito(-a,0,"red")
    cuadrito(a,0,"blue")
    cuadrito(0,-a,"yellow")
    cuadrito(0,a,"green")
    a=a+40

def crear(c,x,y,ang):
    f=Turtle()
    f.shape("circle")
    f.color("black",c)
    f.up()
    f.goto(x,y)
    f.seth(ang)
    return f

def caminar(f,pasos,dado):
    while dado>0 and pasos<65:
        f.forward(40)
        pasos=pasos+1
        dado=dado-1
        if pasos==3 or pasos==15 or pasos==17 or pasos==29 or pasos==31 or pasos==43 or pasos==45 or pasos==57 or pasos==58:
            f.left(90)
        if pasos==9 or pasos==23 or pasos==37 or pasos==51:
            f.right(90)
    if dado>0:
        print("Te pasaste por",dado)
        f.backward(40*dado)
        pasos=pasos-dado
    return pasos

def comer(f):
    global c1,c2,c3,c4
    if f!=f1 and f.distance(f1)<5:
        f1.goto(-280,80)
        f1.seth(270)
        c1=0
        print("Jugador 1 a la base")
    if f!=f2 and f.distance(f2)<5:
        f2.goto(280,-80)
        f2.seth(90)
        c2=0
        print("Jugador 2 a la base")
    if cant>=3 and f!=f3 and f.distance(f3)<5:
        f3.goto(-80,-280)
        f3.seth(0)
        c3=0
        print("Jugador 3 a la base")
    if cant==4 and f!=f4 and f.distance(f4)<5:
        f4.goto(80,280)
        f4.seth(180)
        c4=0
        print("Jugador 4 a la base")

def tirar(j):
    while input("Turno jugador "+j+" (l): ")!="l":
        print("letra incorrecta")
    d=randint(1,6)
    print("Dado:",d)
    return d

cant=int(input("Ingrese cantidad de jugadores: "))
while cant<2 or cant>4:
    cant=int(input("Error. Ingrese cantidad de jugadores: "))
f1=crear("red",-280,80,270)
f2=crear("blue",280,-80,90)
if cant>=3:
    f3=crear("yellow",-80,-280,0)
if cant==4:
    f4=crear("green",80,280,180)
c1=0
c2=0
c3=0
c4=0
toca=1
while c1!=65 and c2!=65 and c3!=65 and c4!=65:
    d=tirar(str(toca))
    if toca==1:
        c1=caminar(f1,c1,d)
        comer(f1)
    elif toca==2:
        c2=caminar(f2,c2,d)
        comer(f2)
    elif toca==3:
        c3=caminar(f3,c3,d)
        comer(f3)
    else:
        c4=caminar(f4,c4,d)
        comer(f4)
    if d=="6":
        print("Tiras de nuevo")
    elif toca==cant:
        toca=1
    else:
        toca=toca+1
if c1==65:
    print("El ganador es el jugador 1")
if c2==65:
    print("El ganador es el jugador 2")
if c3==65:
    print("El ganador es el jugador 3")
if c4==65:
    print("El ganador es el jugador 4")
done()
