import turtle, random

def sentido(p):
    if p==3 or p==15 or p==17 or p==29 or p==31 or p==43 or p==45 or p==56 or p==57:
        return 90
    if p==9 or p==23 or p==37 or p==51:
        return -90
    return 0

def crear(c,x,y,a):
    t=turtle.Turtle()
    t.shape('turtle')
    t.penup()
    t.color(c)
    t.setpos(x,y)
    t.setheading(a)
    return t

def mover(t,p,num):
    raw=''
    while raw!='l':
        raw=input('jugador %d, escriba l y enter '%num)
    global dado
    dado=random.randrange(6)+1
    print('el jugador %d avanza %d espacios'%(num,dado))
    c=0
    while c<dado and p<63:
        t.forward(40)
        p=p+1
        t.left(sentido(p))
        c=c+1
    if c<dado:
        print('se paso por',dado-c)
        t.backward(40*(dado-c))
        p=p-(dado-c)
    return p

def comer(t):
    global p1,p2,p3,p4
    if t!=r and t.distance(r)<1:
        r.setpos(-280,80);r.setheading(270);p1=0
    if t!=az and t.distance(az)<1:
        az.setpos(280,-80);az.setheading(90);p2=0
    if n>2 and t!=am and t.distance(am)<1:
        am.setpos(-80,-280);am.setheading(0);p3=0
    if n>3 and t!=v and t.distance(v)<1:
        v.setpos(80,280);v.setheading(180);p4=0

n=int(input('ingrese cantidad de participantes '))
while not 2<=n<=4:
    print('error')
    n=int(input('ingrese cantidad de participantes '))
b=turtle.Turtle()
b.speed(0)
for c in ('blue','green','red','yellow'):
    for fila in (-60,-20,20):
        for k in range(7):
            b.penup();a=b.heading();b.goto(0,0)
            b.forward(20+40*k);b.left(90);b.forward(fila);b.setheading(a);b.pendown()
            b.fillcolor(c if fila==-20 and k<6 else 'white')
            b.begin_fill()
            for z in range(4):
                b.forward(40);b.left(90)
            b.end_fill()
    b.left(90)
b.hideturtle()
r=crear('red',-280,80,270)
az=crear('blue',280,-80,90)
if n>2: am=crear('yellow',-80,-280,0)
if n>3: v=crear('green',80,280,180)
p1=p2=p3=p4=0
turno=1
while p1!=63 and p2!=63 and p3!=63 and p4!=63:
    ultimo=turno
    if turno==1:
        p1=mover(r,p1,1);comer(r)
    elif turno==2:
        p2=mover(az,p2,2);comer(az)
    elif turno==3:
        p3=mover(am,p3,3);comer(am)
    else:
        p4=mover(v,p4,4);comer(v)
    if dado!=6:
        turno=turno+1
    if turno>n:
        turno=1
print('fin del juego, el ganador es el numero',ultimo)
