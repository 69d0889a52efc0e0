from turtle import *
import random

def ir(t,n,sx,sy,cambia):
    x=-280
    y=80
    i=1
    while i<=n:
        if i<=3 or 9<i<=15 or 45<i<=51 or i==57: y=y-40
        elif 17<i<=23 or 29<i<=31 or 37<i<=43: y=y+40
        elif 31<i<=37 or 43<i<=45 or 51<i<=56: x=x-40
        else: x=x+40
        i=i+1
    if cambia: t.goto(y*sx,x*sy)
    else: t.goto(x*sx,y*sy)

def tirar(quien,t,n,sx,sy,cambia):
    global R,B,A,V
    dado=6
    while dado==6 and n!=63:
        while input("Turno "+quien+", ponga l: ")!="l":
            print("dije l")
        dado=random.randint(1,6)
        print(quien,"saco",dado)
        m=n+dado
        while n<m and n<63:
            n=n+1
            ir(t,n,sx,sy,cambia)
        while m>63:
            m=m-1
            n=n-1
            ir(t,n,sx,sy,cambia)
        if t!=tr and t.pos()==tr.pos(): R=0; tr.goto(-280,80)
        if t!=tb and t.pos()==tb.pos(): B=0; tb.goto(280,-80)
        if t!=ta and t.pos()==ta.pos(): A=0; ta.goto(-80,-280)
        if t!=tv and t.pos()==tv.pos(): V=0; tv.goto(80,280)
    return n

speed(0)
i=0
while i<45:
    up(); goto(-300+i%15*40,-60+i//15*40); down()
    fd(40); lt(90); fd(40); lt(90); fd(40); lt(90); fd(40); lt(90)
    up(); goto(-60+i//15*40,-300+i%15*40); down()
    fd(40); lt(90); fd(40); lt(90); fd(40); lt(90); fd(40); lt(90)
    i=i+1
pensize(6)
up(); goto(-240,0); down(); color("red"); goto(0,0); color("blue"); goto(240,0)
up(); goto(0,-240); down(); color("yellow"); goto(0,0); color("green"); goto(0,240)
hideturtle()
tr=Turtle("turtle"); tr.color("red"); tr.up(); tr.goto(-280,80)
tb=Turtle("turtle"); tb.color("blue"); tb.up(); tb.goto(280,-80)
ta=Turtle("turtle"); ta.color("yellow"); ta.up(); ta.goto(-80,-280)
tv=Turtle("turtle"); tv.color("green"); tv.up(); tv.goto(80,280)
J=int(input("Cuantos son? "))
while J!=2 and J!=3 and J!=4:
    J=int(input("Cuantos son? (2 a 4) "))
if J<4: tv.ht()
if J<3: ta.ht()
R=0; B=0; A=0; V=0
while True:
    R=tirar("rojo",tr,R,1,1,False)
    if R==63:
        print("gano el jugador 1 (rojo)")
        break
    B=tirar("azul",tb,B,-1,-1,False)
    if B==63:
        print("gano el jugador 2 (azul)")
        break
    if J>=3:
        A=tirar("amarillo",ta,A,-1,1,True)
        if A==63:
            print("gano el jugador 3 (amarillo)")
            break
    if J==4:
        V=tirar("verde",tv,V,1,-1,True)
        if V==63:
            print("gano el jugador 4 (verde)")
            break
