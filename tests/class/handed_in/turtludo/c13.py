import turtle
import random
#tablero
b=turtle.Turtle()
b.speed(0)
b.penup()
b.shape("square")
b.shapesize(2,2)
b.fillcolor("white")
i=-7
while i<=7:
    for k in (-40,0,40):
        b.goto(i*40,k);b.stamp()
        b.goto(k,i*40);b.stamp()
    i+=1
b.shape("classic")
for c,a in (("red",0),("yellow",90),("blue",180),("green",270)):
    b.color(c);b.home();b.seth(a);b.stamp()
    b.width(10);b.pendown();b.bk(240);b.penup()
b.hideturtle()
#fichas
ix=[0,-280,280,-80,80]
iy=[0,80,-80,-280,280]
ih=[0,270,90,0,180]
col=["","red","blue","yellow","green"]
tor=[None]
m=[0,0,0,0,0]
def inicio(j):
    tor[j].goto(ix[j],iy[j])
    tor[j].seth(ih[j])
    m[j]=0
def uno(j):
    tor[j].fd(40)
    m[j]+=1
    if m[j]==56 or m[j]==57:
        tor[j].lt(90)
    elif m[j]<56 and m[j]>1:
        if m[j]%14==3 or m[j]%14==1:
            tor[j].lt(90)
        if m[j]%14==9:
            tor[j].rt(90)
nj=int(input("nro de jugadores?: "))
while nj<=1 or nj>=5:
    print("no se puede")
    nj=int(input("nro de jugadores?: "))
for j in range(1,nj+1):
    tor.append(turtle.Turtle("turtle"))
    tor[j].penup()
    tor[j].fillcolor(col[j])
    inicio(j)
#juego
turno=1
listo=0
while listo==0:
    print("le toca al jugador",turno)
    if input()=="l":
        d=random.randint(1,6)
        print("dado:",d)
        atras=0
        for s in range(d):
            if m[turno]==63:
                atras=1
            if atras==1:
                tor[turno].bk(40)
                m[turno]-=1
            else:
                uno(turno)
        for j in range(1,nj+1):
            if j!=turno and tor[j].distance(tor[turno])<10:
                inicio(j)
        if m[turno]==63:
            listo=1
        if d!=6:
            turno+=1
            if turno>nj:
                turno=1
    else:
        print("para lanzar es con l")
print("el jugador",turno,"es el ganador")
