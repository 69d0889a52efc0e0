import turtle
import random
import math

L=40
marco=turtle.Turtle()
marco.speed(0)
def cuad(i,j,c):
  marco.up()
  marco.goto(i*L-L/2,j*L-L/2)
  marco.down()
  marco.fillcolor(c)
  marco.begin_fill()
  v=4
  while v:
    marco.fd(L)
    marco.lt(90)
    v-=1
  marco.end_fill()
u=1
while u<8:
  cuad(u,1,"white");cuad(u,-1,"white");cuad(-u,1,"white");cuad(-u,-1,"white")
  cuad(1,u,"white");cuad(-1,u,"white");cuad(1,-u,"white");cuad(-1,-u,"white")
  if u<7:
    cuad(-u,0,"red");cuad(u,0,"blue");cuad(0,-u,"yellow");cuad(0,u,"green")
  else:
    cuad(-u,0,"white");cuad(u,0,"white");cuad(0,-u,"white");cuad(0,u,"white")
  u+=1
marco.ht()

def crear(c,x,y):
  f=turtle.Turtle()
  f.shape("turtle")
  f.color("black",c)
  f.up()
  f.goto(x,y)
  return f

def siguiente(f,n):
  x=f.xcor()
  y=f.ycor()
  if n==0:
    if math.fabs(x)==280:
      y=y/2
    else:
      x=x/2
  elif n>=58:
    if x<0: x+=L
    elif x>0: x-=L
    elif y<0: y+=L
    else: y-=L
  elif x==-280 and y!=-40: y-=L
  elif x==280 and y!=40: y+=L
  elif y==-280 and x!=40: x+=L
  elif y==280 and x!=-40: x-=L
  elif y==-40 and x!=-40: x+=L
  elif y==40 and x!=40: x-=L
  elif x==40: y+=L
  else: y-=L
  f.goto(x,y)

k=int(input("jugadores (2-4)? "))
while k>4 or k<2:
  k=int(input("mal, jugadores (2-4)? "))
F1=crear("red",-280,80)
n1=0
F2=crear("blue",280,-80)
n2=0
F3=crear("yellow",-80,-280)
n3=0
F4=crear("green",80,280)
n4=0
if k<=3: F4.ht()
if k<=2: F3.ht()

def tiro(num):
  while input("tira el jugador %d (l) "%num)!="l":
    print("con la l")
  d=random.randint(1,6)
  print("-> %d"%d)
  return d

turno=1
listo=0
while listo==0:
  if turno<=1:
    d=tiro(1)
    e=d
    while e>0 and n1<65:
      siguiente(F1,n1)
      n1+=1
      e-=1
    if e>0:
      F1.goto(-40*e,0)
      n1-=e
    if F1.pos()==F2.pos():
      F2.goto(280,-80)
      n2=0
      print("comido el 2")
    if F1.pos()==F3.pos():
      F3.goto(-80,-280)
      n3=0
      print("comido el 3")
    if F1.pos()==F4.pos():
      F4.goto(80,280)
      n4=0
      print("comido el 4")
    if n1==65:
      listo=1
  elif turno==2:
    d=tiro(2)
    e=d
    while e>0 and n2<65:
      siguiente(F2,n2)
      n2+=1
      e-=1
    if e>0:
      F2.goto(40*e,0)
      n2-=e
    if F2.pos()==F1.pos():
      F1.goto(-280,80)
      n1=0
      print("comido el 1")
    if F2.pos()==F3.pos():
      F3.goto(-80,-280)
      n3=0
      print("comido el 3")
    if F2.pos()==F4.pos():
      F4.goto(80,280)
      n4=0
      print("comido el 4")
    if n2==65:
      listo=2
  elif turno==3:
    d=tiro(3)
    e=d
    while e>0 and n3<65:
      siguiente(F3,n3)
      n3+=1
      e-=1
    if e>0:
      F3.goto(0,-40*e)
      n3-=e
    if F3.pos()==F1.pos():
      F1.goto(-280,80)
      n1=0
      print("comido el 1")
    if F3.pos()==F2.pos():
      F2.goto(280,-80)
      n2=0
      print("comido el 2")
    if F3.pos()==F4.pos():
      F4.goto(80,280)
      n4=0
      print("comido el 4")
    if n3==65:
      listo=3
  else:
    d=tiro(4)
    e=d
    while e>0 and n4<65:
      siguiente(F4,n4)
      n4+=1
      e-=1
    if e>0:
      F4.goto(0,40*e)
      n4-=e
    if F4.pos()==F1.pos():
      F1.goto(-280,80)
      n1=0
      print("comido el 1")
    if F4.pos()==F2.pos():
      F2.goto(280,-80)
      n2=0
      print("comido el 2")
    if F4.pos()==F3.pos():
      F3.goto(-80,-280)
      n3=0
      print("comido el 3")
    if n4==65:
      listo=4
  if d!=6:
    turno=(turno+1)%(k+1)
print("ganador: jugador %d"%listo)
