# Tarea 1 programacion
import turtle
import random
lapiz=turtle.Turtle()
lapiz.speed(0)
def cuadrado(x,y,c):
    lapiz.penup()
    lapiz.goto(x-20,y-20)
    lapiz.pendown()
    lapiz.fillcolor(c)
    lapiz.begin_fill()
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.forward(40)
    lapiz.left(90)
    lapiz.end_fill()
a=-280
while a<=280:
    cuadrado(a,40,"white")
    a=a+40
a=-280
while a<=280:
    cuadrado(a,0,"white")
    a=a+40
a=-280
while a<=280:
    cuadrado(a,-40,"white")
    a=a+40
a=-280
while a<=280:
    cuadrado(40,a,"white")
    a=a+40
a=-280
while a<=280:
    cuadrado(0,a,"white")
    a=a+40
a=-280
while a<=280:
    cuadrado(-40,a,"white")
    a=a+40
#flecha rojo
cuadrado(-280,80,"red")
a=40
while a<=240:
    cuadrado(-a,0,"red")
    a=a+40
#flecha azul
cuadrado(280,-80,"blue")
a=40
while a<=240:
    cuadrado(a,0,"blue")
    a=a+40
#flecha amarillo
cuadrado(-80,-280,"yellow")
a=40
while a<=240:
    cuadrado(0,-a,"yellow")
    a=a+40
#flecha verde
cuadrado(80,280,"green")
a=40
while a<=240:
    cuadrado(0,a,"green")
    a=a+40
lapiz.hideturtle()

def sigx(x,y):
    if y==-40 and x!=-40 and x!=280:
        return x+40
    if y==40 and x!=40 and x!=-280:
        return x-40
    if y==-280 and x<40:
        return x+40
    if y==280 and x>-40:
        return x-40
    return x
def sigy(x,y):
    if x==-40 and y!=40 and y!=-280:
        return y-40
    if x==40 and y!=-40 and y!=280:
        return y+40
    if x==-280 and y>-40:
        return y-40
    if x==280 and y<40:
        return y+40
    return y

cant=int(input("Ingrese cantidad de jugadores: "))
while cant<2 or cant>4:
    print("ERROR, tienen que ser de 2 a 4")
    cant=int(input("Ingrese cantidad de jugadores: "))
x1=-280
y1=80
pasos1=0
if cant>=1:
    rojo=turtle.Turtle()
    rojo.shape("turtle")
    rojo.color("black","red")
    rojo.penup()
    rojo.goto(x1,y1)
x2=280
y2=-80
pasos2=0
if cant>=2:
    azul=turtle.Turtle()
    azul.shape("turtle")
    azul.color("black","blue")
    azul.penup()
    azul.goto(x2,y2)
x3=-80
y3=-280
pasos3=0
if cant>=3:
    amarillo=turtle.Turtle()
    amarillo.shape("turtle")
    amarillo.color("black","yellow")
    amarillo.penup()
    amarillo.goto(x3,y3)
x4=80
y4=280
pasos4=0
if cant>=4:
    verde=turtle.Turtle()
    verde.shape("turtle")
    verde.color("black","green")
    verde.penup()
    verde.goto(x4,y4)
ganador=0
turno=1
while ganador==0:
    while turno==1 and ganador==0:
        letra=input("Jugador 1 (rojo) ingrese l para lanzar: ")
        while letra!="l":
            letra=input("Tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("Le salio un",dado)
        cont=0
        atras=False
        while cont<dado:
            if pasos1==65:
                atras=True
            if atras==True:
                x1=x1-40
                pasos1=pasos1-1
            elif pasos1>=58:
                x1=x1+40
                pasos1=pasos1+1
            else:
                aux=sigx(x1,y1)
                y1=sigy(x1,y1)
                x1=aux
                pasos1=pasos1+1
            rojo.goto(x1,y1)
            cont=cont+1
        if x1==x2 and y1==y2:
            print("El azul se devuelve al inicio")
            x2=280
            y2=-80
            pasos2=0
            azul.goto(x2,y2)
        if x1==x3 and y1==y3:
            print("El amarillo se devuelve al inicio")
            x3=-80
            y3=-280
            pasos3=0
            amarillo.goto(x3,y3)
        if x1==x4 and y1==y4:
            print("El verde se devuelve al inicio")
            x4=80
            y4=280
            pasos4=0
            verde.goto(x4,y4)
        if pasos1==65:
            ganador=1
        if dado!=6:
            turno=turno+1
            if turno>cant:
                turno=1
    while turno==2 and ganador==0:
        letra=input("Jugador 2 (azul) ingrese l para lanzar: ")
        while letra!="l":
            letra=input("Tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("Le salio un",dado)
        cont=0
        atras=False
        while cont<dado:
            if pasos2==65:
                atras=True
            if atras==True:
                x2=x2+40
                pasos2=pasos2-1
            elif pasos2>=58:
                x2=x2-40
                pasos2=pasos2+1
            else:
                aux=sigx(x2,y2)
                y2=sigy(x2,y2)
                x2=aux
                pasos2=pasos2+1
            azul.goto(x2,y2)
            cont=cont+1
        if x2==x1 and y2==y1:
            print("El rojo se devuelve al inicio")
            x1=-280
            y1=80
            pasos1=0
            rojo.goto(x1,y1)
        if x2==x3 and y2==y3:
            print("El amarillo se devuelve al inicio")
            x3=-80
            y3=-280
            pasos3=0
            amarillo.goto(x3,y3)
        if x2==x4 and y2==y4:
            print("El verde se devuelve al inicio")
            x4=80
            y4=280
            pasos4=0
            verde.goto(x4,y4)
        if pasos2==65:
            ganador=2
        if dado!=6:
            turno=turno+1
            if turno>cant:
                turno=1
    while turno==3 and ganador==0:
        letra=input("Jugador 3 (amarillo) ingrese l para lanzar: ")
        while letra!="l":
            letra=input("Tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("Le salio un",dado)
        cont=0
        atras=False
        while cont<dado:
            if pasos3==65:
                atras=True
            if atras==True:
                y3=y3-40
                pasos3=pasos3-1
            elif pasos3>=58:
                y3=y3+40
                pasos3=pasos3+1
            else:
                aux=sigx(x3,y3)
                y3=sigy(x3,y3)
                x3=aux
                pasos3=pasos3+1
            amarillo.goto(x3,y3)
            cont=cont+1
        if x3==x1 and y3==y1:
            print("El rojo se devuelve al inicio")
            x1=-280
            y1=80
            pasos1=0
            rojo.goto(x1,y1)
        if x3==x2 and y3==y2:
            print("El azul se devuelve al inicio")
            x2=280
            y2=-80
            pasos2=0
            azul.goto(x2,y2)
        if x3==x4 and y3==y4:
            print("El verde se devuelve al inicio")
            x4=80
            y4=280
            pasos4=0
            verde.goto(x4,y4)
        if pasos3==65:
            ganador=3
        if dado!=6:
            turno=turno+1
            if turno>cant:
                turno=1
    while turno==4 and ganador==0:
        letra=input("Jugador 4 (verde) ingrese l para lanzar: ")
        while letra!="l":
            letra=input("Tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("Le salio un",dado)
        cont=0
        atras=False
        while cont<dado:
            if pasos4==65:
                atras=True
            if atras==True:
                y4=y4+40
                pasos4=pasos4-1
            elif pasos4>=58:
                y4=y4-40
                pasos4=pasos4+1
            else:
                aux=sigx(x4,y4)
                y4=sigy(x4,y4)
                x4=aux
                pasos4=pasos4+1
            verde.goto(x4,y4)
            cont=cont+1
        if x4==x1 and y4==y1:
            print("El rojo se devuelve al inicio")
            x1=-280
            y1=80
            pasos1=0
            rojo.goto(x1,y1)
        if x4==x2 and y4==y2:
            print("El azul se devuelve al inicio")
            x2=280
            y2=-80
            pasos2=0
            azul.goto(x2,y2)
        if x4==x3 and y4==y3:
            print("El amarillo se devuelve al inicio")
            x3=-80
            y3=-280
            pasos3=0
            amarillo.goto(x3,y3)
        if pasos4==65:
            ganador=4
        if dado!=6:
            turno=turno+1
            if turno>cant:
                turno=1
print("EL GANADOR ES EL JUGADOR",ganador)
