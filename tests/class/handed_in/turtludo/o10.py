from turtle import *
import random
# una sola tortuga. la ficha es un punto y para borrarla pintamos la casilla encima

def pintar(x,y):
    c="white"
    if y==0 and -280<x<0:
        c="salmon"
    if y==0 and 0<x<280:
        c="skyblue"
    if x==0 and -280<y<0:
        c="khaki"
    if x==0 and 0<y<280:
        c="palegreen"
    pu()
    goto(x-20,y-20)
    pd()
    color("black",c)
    begin_fill()
    fd(40);lt(90);fd(40);lt(90);fd(40);lt(90);fd(40);lt(90)
    end_fill()
    pu()

def punto(x,y,c):
    goto(x,y)
    dot(26,c)

def fichas():
    punto(xr,yr,"red")
    punto(xa,ya,"blue")
    if J>2:
        punto(xm,ym,"yellow")
    if J>3:
        punto(xv,yv,"green")
    update()

def calcular(n,quien):
    global x,y
    x=-280
    y=80
    k=0
    while k<n:
        if k<3 or 9<=k<15 or 45<=k<51 or k==57:
            y=y-40
        elif 17<=k<23 or 29<=k<31 or 37<=k<43:
            y=y+40
        elif 31<=k<37 or 43<=k<45 or 51<=k<57:
            x=x-40
        else:
            x=x+40
        k=k+1
    if quien==2:
        x,y=-x,-y
    if quien==3:
        x,y=-y,x
    if quien==4:
        x,y=y,-x

tracer(0)
ht()
i=-280
while i<281:
    pintar(i,-40);pintar(i,0);pintar(i,40)
    pintar(-40,i);pintar(0,i);pintar(40,i)
    i=i+40
pintar(-280,80);pintar(280,-80);pintar(-80,-280);pintar(80,280)
update()

print("******** TURTLUDO ********")
J=int(input("JUGADORES: "))
while not(J==2 or J==3 or J==4):
    print("CANTIDAD INVALIDA")
    J=int(input("JUGADORES: "))
xr=-280;yr=80;nr=0
xa=280;ya=-80;na=0
xm=-80;ym=-280;nm=0
xv=80;yv=280;nv=0
fichas()
T=1
fin="no"
while fin=="no":
    e=input("JUGADOR "+str(T)+" LANZA CON l: ")
    if e=="l":
        D=int(random.random()*6)+1
        print("DADO =",D)
        if T==1:
            pintar(xr,yr)
            nr=nr+D
            if nr>65:
                nr=130-nr
            calcular(nr,1)
            xr=x;yr=y
        if T==2:
            pintar(xa,ya)
            na=na+D
            if na>65:
                na=130-na
            calcular(na,2)
            xa=x;ya=y
        if T==3:
            pintar(xm,ym)
            nm=nm+D
            if nm>65:
                nm=130-nm
            calcular(nm,3)
            xm=x;ym=y
        if T==4:
            pintar(xv,yv)
            nv=nv+D
            if nv>65:
                nv=130-nv
            calcular(nv,4)
            xv=x;yv=y
        if T!=1 and xr==x and yr==y:
            xr=-280;yr=80;nr=0
            print("ROJO AL INICIO")
        if T!=2 and xa==x and ya==y:
            xa=280;ya=-80;na=0
            print("AZUL AL INICIO")
        if T!=3 and xm==x and ym==y:
            xm=-80;ym=-280;nm=0
            print("AMARILLO AL INICIO")
        if T!=4 and xv==x and yv==y:
            xv=80;yv=280;nv=0
            print("VERDE AL INICIO")
        fichas()
        if x==0 and y==0:
            fin="si"
        elif D!=6:
            T=T%J+1
print("EL JUGADOR",T,"ES EL CAMPEON")
