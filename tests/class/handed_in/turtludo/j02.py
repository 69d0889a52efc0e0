from turtle import *
from random import randint

speed(0)
ht()
def casilla(x,y,c):
    pu()
    goto(x-20,y+20)
    pd()
    fillcolor(c)
    begin_fill()
    n=0
    while n<4:
        fd(40)
        rt(90)
        n+=1
    end_fill()

f=-7
while f<8:
    c=-7
    while c<8:
        if f==0 and c<0 and c>-7:
            casilla(c*40,f*40,'red')
        elif f==0 and c>0 and c<7:
            casilla(c*40,f*40,'blue')
        elif c==0 and f<0 and f>-7:
            casilla(c*40,f*40,'yellow')
        elif c==0 and f>0 and f<7:
            casilla(c*40,f*40,'green')
        elif abs(c)<2 or abs(f)<2:
            casilla(c*40,f*40,'white')
        c+=1
    f+=1

# x e y de la casilla n mirando desde el rojo
def equis(n):
    if n<=3: return -280
    if n<=9: return -280+(n-3)*40
    if n<=15: return -40
    if n==16: return 0
    if n<=23: return 40
    if n<=29: return 40+(n-23)*40
    if n<=31: return 280
    if n<=37: return 280-(n-31)*40
    if n<=43: return 40
    if n==44: return 0
    if n<=51: return -40
    if n<=57: return -40-(n-51)*40
    return -280+(n-58)*40
def igriega(n):
    if n<=3: return 80-n*40
    if n<=9: return -40
    if n<=15: return -40-(n-9)*40
    if n<=17: return -280
    if n<=23: return -280+(n-17)*40
    if n<=29: return -40
    if n==30: return 0
    if n<=37: return 40
    if n<=43: return 40+(n-37)*40
    if n<=45: return 280
    if n<=51: return 280-(n-45)*40
    if n<=57: return 40
    return 0
def ir1(n):
    f1.goto(equis(n),igriega(n))
def ir2(n):
    f2.goto(-equis(n),-igriega(n))
def ir3(n):
    f3.goto(-igriega(n),equis(n))
def ir4(n):
    f4.goto(igriega(n),-equis(n))

cant=0
while cant!=2 and cant!=3 and cant!=4:
    cant=int(input('Ingrese numero de jugadores: '))
    if cant<2:
        print('muy pocos')
    if cant>4:
        print('son demaciados')
f1=Turtle('circle')
f1.pu()
f1.color('black','red')
f1.goto(-280,80)
cont1=0
f2=Turtle('circle')
f2.pu()
f2.color('black','blue')
f2.goto(280,-80)
cont2=0
f3=Turtle('circle')
f3.pu()
f3.color('black','yellow')
f3.goto(-80,-280)
cont3=0
f4=Turtle('circle')
f4.pu()
f4.color('black','green')
f4.goto(80,280)
cont4=0
if cant<4:
    f4.ht()
if cant<3:
    f3.ht()

turno=1
fin=False
while not fin:
    print('-----------------------')
    print('Le toca al jugador',turno)
    if input('Lanzar (l): ')=='l':
        d=randint(1,6)
        print('Dado:',d)
        if turno==1:
            cont1=cont1+d
            if cont1>65:
                ir1(65)
                cont1=65-(cont1-65)
                print('se paso de la meta')
            ir1(cont1)
            if f1.distance(f2)<5:
                print('El jugador 2 vuelve al inicio')
                f2.goto(280,-80)
            if f1.distance(f3)<5:
                print('El jugador 3 vuelve al inicio')
                f3.goto(-80,-280)
            if f1.distance(f4)<5:
                print('El jugador 4 vuelve al inicio')
                f4.goto(80,280)
            if cont1==65:
                print('Gano el jugador 1')
                fin=True
        if turno==2:
            cont2=cont2+d
            if cont2>65:
                ir2(65)
                cont2=65-(cont2-65)
                print('se paso de la meta')
            ir2(cont2)
            if f2.distance(f1)<5:
                print('El jugador 1 vuelve al inicio')
                f1.goto(-280,80)
            if f2.distance(f3)<5:
                print('El jugador 3 vuelve al inicio')
                f3.goto(-80,-280)
            if f2.distance(f4)<5:
                print('El jugador 4 vuelve al inicio')
                f4.goto(80,280)
            if cont2==65:
                print('Gano el jugador 2')
                fin=True
        if turno==3:
            cont3=cont3+d
            if cont3>65:
                ir3(65)
                cont3=65-(cont3-65)
                print('se paso de la meta')
            ir3(cont3)
            if f3.distance(f1)<5:
                print('El jugador 1 vuelve al inicio')
                f1.goto(-280,80)
            if f3.distance(f2)<5:
                print('El jugador 2 vuelve al inicio')
                f2.goto(280,-80)
            if f3.distance(f4)<5:
                print('El jugador 4 vuelve al inicio')
                f4.goto(80,280)
            if cont3==65:
                print('Gano el jugador 3')
                fin=True
        if turno==4:
            cont4=cont4+d
            if cont4>65:
                ir4(65)
                cont4=65-(cont4-65)
                print('se paso de la meta')
            ir4(cont4)
            if f4.distance(f1)<5:
                print('El jugador 1 vuelve al inicio')
                f1.goto(-280,80)
            if f4.distance(f2)<5:
                print('El jugador 2 vuelve al inicio')
                f2.goto(280,-80)
            if f4.distance(f3)<5:
                print('El jugador 3 vuelve al inicio')
                f3.goto(-80,-280)
            if cont4==65:
                print('Gano el jugador 4')
                fin=True
        if d!=6:
            turno+=1
            if turno>cant:
                turno=1
