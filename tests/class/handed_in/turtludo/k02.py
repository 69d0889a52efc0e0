from turtle import *
from random import randrange

title("TURTLUDO!!!")
speed(0)

def ir(x,y):
    pu()
    goto(x,y)
    pd()

#lineas largas
ir(-300,-60)
goto(300,-60)
ir(-60,-300)
goto(-60,300)
ir(-300,-20)
goto(300,-20)
ir(-20,-300)
goto(-20,300)
ir(-300,20)
goto(300,20)
ir(20,-300)
goto(20,300)
ir(-300,60)
goto(300,60)
ir(60,-300)
goto(60,300)
#lineas cortas
ir(100,-60)
goto(100,60)
ir(-100,-60)
goto(-100,60)
ir(-60,100)
goto(60,100)
ir(-60,-100)
goto(60,-100)
ir(140,-60)
goto(140,60)
ir(-140,-60)
goto(-140,60)
ir(-60,140)
goto(60,140)
ir(-60,-140)
goto(60,-140)
ir(180,-60)
goto(180,60)
ir(-180,-60)
goto(-180,60)
ir(-60,180)
goto(60,180)
ir(-60,-180)
goto(60,-180)
ir(220,-60)
goto(220,60)
ir(-220,-60)
goto(-220,60)
ir(-60,220)
goto(60,220)
ir(-60,-220)
goto(60,-220)
ir(260,-60)
goto(260,60)
ir(-260,-60)
goto(-260,60)
ir(-60,260)
goto(60,260)
ir(-60,-260)
goto(60,-260)
ir(300,-60)
goto(300,60)
ir(-300,-60)
goto(-300,60)
ir(-60,300)
goto(60,300)
ir(-60,-300)
goto(60,-300)
#flechas
pensize(10)
pencolor("red")
ir(-260,0)
goto(0,0)
pencolor("blue")
ir(260,0)
goto(0,0)
pencolor("yellow")
ir(0,-260)
goto(0,0)
pencolor("green")
ir(0,260)
goto(0,0)
ht()

def equis(n):
    if n<=3: return -280
    if n<=9: return -280+(n-3)*40
    if n<=15: return -40
    if n<=17: return -40+(n-15)*40
    if n<=23: return 40
    if n<=29: return 40+(n-23)*40
    if n<=31: return 280
    if n<=37: return 280-(n-31)*40
    if n<=43: return 40
    if n<=45: return 40-(n-43)*40
    if n<=51: return -40
    if n<=57: return -40-(n-51)*40
    return -280+(n-58)*40

def ygriega(n):
    if n<=3: return 80-n*40
    if n<=9: return -40
    if n<=15: return -40-(n-9)*40
    if n<=17: return -280
    if n<=23: return -280+(n-17)*40
    if n<=29: return -40
    if n<=31: return -40+(n-29)*40
    if n<=37: return 40
    if n<=43: return 40+(n-37)*40
    if n<=45: return 280
    if n<=51: return 280-(n-45)*40
    if n<=57: return 40
    return 0

t1=Turtle("circle")
t1.color("red")
t1.pu()
n1=0
def poner1(n):
    t1.goto(equis(n),ygriega(n))
poner1(0)

t2=Turtle("circle")
t2.color("blue")
t2.pu()
n2=0
def poner2(n):
    t2.goto(-equis(n),-ygriega(n))
poner2(0)

t3=Turtle("circle")
t3.color("yellow")
t3.pu()
n3=0
def poner3(n):
    t3.goto(-ygriega(n),equis(n))
poner3(0)

t4=Turtle("circle")
t4.color("green")
t4.pu()
n4=0
def poner4(n):
    t4.goto(ygriega(n),-equis(n))
poner4(0)

def comer(t):
    global n1,n2,n3,n4
    if t!=t1 and t.pos()==t1.pos():
        print("ñam ñam, jugador 1 a empezar de nuevo")
        n1=0
        poner1(0)
    if t!=t2 and t.pos()==t2.pos():
        print("ñam ñam, jugador 2 a empezar de nuevo")
        n2=0
        poner2(0)
    if t!=t3 and t.pos()==t3.pos():
        print("ñam ñam, jugador 3 a empezar de nuevo")
        n3=0
        poner3(0)
    if t!=t4 and t.pos()==t4.pos():
        print("ñam ñam, jugador 4 a empezar de nuevo")
        n4=0
        poner4(0)

jug=int(input("cuantos van a jugar? (2-4) "))
while jug not in range(2,4):
    jug=int(input("no se puede, cuantos van a jugar? (2-4) "))

fin=False
while not fin:
    d=6
    while d==6 and not fin and jug>=1:
        print("---- le toca al ROJO ----")
        if input("tira con l: ")=="l":
            d=randrange(1,7)
            print("dado:",d)
            k=1
            while k<=d:
                poner1(65-abs(65-n1-k))
                k+=1
            n1=65-abs(65-n1-d)
            comer(t1)
            if n1==65:
                print("GANO EL JUGADOR 1!!!")
                fin=True
    d=6
    while d==6 and not fin and jug>=2:
        print("---- le toca al AZUL ----")
        if input("tira con l: ")=="l":
            d=randrange(1,7)
            print("dado:",d)
            k=1
            while k<=d:
                poner2(65-abs(65-n2-k))
                k+=1
            n2=65-abs(65-n2-d)
            comer(t2)
            if n2==65:
                print("GANO EL JUGADOR 2!!!")
                fin=True
    d=6
    while d==6 and not fin and jug>=3:
        print("---- le toca al AMARILLO ----")
        if input("tira con l: ")=="l":
            d=randrange(1,7)
            print("dado:",d)
            k=1
            while k<=d:
                poner3(65-abs(65-n3-k))
                k+=1
            n3=65-abs(65-n3-d)
            comer(t3)
            if n3==65:
                print("GANO EL JUGADOR 3!!!")
                fin=True
    d=6
    while d==6 and not fin and jug>=4:
        print("---- le toca al VERDE ----")
        if input("tira con l: ")=="l":
            d=randrange(1,7)
            print("dado:",d)
            k=1
            while k<=d:
                poner4(65-abs(65-n4-k))
                k+=1
            n4=65-abs(65-n4-d)
            comer(t4)
            if n4==65:
                print("GANO EL JUGADOR 4!!!")
                fin=True
exitonclick()
