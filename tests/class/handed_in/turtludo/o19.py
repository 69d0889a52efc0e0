import turtle
from random import *

# casillas numeradas del 0 al 55, las flechas son 101.., 201.., 301.., 401.. y la base es -1
def ir(tor,cas,jug):
    if cas==-1:
        if jug==1: tor.goto(-280,80)
        if jug==2: tor.goto(280,-80)
        if jug==3: tor.goto(-80,-280)
        if jug==4: tor.goto(80,280)
    elif cas>400: tor.goto(0,280-(cas-400)*40)
    elif cas>300: tor.goto(0,-280+(cas-300)*40)
    elif cas>200: tor.goto(280-(cas-200)*40,0)
    elif cas>100: tor.goto(-280+(cas-100)*40,0)
    elif cas>=50: tor.goto(-40-(cas-50)*40,40)
    elif cas>=44: tor.goto(-40,280-(cas-44)*40)
    elif cas>=42: tor.goto(40-(cas-42)*40,280)
    elif cas>=36: tor.goto(40,40+(cas-36)*40)
    elif cas>=30: tor.goto(280-(cas-30)*40,40)
    elif cas>=28: tor.goto(280,-40+(cas-28)*40)
    elif cas>=22: tor.goto(40+(cas-22)*40,-40)
    elif cas>=16: tor.goto(40,-280+(cas-16)*40)
    elif cas>=14: tor.goto(-40+(cas-14)*40,-280)
    elif cas>=8: tor.goto(-40,-40-(cas-8)*40)
    elif cas>=2: tor.goto(-280+(cas-2)*40,-40)
    else: tor.goto(-280,40-cas*40)

def casilla(total,jug):
    if total==0:
        return -1
    if total>58:
        return jug*100+total-58
    if jug==1:
        return (total-1)%56
    if jug==2:
        return (total+27)%56
    if jug==3:
        return (total+13)%56
    if jug==4:
        return (total+41)%56

def turno(tor,total,jug):
    global dado
    print("")
    print("Es el turno del Jugador N°"+str(jug))
    z=input("Escriba l para tirar el dado: ")
    while z.lower()!="l":
        z=input("Escriba l para tirar el dado: ")
    dado=randint(1,6)
    print("Usted avanza "+str(dado)+" espacios")
    c=1
    while c<=dado:
        nuevo=total+c
        if nuevo>65:
            nuevo=65-(nuevo-65)
        ir(tor,casilla(nuevo,jug),jug)
        c=c+1
    return nuevo

g=turtle.Turtle()
g.speed(0)
g.penup()
g.shape("square")
g.turtlesize(2,2,1)
g.fillcolor("white")
c=0
while c<56:
    ir(g,c,0)
    g.stamp()
    c=c+1
c=1
while c<7:
    g.fillcolor("red");ir(g,100+c,0);g.stamp()
    g.fillcolor("blue");ir(g,200+c,0);g.stamp()
    g.fillcolor("yellow");ir(g,300+c,0);g.stamp()
    g.fillcolor("green");ir(g,400+c,0);g.stamp()
    c=c+1
g.hideturtle()

k=int(input("Por favor ingrese el número de jugadores: "))
while k not in range(2,5):
    k=int(input("Lo sentimos, ingrese un número de jugadores entre 2 y 4: "))
A=turtle.Turtle("circle");A.penup();A.fillcolor("red");ir(A,-1,1)
B=turtle.Turtle("circle");B.penup();B.fillcolor("blue");ir(B,-1,2)
if k>=3:
    C=turtle.Turtle("circle");C.penup();C.fillcolor("yellow");ir(C,-1,3)
if k>=4:
    D=turtle.Turtle("circle");D.penup();D.fillcolor("green");ir(D,-1,4)
a=b=c=d=0
q=1
while max(a,b,c,d)<65:
    ultimo=q
    if q==1:
        a=turno(A,a,1)
        if casilla(a,1)==casilla(b,2): b=0;ir(B,-1,2)
        if casilla(a,1)==casilla(c,3): c=0;ir(C,-1,3)
        if casilla(a,1)==casilla(d,4): d=0;ir(D,-1,4)
    elif q==2:
        b=turno(B,b,2)
        if casilla(b,2)==casilla(a,1): a=0;ir(A,-1,1)
        if casilla(b,2)==casilla(c,3): c=0;ir(C,-1,3)
        if casilla(b,2)==casilla(d,4): d=0;ir(D,-1,4)
    elif q==3:
        c=turno(C,c,3)
        if casilla(c,3)==casilla(a,1): a=0;ir(A,-1,1)
        if casilla(c,3)==casilla(b,2): b=0;ir(B,-1,2)
        if casilla(c,3)==casilla(d,4): d=0;ir(D,-1,4)
    elif q==4:
        d=turno(D,d,4)
        if casilla(d,4)==casilla(a,1): a=0;ir(A,-1,1)
        if casilla(d,4)==casilla(b,2): b=0;ir(B,-1,2)
        if casilla(d,4)==casilla(c,3): c=0;ir(C,-1,3)
    if dado!=6:
        q=q+1
    if q>k:
        q=1
print("Felicidades Jugador N°"+str(ultimo)+", usted es el vencedor")
input("Enter para cerrar")
