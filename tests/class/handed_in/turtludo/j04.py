#tarea 1 progra
#no usamos listas porque no entran en el certamen
import turtle
from random import randrange
t=turtle.Turtle()
t.speed(0)
def linea(a,b,c,d):
    t.up()
    t.goto(a,b)
    t.down()
    t.goto(c,d)
t.color("red")
t.up()
t.goto(-260,20)
t.begin_fill()
t.goto(-20,20)
t.goto(0,0)
t.goto(-20,-20)
t.goto(-260,-20)
t.goto(-260,20)
t.end_fill()
t.color("blue")
t.up()
t.goto(260,-20)
t.begin_fill()
t.goto(20,-20)
t.goto(0,0)
t.goto(20,20)
t.goto(260,20)
t.goto(260,-20)
t.end_fill()
t.color("yellow")
t.up()
t.goto(-20,-260)
t.begin_fill()
t.goto(-20,-20)
t.goto(0,0)
t.goto(20,-20)
t.goto(20,-260)
t.goto(-20,-260)
t.end_fill()
t.color("green")
t.up()
t.goto(20,260)
t.begin_fill()
t.goto(20,20)
t.goto(0,0)
t.goto(-20,20)
t.goto(-20,260)
t.goto(20,260)
t.end_fill()
t.color("black")
i=-300
while i<=300:
    if i>=-60 and i<=60:
        linea(i,-300,i,300)
        linea(-300,i,300,i)
    else:
        linea(i,-60,i,60)
        linea(-60,i,60,i)
    i=i+40
linea(-310,-310,310,-310)
linea(310,-310,310,310)
linea(310,310,-310,310)
linea(-310,310,-310,-310)
t.hideturtle()

x1=-280
y1=80
vuelta1=0
x2=280
y2=-80
vuelta2=0
x3=-80
y3=-280
vuelta3=0
x4=80
y4=280
vuelta4=0

def pasoRojo():
    global x1,y1,vuelta1
    if x1==-280 and y1==80:
        x1,y1=-280,40
        vuelta1=0
    elif vuelta1==1 and (x1,y1)==(-280,0):
        vuelta1=2
        x1,y1=-240,0
    elif vuelta1==2:
        x1=x1+40
    elif x1==-280 and y1>-40:
        y1=y1-40
    elif y1==-280 and x1<40:
        x1=x1+40
    elif x1==280 and y1<40:
        y1=y1+40
    elif y1==280 and x1>-40:
        x1=x1-40
    elif y1==-40 and (x1<-40 or x1>=40):
        x1=x1+40
    elif y1==40 and (x1>40 or x1<=-40):
        x1=x1-40
    elif x1==-40:
        y1=y1-40
    else:
        y1=y1+40
    if (x1,y1)==(280,0):
        vuelta1=1
    fichaRojo.goto(x1,y1)

def pasoAzul():
    global x2,y2,vuelta2
    if x2==280 and y2==-80:
        x2,y2=280,-40
        vuelta2=0
    elif vuelta2==1 and (x2,y2)==(280,0):
        vuelta2=2
        x2,y2=240,0
    elif vuelta2==2:
        x2=x2-40
    elif x2==-280 and y2>-40:
        y2=y2-40
    elif y2==-280 and x2<40:
        x2=x2+40
    elif x2==280 and y2<40:
        y2=y2+40
    elif y2==280 and x2>-40:
        x2=x2-40
    elif y2==-40 and (x2<-40 or x2>=40):
        x2=x2+40
    elif y2==40 and (x2>40 or x2<=-40):
        x2=x2-40
    elif x2==-40:
        y2=y2-40
    else:
        y2=y2+40
    if (x2,y2)==(-280,0):
        vuelta2=1
    fichaAzul.goto(x2,y2)

def pasoAmarillo():
    global x3,y3,vuelta3
    if x3==-80 and y3==-280:
        x3,y3=-40,-280
        vuelta3=0
    elif vuelta3==1 and (x3,y3)==(0,-280):
        vuelta3=2
        x3,y3=0,-240
    elif vuelta3==2:
        y3=y3+40
    elif x3==-280 and y3>-40:
        y3=y3-40
    elif y3==-280 and x3<40:
        x3=x3+40
    elif x3==280 and y3<40:
        y3=y3+40
    elif y3==280 and x3>-40:
        x3=x3-40
    elif y3==-40 and (x3<-40 or x3>=40):
        x3=x3+40
    elif y3==40 and (x3>40 or x3<=-40):
        x3=x3-40
    elif x3==-40:
        y3=y3-40
    else:
        y3=y3+40
    if (x3,y3)==(0,280):
        vuelta3=1
    fichaAmarillo.goto(x3,y3)

def pasoVerde():
    global x4,y4,vuelta4
    if x4==80 and y4==280:
        x4,y4=40,280
        vuelta4=0
    elif vuelta4==1 and (x4,y4)==(0,280):
        vuelta4=2
        x4,y4=0,240
    elif vuelta4==2:
        y4=y4-40
    elif x4==-280 and y4>-40:
        y4=y4-40
    elif y4==-280 and x4<40:
        x4=x4+40
    elif x4==280 and y4<40:
        y4=y4+40
    elif y4==280 and x4>-40:
        x4=x4-40
    elif y4==-40 and (x4<-40 or x4>=40):
        x4=x4+40
    elif y4==40 and (x4>40 or x4<=-40):
        x4=x4-40
    elif x4==-40:
        y4=y4-40
    else:
        y4=y4+40
    if (x4,y4)==(0,-280):
        vuelta4=1
    fichaVerde.goto(x4,y4)

print("*************************")
print("*      TURT LUDO        *")
print("*************************")
nj=input("cuantas personas juegan?? ")
while nj!="2" and nj!="3" and nj!="4":
    nj=input("ERROR!! minimo 2 maximo 4, cuantas personas juegan?? ")
nj=int(nj)
if nj>=1:
    fichaRojo=turtle.Turtle()
    fichaRojo.shape("circle")
    fichaRojo.color("black","red")
    fichaRojo.up()
    fichaRojo.goto(x1,y1)
    print("el jugador 1 es el rojo")
if nj>=2:
    fichaAzul=turtle.Turtle()
    fichaAzul.shape("circle")
    fichaAzul.color("black","blue")
    fichaAzul.up()
    fichaAzul.goto(x2,y2)
    print("el jugador 2 es el azul")
if nj>=3:
    fichaAmarillo=turtle.Turtle()
    fichaAmarillo.shape("circle")
    fichaAmarillo.color("black","yellow")
    fichaAmarillo.up()
    fichaAmarillo.goto(x3,y3)
    print("el jugador 3 es el amarillo")
if nj>=4:
    fichaVerde=turtle.Turtle()
    fichaVerde.shape("circle")
    fichaVerde.color("black","green")
    fichaVerde.up()
    fichaVerde.goto(x4,y4)
    print("el jugador 4 es el verde")
sigue="si"
toca=1
while sigue=="si":
    r=""
    while r!="l" and r!="L":
        r=input("jugador "+str(toca)+" aprete la l y despues enter ")
    numero=randrange(1,7)
    print("el dado callo en "+str(numero))
    faltan=numero
    if toca==1:
        while faltan>0 and not(x1==0 and y1==0):
            pasoRojo()
            faltan=faltan-1
        while faltan>0:
            x1=x1-40
            fichaRojo.goto(x1,y1)
            faltan=faltan-1
        if x1==x2 and y1==y2:
            x2=280
            y2=-80
            fichaAzul.goto(x2,y2)
            print("ohh el azul tiene que empesar de nuevo")
        if x1==x3 and y1==y3:
            x3=-80
            y3=-280
            fichaAmarillo.goto(x3,y3)
            print("ohh el amarillo tiene que empesar de nuevo")
        if x1==x4 and y1==y4:
            x4=80
            y4=280
            fichaVerde.goto(x4,y4)
            print("ohh el verde tiene que empesar de nuevo")
        if x1==0 and y1==0:
            sigue="no"
            print("el jugador 1 a ganado!!!! gracias por jugar")
    if toca==2:
        while faltan>0 and not(x2==0 and y2==0):
            pasoAzul()
            faltan=faltan-1
        while faltan>0:
            x2=x2+40
            fichaAzul.goto(x2,y2)
            faltan=faltan-1
        if x2==x1 and y2==y1:
            x1=-280
            y1=80
            fichaRojo.goto(x1,y1)
            print("ohh el rojo tiene que empesar de nuevo")
        if x2==x3 and y2==y3:
            x3=-80
            y3=-280
            fichaAmarillo.goto(x3,y3)
            print("ohh el amarillo tiene que empesar de nuevo")
        if x2==x4 and y2==y4:
            x4=80
            y4=280
            fichaVerde.goto(x4,y4)
            print("ohh el verde tiene que empesar de nuevo")
        if x2==0 and y2==0:
            sigue="no"
            print("el jugador 2 a ganado!!!! gracias por jugar")
    if toca==3:
        while faltan>0 and not(x3==0 and y3==0):
            pasoAmarillo()
            faltan=faltan-1
        while faltan>0:
            y3=y3-40
            fichaAmarillo.goto(x3,y3)
            faltan=faltan-1
        if x3==x1 and y3==y1:
            x1=-280
            y1=80
            fichaRojo.goto(x1,y1)
            print("ohh el rojo tiene que empesar de nuevo")
        if x3==x2 and y3==y2:
            x2=280
            y2=-80
            fichaAzul.goto(x2,y2)
            print("ohh el azul tiene que empesar de nuevo")
        if x3==x4 and y3==y4:
            x4=80
            y4=280
            fichaVerde.goto(x4,y4)
            print("ohh el verde tiene que empesar de nuevo")
        if x3==0 and y3==0:
            sigue="no"
            print("el jugador 3 a ganado!!!! gracias por jugar")
    if toca==4:
        while faltan>0 and not(x4==0 and y4==0):
            pasoVerde()
            faltan=faltan-1
        while faltan>0:
            y4=y4+40
            fichaVerde.goto(x4,y4)
            faltan=faltan-1
        if x4==x1 and y4==y1:
            x1=-280
            y1=80
            fichaRojo.goto(x1,y1)
            print("ohh el rojo tiene que empesar de nuevo")
        if x4==x2 and y4==y2:
            x2=280
            y2=-80
            fichaAzul.goto(x2,y2)
            print("ohh el azul tiene que empesar de nuevo")
        if x4==x3 and y4==y3:
            x3=-80
            y3=-280
            fichaAmarillo.goto(x3,y3)
            print("ohh el amarillo tiene que empesar de nuevo")
        if x4==0 and y4==0:
            sigue="no"
            print("el jugador 4 a ganado!!!! gracias por jugar")
    if numero<6:
        if toca==nj:
            toca=1
        else:
            toca=toca+1
turtle.exitonclick()
