from turtle import *
from random import randint
#----------TABLERO----------
speed(0)
def linea(a,b,c,d):
    pu()
    goto(a,b)
    pd()
    goto(c,d)
linea(-300,-60,-300,60)
linea(-60,-300,60,-300)
linea(-260,-60,-260,60)
linea(-60,-260,60,-260)
linea(-220,-60,-220,60)
linea(-60,-220,60,-220)
linea(-180,-60,-180,60)
linea(-60,-180,60,-180)
linea(-140,-60,-140,60)
linea(-60,-140,60,-140)
linea(-100,-60,-100,60)
linea(-60,-100,60,-100)
linea(-60,-60,-60,60)
linea(-60,-60,60,-60)
linea(-20,-60,-20,60)
linea(-60,-20,60,-20)
linea(20,-60,20,60)
linea(-60,20,60,20)
linea(60,-60,60,60)
linea(-60,60,60,60)
linea(100,-60,100,60)
linea(-60,100,60,100)
linea(140,-60,140,60)
linea(-60,140,60,140)
linea(180,-60,180,60)
linea(-60,180,60,180)
linea(220,-60,220,60)
linea(-60,220,60,220)
linea(260,-60,260,60)
linea(-60,260,60,260)
linea(300,-60,300,60)
linea(-60,300,60,300)
linea(-300,-60,300,-60)
linea(-60,-300,-60,300)
linea(-300,-20,300,-20)
linea(-20,-300,-20,300)
linea(-300,20,300,20)
linea(20,-300,20,300)
linea(-300,60,300,60)
linea(60,-300,60,300)
pensize(8)
color("red")
linea(-280,0,0,0)
color("blue")
linea(280,0,0,0)
color("yellow")
linea(0,-280,0,0)
color("green")
linea(0,280,0,0)
ht()
#----------FICHAS----------
def poner(f,n,quien):
    if n<=3:
        a=-280
        b=80-40*n
    elif n<=9:
        a=-280+40*(n-3)
        b=-40
    elif n<=15:
        a=-40
        b=-40-40*(n-9)
    elif n<=17:
        a=-40+40*(n-15)
        b=-280
    elif n<=23:
        a=40
        b=-280+40*(n-17)
    elif n<=29:
        a=40+40*(n-23)
        b=-40
    elif n<=31:
        a=280
        b=-40+40*(n-29)
    elif n<=37:
        a=280-40*(n-31)
        b=40
    elif n<=43:
        a=40
        b=40+40*(n-37)
    elif n<=45:
        a=40-40*(n-43)
        b=280
    elif n<=51:
        a=-40
        b=280-40*(n-45)
    elif n<=57:
        a=-40-40*(n-51)
        b=40
    else:
        a=-280+40*(n-58)
        b=0
    if quien=="rojo":
        f.goto(a,b)
    if quien=="azul":
        f.goto(-a,-b)
    if quien=="amarillo":
        f.goto(-b,a)
    if quien=="verde":
        f.goto(b,-a)

j=0
while j!=2 and j!=3 and j!=4:
    j=int(input("Cuantos van a jugar? (2, 3 o 4) "))
fr=Turtle()
fr.pu()
fr.shape("circle")
fr.color("red")
fr.goto(-280,80)
cr=0
faz=Turtle()
faz.pu()
faz.shape("circle")
faz.color("blue")
faz.goto(280,-80)
caz=0
fam=Turtle()
fam.pu()
fam.shape("circle")
fam.color("yellow")
fam.goto(-80,-280)
cam=0
fv=Turtle()
fv.pu()
fv.shape("circle")
fv.color("green")
fv.goto(80,280)
cv=0
if j<4:
    fv.ht()
if j<3:
    fam.ht()
#----------JUEGO----------
seguir="si"
while seguir=="si":
    d=6
    while d==6 and seguir=="si" and j>=1:
        print("*** le toca al jugador 1 ***")
        if input("l para tirar el dado ")=="l":
            d=randint(1,6)
            print("dado =",d)
            i=1
            s=1
            while i<=d:
                if cr==65:
                    s=-1
                cr=cr+s
                poner(fr,cr,"rojo")
                i=i+1
            if cr==caz:
                caz=0
                faz.goto(280,-80)
                print("te comiste al azul")
            if cr==cam:
                cam=0
                fam.goto(-80,-280)
                print("te comiste al amarillo")
            if cr==cv:
                cv=0
                fv.goto(80,280)
                print("te comiste al verde")
            if cr==65:
                print("Felicitaciones jugador 1, ganaste!!!")
                seguir="no"
    d=6
    while d==6 and seguir=="si" and j>=2:
        print("*** le toca al jugador 2 ***")
        if input("l para tirar el dado ")=="l":
            d=randint(1,6)
            print("dado =",d)
            i=1
            s=1
            while i<=d:
                if caz==65:
                    s=-1
                caz=caz+s
                poner(faz,caz,"azul")
                i=i+1
            if caz==cr:
                cr=0
                fr.goto(-280,80)
                print("te comiste al rojo")
            if caz==cam:
                cam=0
                fam.goto(-80,-280)
                print("te comiste al amarillo")
            if caz==cv:
                cv=0
                fv.goto(80,280)
                print("te comiste al verde")
            if caz==65:
                print("Felicitaciones jugador 2, ganaste!!!")
                seguir="no"
    d=6
    while d==6 and seguir=="si" and j>=3:
        print("*** le toca al jugador 3 ***")
        if input("l para tirar el dado ")=="l":
            d=randint(1,6)
            print("dado =",d)
            i=1
            s=1
            while i<=d:
                if cam==65:
                    s=-1
                cam=cam+s
                poner(fam,cam,"amarillo")
                i=i+1
            if cam==cr:
                cr=0
                fr.goto(-280,80)
                print("te comiste al rojo")
            if cam==caz:
                caz=0
                faz.goto(280,-80)
                print("te comiste al azul")
            if cam==cv:
                cv=0
                fv.goto(80,280)
                print("te comiste al verde")
            if cam==65:
                print("Felicitaciones jugador 3, ganaste!!!")
                seguir="no"
    d=6
    while d==6 and seguir=="si" and j>=4:
        print("*** le toca al jugador 4 ***")
        if input("l para tirar el dado ")=="l":
            d=randint(1,6)
            print("dado =",d)
            i=1
            s=1
            while i<=d:
                if cv==65:
                    s=-1
                cv=cv+s
                poner(fv,cv,"verde")
                i=i+1
            if cv==cr:
                cr=0
                fr.goto(-280,80)
                print("te comiste al rojo")
            if cv==caz:
                caz=0
                faz.goto(280,-80)
                print("te comiste al azul")
            if cv==cam:
                cam=0
                fam.goto(-80,-280)
                print("te comiste al amarillo")
            if cv==65:
                print("Felicitaciones jugador 4, ganaste!!!")
                seguir="no"
