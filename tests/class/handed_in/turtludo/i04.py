import turtle
import random

t=turtle.Turtle()
t.speed(10)

def fila(n):
    c=0
    while c<n:
        l=0
        while l<4:
            t.forward(40)
            t.left(90)
            l=l+1
        t.forward(40)
        c=c+1

def ir(x,y):
    t.up()
    t.goto(x,y)
    t.down()

def base(x,y,col):
    ir(x,y)
    t.fillcolor(col)
    t.begin_fill()
    t.goto(x+240,y)
    t.goto(x+240,y+240)
    t.goto(x,y+240)
    t.goto(x,y)
    t.end_fill()

base(-300,60,"red")
base(60,-300,"blue")
base(-300,-300,"yellow")
base(60,60,"green")
y=-300
while y<300:
    if y>=-60 and y<60:
        ir(-300,y)
        fila(15)
    else:
        ir(-60,y)
        fila(3)
    y=y+40
t.hideturtle()

def ficha(col,x,y):
    a=turtle.Turtle()
    a.shape("turtle")
    a.color("black",col)
    a.up()
    a.goto(x,y)
    return a

jugadores=int(input("numero de jugadores: "))
while jugadores>4 or jugadores<2:
    jugadores=int(input("no se puede, numero de jugadores: "))
roja=ficha("red",-280,80)
azul=ficha("blue",280,-80)
if jugadores>=3:
    amarilla=ficha("yellow",-80,-280)
if jugadores==4:
    verde=ficha("green",80,280)

def mover(j,d):
    pass

ronda=1
while ronda<=10:
    j=1
    while j<=jugadores:
        print("turno jugador",j)
        x=input("lanzar (l): ")
        if x=="l":
            d=random.randint(1,6)
            print("dado:",d)
            mover(j,d)
            j=j+1
    ronda=ronda+1
turtle.done()
