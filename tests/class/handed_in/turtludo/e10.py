from turtle import Turtle, Screen
from random import randint

pantalla=Screen()
pantalla.title("ludo")
g=Turtle()
g.speed(0)
g.ht()
def raya(a,b,c,d):
    g.up()
    g.goto(a,b)
    g.down()
    g.goto(c,d)
k=-300
while k<=300:
    if -60<=k<=60:
        raya(k,-300,k,300)
        raya(-300,k,300,k)
    else:
        raya(k,-60,k,60)
        raya(-60,k,60,k)
    k+=40
g.width(10)
g.color("red");raya(-240,0,-10,0)
g.color("blue");raya(240,0,10,0)
g.color("yellow");raya(0,-240,0,-10)
g.color("green");raya(0,240,0,10)

def siguiente(x,y,j):
    if j==0 and y==0 and -240<=x<0: return x+40,y
    if j==1 and y==0 and 0<x<=240: return x-40,y
    if j==2 and x==0 and -240<=y<0: return x,y+40
    if j==3 and x==0 and 0<y<=240: return x,y-40
    if j==0 and (x,y)==(-240,40): return -240,0
    if j==1 and (x,y)==(240,-40): return 240,0
    if j==2 and (x,y)==(-40,-240): return 0,-240
    if j==3 and (x,y)==(40,240): return 0,240
    if x==-280 and y>-40: return x,y-40
    if y==-280 and x<40: return x+40,y
    if x==280 and y<40: return x,y+40
    if y==280 and x>-40: return x-40,y
    if y==-40 and x!=-40: return x+40,y
    if x==40 and y!=40 and y!=-40: return x,y+40
    if (x,y)==(40,40): return 40,80
    if y==40: return x-40,y
    return x,y-40

casas=[(-280,80),(280,-80),(-80,-280),(80,280)]
lugar=casas[:]
N=int(input("N° de jugadores: "))
while N<2 or N>4:
    print("no se puede")
    N=int(input("N° de jugadores: "))
F=[]
for c in ["red","blue","yellow","green"][:N]:
    f=Turtle()
    f.shape("turtle")
    f.color("black",c)
    f.up()
    f.goto(casas[len(F)])
    F.append(f)
j=0
ronda=1
while True:
    e=input("ronda "+str(ronda)+" / jugador "+str(j+1)+" / l: ")
    if e=="l":
        dado=randint(1,6)
        print("avanzas",dado)
        m=0
        while m<dado and lugar[j]!=(0,0):
            lugar[j]=siguiente(lugar[j][0],lugar[j][1],j)
            F[j].goto(lugar[j])
            m+=1
        if lugar[j]==(0,0):
            print("FIN. gano el jugador",j+1)
            break
        for o in range(N):
            if o!=j and lugar[o]==lugar[j]:
                lugar[o]=casas[o]
                F[o].goto(casas[o])
                print("jugador",o+1,"al inicio")
        if dado!=6:
            j+=1
            if j==N:
                j=0
                ronda+=1
