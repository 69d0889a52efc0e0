import turtle
import random

#funciones del tablero
def linea(x1,y1,x2,y2):
    turtle.penup()
    turtle.goto(x1,y1)
    turtle.pendown()
    turtle.goto(x2,y2)

def flecha(x,y,color):
    turtle.color(color)
    turtle.pensize(10)
    linea(x*240,y*240,x*25,y*25)
    turtle.pensize(1)
    turtle.begin_fill()
    turtle.goto(x*25+y*18,y*25+x*18)
    turtle.goto(0,0)
    turtle.goto(x*25-y*18,y*25-x*18)
    turtle.end_fill()

def tablero():
    turtle.speed(0)
    v=-300
    while v<=300:
        if v>=-60 and v<=60:
            linea(v,-300,v,300)
            linea(-300,v,300,v)
        else:
            linea(v,-60,v,60)
            linea(-60,v,60,v)
        v=v+40
    flecha(-1,0,"red")
    flecha(1,0,"blue")
    flecha(0,-1,"yellow")
    flecha(0,1,"green")
    turtle.hideturtle()

#funciones del juego
def casa(f,x,y,ang):
    f.goto(x,y)
    f.setheading(ang)
    return 0

def ficha(color):
    f=turtle.Turtle()
    f.shape("turtle")
    f.color("black",color)
    f.penup()
    return f

def caminar(f,c,dado):
    while dado>0 and c<63:
        f.forward(40)
        c=c+1
        dado=dado-1
        if c==3 or c==15 or c==17 or c==29 or c==31 or c==43 or c==45 or c==56 or c==57:
            f.left(90)
        if c==9 or c==23 or c==37 or c==51:
            f.right(90)
    f.backward(40*dado)
    return c-dado

def pisa(a,b):
    if a!=b and a.distance(b)<10:
        print("Ficha comida!")
        return True
    return False

def siguiente(turno,jug):
    if turno==1:
        return 2
    if turno==2 and jug>2:
        return 3
    if turno==3 and jug>4:
        return 4
    return 1

tablero()
jug=int(input("Cuantos jugadores?: "))
while jug!=2 and jug!=3 and jug!=4:
    jug=int(input("Ingrese 2, 3 o 4: "))
r=ficha("red")
cr=casa(r,-280,80,270)
az=ficha("blue")
caz=casa(az,280,-80,90)
cam=0
cv=0
if jug>=3:
    am=ficha("yellow")
    cam=casa(am,-80,-280,0)
if jug>=4:
    ve=ficha("green")
    cv=casa(ve,80,280,180)

turno=1
while cr!=63 and caz!=63 and cam!=63 and cv!=63:
    print("Juega el jugador",turno)
    while input("Aprete l: ")!="l":
        print("letra incorrecta")
    dado=random.randint(1,6)
    print("Avanza",dado)
    if turno==1:
        cr=caminar(r,cr,dado)
        movida=r
    if turno==2:
        caz=caminar(az,caz,dado)
        movida=az
    if turno==3:
        cam=caminar(am,cam,dado)
        movida=am
    if turno==4:
        cv=caminar(ve,cv,dado)
        movida=ve
    if pisa(movida,r):
        cr=casa(r,-280,80,270)
    if pisa(movida,az):
        caz=casa(az,280,-80,90)
    if jug>=3 and pisa(movida,am):
        cam=casa(am,-80,-280,0)
    if jug>=4 and pisa(movida,ve):
        cv=casa(ve,80,280,180)
    if dado!=6:
        turno=siguiente(turno,jug)

if cr==63:
    print("Gano el jugador 1")
elif caz==63:
    print("Gano el jugador 2")
elif cam==63:
    print("Gano el jugador 3")
else:
    print("Gano el jugador 4")
turtle.done()
