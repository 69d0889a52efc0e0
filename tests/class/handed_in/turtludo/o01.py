# tarea 1 progra
import turtle
import random

turtle.setup(700,700)
t=turtle.Turtle()
t.speed(0)
t.hideturtle()
turtle.tracer(0)
y=280
while y>=-280:
    x=-280
    while x<=280:
        if (x>=-40 and x<=40) or (y>=-40 and y<=40):
            c="white"
            if y==0 and x<0 and x>-280:
                c="red"
            if y==0 and x>0 and x<280:
                c="blue"
            if x==0 and y<0 and y>-280:
                c="yellow"
            if x==0 and y>0 and y<280:
                c="green"
            t.penup()
            t.goto(x-20,y-20)
            t.pendown()
            t.fillcolor(c)
            t.begin_fill()
            t.goto(x+20,y-20)
            t.goto(x+20,y+20)
            t.goto(x-20,y+20)
            t.goto(x-20,y-20)
            t.end_fill()
        x=x+40
    y=y-40
turtle.tracer(1)

def equis(p):
    if p<=3: return -280
    if p<=9: return -280+(p-3)*40
    if p<=15: return -40
    if p<=17: return -40+(p-15)*40
    if p<=23: return 40
    if p<=29: return 40+(p-23)*40
    if p<=31: return 280
    if p<=37: return 280-(p-31)*40
    if p<=43: return 40
    if p<=45: return 40-(p-43)*40
    if p<=51: return -40
    if p<=57: return -40-(p-51)*40
    return -280+(p-58)*40

def igriega(p):
    if p<=3: return 80-p*40
    if p<=9: return -40
    if p<=15: return -40-(p-9)*40
    if p<=17: return -280
    if p<=23: return -280+(p-17)*40
    if p<=29: return -40
    if p<=31: return -40+(p-29)*40
    if p<=37: return 40
    if p<=43: return 40+(p-37)*40
    if p<=45: return 280
    if p<=51: return 280-(p-45)*40
    if p<=57: return 40
    return 0

n=input("Cuantos van a jugar? ")
while n!="2" and n!="3" and n!="4":
    n=input("No se puede, pon 2 3 o 4: ")
n=int(n)

rojo=turtle.Turtle()
rojo.shape("turtle")
rojo.color("black","red")
rojo.penup()
rojo.goto(-280,80)
azul=turtle.Turtle()
azul.shape("turtle")
azul.color("black","blue")
azul.penup()
azul.goto(280,-80)
amarillo=turtle.Turtle()
amarillo.shape("turtle")
amarillo.color("black","yellow")
amarillo.penup()
amarillo.goto(-80,-280)
verde=turtle.Turtle()
verde.shape("turtle")
verde.color("black","green")
verde.penup()
verde.goto(80,280)
if n<4:
    verde.hideturtle()
if n<3:
    amarillo.hideturtle()

p1=0
p2=0
p3=0
p4=0
turno=1
gano=0
while gano==0:
    letra=input("Jugador "+str(turno)+" escribe l: ")
    while letra!="l":
        letra=input("tiene que ser la l: ")
    dado=random.randint(1,6)
    print("te salio",dado)
    if turno==1:
        i=0
        while i<dado:
            p1=p1+1
            q=65-abs(65-p1)
            rojo.goto(equis(q),igriega(q))
            i=i+1
        p1=q
        if p1==65:
            gano=1
        donde=rojo.pos()
    if turno==2:
        i=0
        while i<dado:
            p2=p2+1
            q=65-abs(65-p2)
            azul.goto(-equis(q),-igriega(q))
            i=i+1
        p2=q
        if p2==65:
            gano=2
        donde=azul.pos()
    if turno==3:
        i=0
        while i<dado:
            p3=p3+1
            q=65-abs(65-p3)
            amarillo.goto(-igriega(q),equis(q))
            i=i+1
        p3=q
        if p3==65:
            gano=3
        donde=amarillo.pos()
    if turno==4:
        i=0
        while i<dado:
            p4=p4+1
            q=65-abs(65-p4)
            verde.goto(igriega(q),-equis(q))
            i=i+1
        p4=q
        if p4==65:
            gano=4
        donde=verde.pos()
    if turno!=1 and rojo.pos()==donde:
        print("se comieron al rojo")
        p1=0
        rojo.goto(-280,80)
    if turno!=2 and azul.pos()==donde:
        print("se comieron al azul")
        p2=0
        azul.goto(280,-80)
    if turno!=3 and amarillo.pos()==donde:
        print("se comieron al amarillo")
        p3=0
        amarillo.goto(-80,-280)
    if turno!=4 and verde.pos()==donde:
        print("se comieron al verde")
        p4=0
        verde.goto(80,280)
    if dado!=6:
        turno=turno+1
        if turno>n:
            turno=1
print("GANO EL JUGADOR",gano)
