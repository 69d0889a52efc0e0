import turtle, random
t = turtle.Turtle()
t.speed(0)
def cuadro(x,y,c):
    t.up()
    t.goto(x-20,y-20)
    t.down()
    t.fillcolor(c)
    t.begin_fill()
    t.goto(x+20,y-20)
    t.goto(x+20,y+20)
    t.goto(x-20,y+20)
    t.goto(x-20,y-20)
    t.end_fill()
a=-280
while a<=280:
    cuadro(a,40,"white")
    cuadro(a,-40,"white")
    cuadro(40,a,"white")
    cuadro(-40,a,"white")
    if a==280 or a==-280:
        cuadro(a,0,"white")
        cuadro(0,a,"white")
    elif a<0:
        cuadro(a,0,"red")
        cuadro(0,a,"yellow")
    elif a>0:
        cuadro(a,0,"blue")
        cuadro(0,a,"green")
    a=a+40
t.hideturtle()

def ficha(c,x,y,h):
    f=turtle.Turtle()
    f.shape("turtle")
    f.color("black",c)
    f.up()
    f.goto(x,y)
    f.setheading(h)
    return f
def paso(f,p):
    f.forward(40)
    if p==3 or p==15 or p==17 or p==29 or p==31 or p==43 or p==45 or p==56 or p==57:
        f.left(90)
    if p==9 or p==23 or p==37 or p==51:
        f.right(90)
def tirar(f,p,nombre):
    global dado
    letra=input(nombre+" aprieta l y enter ")
    while letra!="l":
        letra=input("esa no es la l ")
    dado=random.randint(1,6)
    print("te salio",dado)
    d=dado
    while d>0 and p<63:
        p=p+1
        paso(f,p)
        d=d-1
    while d>0:
        f.backward(40)
        p=p-1
        d=d-1
    return p
def comer(f):
    global p1,p2,p3,p4
    if f!=rojo and f.distance(rojo)<5:
        rojo.goto(-280,80); rojo.setheading(270); p1=0
        print("se comieron al rojo jaja")
    if f!=azul and f.distance(azul)<5:
        azul.goto(280,-80); azul.setheading(90); p2=0
        print("se comieron al azul jaja")
    if n>2 and f!=amarillo and f.distance(amarillo)<5:
        amarillo.goto(-80,-280); amarillo.setheading(0); p3=0
        print("se comieron al amarillo jaja")
    if n>3 and f!=verde and f.distance(verde)<5:
        verde.goto(80,280); verde.setheading(180); p4=0
        print("se comieron al verde jaja")

n=0
while n!=2 and n!=3 and n!=4:
    n=int(input("ingrese cantidad de jugadores "))
rojo=ficha("red",-280,80,270)
azul=ficha("blue",280,-80,90)
if n>2:
    amarillo=ficha("yellow",-80,-280,0)
if n>3:
    verde=ficha("green",80,280,180)
p1=p2=p3=p4=0
gano=0
while gano==0:
    dado=6
    while dado==6 and gano==0:
        p1=tirar(rojo,p1,"ROJO")
        comer(rojo)
        if p1==63:
            gano=1
    dado=6
    while dado==6 and gano==0:
        p2=tirar(azul,p2,"AZUL")
        comer(azul)
        if p2==63:
            gano=2
    dado=6
    while dado==6 and gano==0 and n>2:
        p3=tirar(amarillo,p3,"AMARILLO")
        comer(amarillo)
        if p3==63:
            gano=3
    dado=6
    while dado==6 and gano==0 and n>3:
        p4=tirar(verde,p4,"VERDE")
        comer(verde)
        if p4==63:
            gano=4
print("se acabo, el ganador es el numero",gano)
turtle.exitonclick()
