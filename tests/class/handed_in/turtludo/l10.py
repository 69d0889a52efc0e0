import turtle
from random import *

pantalla=turtle.Screen()
pantalla.setup(700,700)
a=turtle.Turtle()
a.speed(0)
#cruz
def rect(x,y,ancho,alto):
    a.up()
    a.goto(x,y)
    a.down()
    a.setx(x+ancho)
    a.sety(y+alto)
    a.setx(x)
    a.sety(y)
i=-300
while i<300:
    rect(i,-60,40,120)
    rect(-60,i,120,40)
    i+=40
rect(-300,-20,600,40)
rect(-20,-300,40,600)
rect(-310,-310,620,620)
#base y flecha rojo
a.color("black","red")
a.begin_fill()
rect(-260,100,160,160)
a.end_fill()
a.begin_fill()
rect(-280,-6,270,12)
a.end_fill()
#base y flecha azul
a.color("black","blue")
a.begin_fill()
rect(100,-260,160,160)
a.end_fill()
a.begin_fill()
rect(10,-6,270,12)
a.end_fill()
#base y flecha amarillo
a.color("black","yellow")
a.begin_fill()
rect(-260,-260,160,160)
a.end_fill()
a.begin_fill()
rect(-6,-280,12,270)
a.end_fill()
#base y flecha verde
a.color("black","green")
a.begin_fill()
rect(100,100,160,160)
a.end_fill()
a.begin_fill()
rect(-6,10,12,270)
a.end_fill()
a.ht()

def un_paso(p):
    x=round(p.xcor())
    y=round(p.ycor())
    if x==-280 and y>-40:
        p.sety(y-40)
    elif x==280 and y<40:
        p.sety(y+40)
    elif y==-280 and x<40:
        p.setx(x+40)
    elif y==280 and x>-40:
        p.setx(x-40)
    elif x==-40 and y!=40:
        p.sety(y-40)
    elif x==40 and y!=-40:
        p.sety(y+40)
    elif y==-40:
        p.setx(x+40)
    else:
        p.setx(x-40)

def mover(p,faltan,dado,angulo):
    while dado>0 and faltan>0:
        if faltan>7:
            un_paso(p)
        else:
            p.seth(angulo)
            p.fd(40)
        faltan-=1
        dado-=1
    if dado>0:
        p.bk(40*dado)
        faltan=dado
    return faltan

print("Hola! esto es TurtLudo")
cj=int(input("cuantos jugadores son: "))
while cj>4:
    print("solo se puede de 2 a 4 jugadores")
    cj=int(input("cuantos jugadores son: "))
p1=turtle.Turtle()
p1.ht()
p1.up()
p1.shape("turtle")
p1.color("black","red")
p1.goto(-280,80)
faltan1=65
if cj>=1:
    p1.st()
p2=turtle.Turtle()
p2.ht()
p2.up()
p2.shape("turtle")
p2.color("black","blue")
p2.goto(280,-80)
faltan2=65
if cj>=2:
    p2.st()
p3=turtle.Turtle()
p3.ht()
p3.up()
p3.shape("turtle")
p3.color("black","yellow")
p3.goto(-80,-280)
faltan3=65
if cj>=3:
    p3.st()
p4=turtle.Turtle()
p4.ht()
p4.up()
p4.shape("turtle")
p4.color("black","green")
p4.goto(80,280)
faltan4=65
if cj>=4:
    p4.st()
t=1
while faltan1>0 and faltan2>0 and faltan3>0 and faltan4>0:
    r=input("jugador "+str(t)+" aprete l y enter ")
    while r!="l":
        r=input("jugador "+str(t)+" aprete l y enter ")
    dado=randint(1,6)
    print("sacaste un "+str(dado))
    if t==1:
        faltan1=mover(p1,faltan1,dado,0)
        if p1.distance(p2)<1:
            print("jaja el azul parte de cero")
            p2.goto(280,-80)
            faltan2=65
        if p1.distance(p3)<1:
            print("jaja el amarillo parte de cero")
            p3.goto(-80,-280)
            faltan3=65
        if p1.distance(p4)<1:
            print("jaja el verde parte de cero")
            p4.goto(80,280)
            faltan4=65
    if t==2:
        faltan2=mover(p2,faltan2,dado,180)
        if p2.distance(p1)<1:
            print("jaja el rojo parte de cero")
            p1.goto(-280,80)
            faltan1=65
        if p2.distance(p3)<1:
            print("jaja el amarillo parte de cero")
            p3.goto(-80,-280)
            faltan3=65
        if p2.distance(p4)<1:
            print("jaja el verde parte de cero")
            p4.goto(80,280)
            faltan4=65
    if t==3:
        faltan3=mover(p3,faltan3,dado,90)
        if p3.distance(p1)<1:
            print("jaja el rojo parte de cero")
            p1.goto(-280,80)
            faltan1=65
        if p3.distance(p2)<1:
            print("jaja el azul parte de cero")
            p2.goto(280,-80)
            faltan2=65
        if p3.distance(p4)<1:
            print("jaja el verde parte de cero")
            p4.goto(80,280)
            faltan4=65
    if t==4:
        faltan4=mover(p4,faltan4,dado,270)
        if p4.distance(p1)<1:
            print("jaja el rojo parte de cero")
            p1.goto(-280,80)
            faltan1=65
        if p4.distance(p2)<1:
            print("jaja el azul parte de cero")
            p2.goto(280,-80)
            faltan2=65
        if p4.distance(p3)<1:
            print("jaja el amarillo parte de cero")
            p3.goto(-80,-280)
            faltan3=65
    if dado==6:
        print("tira de nuevo")
    else:
        t+=1
    if t>cj:
        t=1
if faltan1==0:
    print("gano el jugador 1 :D")
if faltan2==0:
    print("gano el jugador 2 :D")
if faltan3==0:
    print("gano el jugador 3 :D")
if faltan4==0:
    print("gano el jugador 4 :D")
turtle.done()
