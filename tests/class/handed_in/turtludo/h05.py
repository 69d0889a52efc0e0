#solo usamos if, while y funciones
import turtle
import random
def linea(a,b,c,d):
    turtle.penup()
    turtle.goto(a,b)
    turtle.pendown()
    turtle.goto(c,d)
def flecha(ang,col):
    turtle.penup()
    turtle.home()
    turtle.color(col)
    turtle.setheading(ang)
    turtle.pendown()
    turtle.width(14)
    turtle.forward(240)
def nueva(col,x,y):
    t=turtle.Turtle()
    t.shape("turtle")
    t.color("black",col)
    t.penup()
    t.goto(x,y)
    return t
def paso(t,ex,ey):
    x=round(t.xcor())
    y=round(t.ycor())
    if x==ex and y==ey:
        if abs(x)==240: y=0
        else: x=0
    elif y==0 and abs(x)<280: x=x-40*(x//abs(x))
    elif x==0 and abs(y)<280: y=y-40*(y//abs(y))
    elif x==-280 and y>-40: y=y-40
    elif y==-280 and x<40: x=x+40
    elif x==280 and y<40: y=y+40
    elif y==280 and x>-40: x=x-40
    elif y==-40 and (x<-40 or x>=40): x=x+40
    elif y==40 and (x>40 or x<=-40): x=x-40
    elif x==-40: y=y-40
    else: y=y+40
    t.goto(x,y)
def centro(t):
    return t.distance(0,0)<1
def comer(t,otro,x,y):
    if otro!=t and t.distance(otro)<1:
        print("UPS alguien se va pa la casa")
        otro.goto(x,y)
def jugar(num,t,ex,ey,bx,by):
    d=6
    while d==6:
        while input("jugador "+str(num)+" tire: ")!="l":
            print("se tira con l")
        d=random.randint(1,6)
        print("salio",d)
        q=d
        while q>0 and not centro(t):
            paso(t,ex,ey)
            q=q-1
        while q>0:
            t.goto(t.xcor()+bx,t.ycor()+by)
            q=q-1
        if centro(t):
            return num
        comer(t,r,-280,80)
        comer(t,a,280,-80)
        if n>2: comer(t,m,-80,-280)
        if n>3: comer(t,v,80,280)
    return 0
turtle.speed(0)
turtle.hideturtle()
i=-300
while i<=300:
    largo=60
    if abs(i)<=60: largo=300
    linea(i,-largo,i,largo)
    linea(-largo,i,largo,i)
    i=i+40
flecha(180,"red")
flecha(0,"blue")
flecha(270,"yellow")
flecha(90,"green")
n=0
while n!=2 and n!=3 and n!=4:
    n=int(input("cuantos son (minimo 2 maximo 4): "))
r=nueva("red",-280,80)
a=nueva("blue",280,-80)
if n>2: m=nueva("yellow",-80,-280)
if n>3: v=nueva("green",80,280)
g=0
while g==0:
    g=jugar(1,r,-240,40,-40,0)
    if g==0: g=jugar(2,a,240,-40,40,0)
    if g==0 and n>2: g=jugar(3,m,-40,-240,0,-40)
    if g==0 and n>3: g=jugar(4,v,40,240,0,40)
print("se acabo, gano el",g)
