#Tarea 1 progra
import turtle
from random import randint
t=turtle.Pen()
t.speed(10)
t.width(2)
def fila(color):
    c=0
    while c<6:
        t.color("black",color)
        t.begin_fill()
        t.fd(40);t.rt(90);t.fd(40);t.rt(90);t.fd(40);t.rt(90);t.fd(40);t.rt(90)
        t.end_fill()
        t.fd(40)
        c=c+1
#brazo izquierdo
t.up()
t.goto(-300,60)
t.seth(0)
t.down()
t.rt(90)
t.fd(120)
t.bk(120)
t.lt(90)
fila("white")
t.up()
t.goto(-260,20)
t.down()
fila("red")
t.up()
t.goto(-300,-20)
t.down()
fila("white")
#brazo derecho
t.up()
t.goto(300,-60)
t.seth(180)
t.down()
t.rt(90)
t.fd(120)
t.bk(120)
t.lt(90)
fila("white")
t.up()
t.goto(260,-20)
t.down()
fila("blue")
t.up()
t.goto(300,20)
t.down()
fila("white")
#brazo abajo
t.up()
t.goto(-60,-300)
t.seth(90)
t.down()
t.rt(90)
t.fd(120)
t.bk(120)
t.lt(90)
fila("white")
t.up()
t.goto(-20,-260)
t.down()
fila("yellow")
t.up()
t.goto(20,-300)
t.down()
fila("white")
#brazo arriba
t.up()
t.goto(60,300)
t.seth(270)
t.down()
t.rt(90)
t.fd(120)
t.bk(120)
t.lt(90)
fila("white")
t.up()
t.goto(20,260)
t.down()
fila("green")
t.up()
t.goto(-20,300)
t.down()
fila("white")
t.ht()

X=[-280,-280,-280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,-40,
   -40,0,40,40,40,40,40,40,40,80,120,160,200,240,
   280,280,280,240,200,160,120,80,40,40,40,40,40,40,
   40,0,-40,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240]
Y=X[42:]+X[:42]

print("*********************")
print("*     TURTLUDO      *")
print("*********************")
while True:
    nj=input("Jugadores: ")
    if nj=="2":
        nj=2
        break
    elif nj=="3":
        nj=3
        break
    elif nj=="4":
        nj=4
        break
    else:
        print("minimo 2 y maximo 4")
F=[0,0,0,0,0]
P=[0,0,0,0,0]
if nj>=1:
    F[1]=turtle.Pen()
    F[1].shape("turtle")
    F[1].color("black","red")
    F[1].up()
    F[1].goto(-280,80)
if nj>=2:
    F[2]=turtle.Pen()
    F[2].shape("turtle")
    F[2].color("black","blue")
    F[2].up()
    F[2].goto(280,-80)
if nj>=3:
    F[3]=turtle.Pen()
    F[3].shape("turtle")
    F[3].color("black","yellow")
    F[3].up()
    F[3].goto(-80,-280)
if nj>=4:
    F[4]=turtle.Pen()
    F[4].shape("turtle")
    F[4].color("black","green")
    F[4].up()
    F[4].goto(80,280)

def ubicar(j,p):
    if j==1:
        if p==0:
            F[1].goto(-280,80)
        elif p<59:
            F[1].goto(X[(p-1)%56],Y[(p-1)%56])
        else:
            F[1].goto(-40*(65-p),0)
    if j==2:
        if p==0:
            F[2].goto(280,-80)
        elif p<59:
            F[2].goto(X[(p+27)%56],Y[(p+27)%56])
        else:
            F[2].goto(40*(65-p),0)
    if j==3:
        if p==0:
            F[3].goto(-80,-280)
        elif p<59:
            F[3].goto(X[(p+13)%56],Y[(p+13)%56])
        else:
            F[3].goto(0,-40*(65-p))
    if j==4:
        if p==0:
            F[4].goto(80,280)
        elif p<59:
            F[4].goto(X[(p+41)%56],Y[(p+41)%56])
        else:
            F[4].goto(0,40*(65-p))

j=1
while True:
    print("")
    print("TURNO JUGADOR",j)
    r=input("Presione l y enter ")
    while r!="l" and r!="L":
        r=input("Presione l y enter ")
    dado=randint(1,6)
    print("El dado cayo en",dado)
    sobra=0
    if P[j]+dado>65:
        sobra=P[j]+dado-65
    a=0
    while a<dado-sobra:
        P[j]=P[j]+1
        ubicar(j,P[j])
        a=a+1
    while sobra>0:
        P[j]=P[j]-1
        ubicar(j,P[j])
        sobra=sobra-1
    if P[j]==65:
        print("FELICIDADES JUGADOR",j,"HAS GANADO")
        break
    mia=F[j]
    if nj>=1 and j!=1 and mia.position()==F[1].position():
        j=1
        P[j]=0
        ubicar(j,0)
        print("Se comieron al jugador",j)
    elif nj>=2 and j!=2 and mia.position()==F[2].position():
        j=2
        P[j]=0
        ubicar(j,0)
        print("Se comieron al jugador",j)
    elif nj>=3 and j!=3 and mia.position()==F[3].position():
        j=3
        P[j]=0
        ubicar(j,0)
        print("Se comieron al jugador",j)
    elif nj>=4 and j!=4 and mia.position()==F[4].position():
        j=4
        P[j]=0
        ubicar(j,0)
        print("Se comieron al jugador",j)
    if dado==6:
        print("6! se repite")
    else:
        j=j+1
        if j>nj:
            j=1
turtle.done()
