from turtle import *
from random import randint

speed(0)
title("TURTLUDO")

def fila(x,y,cuantos,col):
    i=0
    while i<cuantos:
        up()
        goto(x+40*i,y)
        down()
        color("black",col)
        begin_fill()
        goto(x+40*i+40,y)
        goto(x+40*i+40,y+40)
        goto(x+40*i,y+40)
        goto(x+40*i,y)
        end_fill()
        i=i+1

y=-300
while y<300:
    fila(-60,y,3,"white")
    if y>-300 and y<-20:
        fila(-20,y,1,"yellow")
    if y>-20 and y<260:
        fila(-20,y,1,"green")
    y=y+40
fila(-300,20,15,"white")
fila(-300,-60,15,"white")
fila(-300,-20,1,"white")
fila(260,-20,1,"white")
fila(-260,-20,6,"red")
fila(20,-20,6,"blue")
fila(-20,20,1,"green")
fila(-20,-60,1,"yellow")
ht()

jug=0
while jug!=2 and jug!=3 and jug!=4:
    jug=int(input("cuantos van a jugar (2-4)? "))

f1=Turtle()
f1.up()
f1.shape("circle")
f1.color("black","red")
f1.goto(-280,80)
f1.seth(270)
f2=Turtle()
f2.up()
f2.shape("circle")
f2.color("black","blue")
f2.goto(280,-80)
f2.seth(90)
f3=Turtle()
f3.up()
f3.shape("circle")
f3.color("black","yellow")
f3.goto(-80,-280)
f3.seth(0)
f4=Turtle()
f4.up()
f4.shape("circle")
f4.color("black","green")
f4.goto(80,280)
f4.seth(180)
if jug<4:
    f4.ht()
if jug<3:
    f3.ht()
c1=0
c2=0
c3=0
c4=0

def caminar(f,c,d):
    while d>0 and c<65:
        f.fd(40)
        c=c+1
        if c==3 or c==15 or c==17 or c==29 or c==31 or c==43 or c==45 or c==57 or c==58:
            f.lt(90)
        if c==9 or c==23 or c==37 or c==51:
            f.rt(90)
        d=d-1
    return c

def choque(f):
    global c1,c2,c3,c4
    if f!=f1 and f.distance(f1)<5:
        print("el jugador 1 parte de nuevo")
        f1.goto(-280,80)
        f1.seth(270)
        c1=0
    if f!=f2 and f.distance(f2)<5:
        print("el jugador 2 parte de nuevo")
        f2.goto(280,-80)
        f2.seth(90)
        c2=0
    if f!=f3 and f.distance(f3)<5:
        print("el jugador 3 parte de nuevo")
        f3.goto(-80,-280)
        f3.seth(0)
        c3=0
    if f!=f4 and f.distance(f4)<5:
        print("el jugador 4 parte de nuevo")
        f4.goto(80,280)
        f4.seth(180)
        c4=0

def tirar(quien):
    while input("le toca al jugador "+quien+", aprete l: ")!="l":
        print("esa no")
    d=randint(1,6)
    print("dado:",d)
    return d

fin=False
while fin==False:
    d=6
    while d==6 and fin==False:
        d=tirar("1")
        c1=caminar(f1,c1,d)
        choque(f1)
        if c1>=65:
            print("GANA EL JUGADOR 1")
            fin=True
    d=6
    while d==6 and fin==False:
        d=tirar("2")
        c2=caminar(f2,c2,d)
        choque(f2)
        if c2>=65:
            print("GANA EL JUGADOR 2")
            fin=True
    d=6
    while d==6 and fin==False and jug>2:
        d=tirar("3")
        c3=caminar(f3,c3,d)
        choque(f3)
        if c3>=65:
            print("GANA EL JUGADOR 3")
            fin=True
    d=6
    while d==6 and fin==False and jug>3:
        d=tirar("4")
        c4=caminar(f4,c4,d)
        choque(f4)
        if c4>=65:
            print("GANA EL JUGADOR 4")
            fin=True
exitonclick()
