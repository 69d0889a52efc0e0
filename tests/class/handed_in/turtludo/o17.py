import turtle as tu
import random as ra

tu.setup(800,800)
b=tu.Turtle()
b.speed(0)
b.ht()
#tablero con cuadros de 50
def fila(x,y,dx,dy,cuantos,color):
    while cuantos>0:
        b.pu()
        b.setpos(x-25,y-25)
        b.pd()
        b.fillcolor(color)
        b.begin_fill()
        b.setx(x+25)
        b.sety(y+25)
        b.setx(x-25)
        b.sety(y-25)
        b.end_fill()
        x+=dx
        y+=dy
        cuantos-=1
fila(-350,50,50,0,15,'white')
fila(-350,0,50,0,15,'white')
fila(-350,-50,50,0,15,'white')
fila(50,-350,0,50,15,'white')
fila(0,-350,0,50,15,'white')
fila(-50,-350,0,50,15,'white')
fila(-300,0,50,0,6,'red')
fila(300,0,-50,0,6,'blue')
fila(0,-300,0,50,6,'yellow')
fila(0,300,0,-50,6,'green')

def inicio(n):
    P[n]=0
    if n==0:
        F[0].setpos(-350,100)
        F[0].seth(-90)
    if n==1:
        F[1].setpos(350,-100)
        F[1].seth(90)
    if n==2:
        F[2].setpos(-100,-350)
        F[2].seth(0)
    if n==3:
        F[3].setpos(100,350)
        F[3].seth(180)

def unpaso(n):
    F[n].fd(50)
    P[n]+=1
    if P[n]==58:
        F[n].lt(90)
    elif P[n]<58:
        if P[n]%14==3:
            F[n].lt(90)
        elif P[n]%14==9:
            F[n].rt(90)
        elif P[n]%14==1 and P[n]!=1:
            F[n].lt(90)

N=0
while N==0:
    resp=input('de a cuantos juegan? ')
    if resp=='2':
        N=2
    if resp=='3':
        N=3
    if resp=='4':
        N=4
F=[]
P=[0,0,0,0]
nombres=[]
for n in range(N):
    nombres.append(input('apodo del jugador '+str(n+1)+': '))
    F.append(tu.Turtle())
    F[n].shape('turtle')
    F[n].shapesize(1.5)
    F[n].color('black',['red','blue','yellow','green'][n])
    F[n].pu()
    inicio(n)

n=0
while 1:
    while input(nombres[n]+' (jugador '+str(n+1)+') pon l ')!='l':
        print('??')
    dado=ra.randrange(1,6)
    print('dado ->',dado)
    quedan=dado
    while quedan>0 and P[n]<65:
        unpaso(n)
        quedan-=1
    while quedan>0:
        F[n].bk(50)
        P[n]-=1
        quedan-=1
    for m in range(N):
        if m!=n and F[m].distance(F[n])<10:
            print('chao',nombres[m])
            inicio(m)
    if P[n]==65:
        print('Gana el jugador',n+1,nombres[n])
        break
    if dado==6:
        print('repites')
    else:
        n+=1
        if n==N:
            n=0
