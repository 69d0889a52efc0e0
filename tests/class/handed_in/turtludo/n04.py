from turtle import *
from random import *
#usamos cuadros de 30 porque con 40 no cabia en la pantalla
c=30
speed(0)
ht()
def cuadro():
    k=0
    while k<4:
        fd(c)
        lt(90)
        k=k+1
def brazo(angulo,col):
    fila=-1
    while fila<=1:
        n=1
        while n<=7:
            pu()
            home()
            seth(angulo)
            fd(n*c-c/2)
            lt(90)
            fd(fila*c-c/2)
            rt(90)
            pd()
            if fila==0 and n<7:
                fillcolor(col)
                begin_fill()
                cuadro()
                end_fill()
            else:
                cuadro()
            n=n+1
        fila=fila+1
brazo(180,'red')
brazo(0,'blue')
brazo(270,'yellow')
brazo(90,'green')

def acasa(t,j):
    if j==1:
        t.goto(-7*c,2*c)
        t.seth(270)
    if j==2:
        t.goto(7*c,-2*c)
        t.seth(90)
    if j==3:
        t.goto(-2*c,-7*c)
        t.seth(0)
    if j==4:
        t.goto(2*c,7*c)
        t.seth(180)
def caminar(t,p,d):
    while d>0 and p<65:
        t.fd(c)
        p=p+1
        d=d-1
        if p==3 or p==15 or p==17 or p==29 or p==31 or p==43 or p==45 or p==57 or p==58:
            t.lt(90)
        if p==9 or p==23 or p==37 or p==51:
            t.rt(90)
    while d>0:
        t.bk(c)
        p=p-1
        d=d-1
    return p
def tirar(quien):
    x=''
    while x!='l' and x!='L':
        x=input('le toca al '+quien+', ponga l: ')
    d=randrange(1,7)
    print('avanza',d)
    return d

jug=int(input('numero de jugadores: '))
while jug<2 or jug>4:
    print('error')
    jug=int(input('numero de jugadores: '))
ro=Turtle();ro.pu();ro.shape('turtle');ro.color('black','red');acasa(ro,1)
az=Turtle();az.pu();az.shape('turtle');az.color('black','blue');acasa(az,2)
am=Turtle();am.pu();am.shape('turtle');am.color('black','yellow');acasa(am,3)
ve=Turtle();ve.pu();ve.shape('turtle');ve.color('black','green');acasa(ve,4)
if jug<4:
    ve.ht()
if jug<3:
    am.ht()
pro=paz=pam=pve=0
fin=False
while fin==False:
    d=6
    while d==6 and fin==False:
        d=tirar('rojo')
        pro=caminar(ro,pro,d)
        if ro.distance(az)<1:
            paz=0;acasa(az,2)
        if ro.distance(am)<1:
            pam=0;acasa(am,3)
        if ro.distance(ve)<1:
            pve=0;acasa(ve,4)
        if pro==65:
            print('jugador 1 gana');fin=True
    d=6
    while d==6 and fin==False:
        d=tirar('azul')
        paz=caminar(az,paz,d)
        if az.distance(ro)<1:
            pro=0;acasa(ro,1)
        if az.distance(am)<1:
            pam=0;acasa(am,3)
        if az.distance(ve)<1:
            pve=0;acasa(ve,4)
        if paz==65:
            print('jugador 2 gana');fin=True
    d=6
    while d==6 and fin==False and jug>2:
        d=tirar('amarillo')
        pam=caminar(am,pam,d)
        if am.distance(ro)<1:
            pro=0;acasa(ro,1)
        if am.distance(az)<1:
            paz=0;acasa(az,2)
        if am.distance(ve)<1:
            pve=0;acasa(ve,4)
        if pam==65:
            print('jugador 3 gana');fin=True
    d=6
    while d==6 and fin==False and jug>3:
        d=tirar('verde')
        pve=caminar(ve,pve,d)
        if ve.distance(ro)<1:
            pro=0;acasa(ro,1)
        if ve.distance(az)<1:
            paz=0;acasa(az,2)
        if ve.distance(am)<1:
            pam=0;acasa(am,3)
        if pve==65:
            print('jugador 4 gana');fin=True
exitonclick()
