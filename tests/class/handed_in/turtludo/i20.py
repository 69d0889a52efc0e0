import turtle
import random
#tablero
a=turtle.Turtle()
a.speed(0)
def cuadro(x,y,c):
  a.penup()
  a.goto(x-20,y-20)
  a.pendown()
  a.fillcolor(c)
  a.begin_fill()
  a.forward(40);a.left(90);a.forward(40);a.left(90);a.forward(40);a.left(90);a.forward(40);a.left(90)
  a.end_fill()
i=-280
while i<=280:
  cuadro(i,40,'white');cuadro(i,-40,'white');cuadro(40,i,'white');cuadro(-40,i,'white')
  if i==-280 or i==280:
    cuadro(i,0,'white');cuadro(0,i,'white')
  elif i<0:
    cuadro(i,0,'red');cuadro(0,i,'yellow')
  elif i>0:
    cuadro(i,0,'blue');cuadro(0,i,'green')
  i=i+40
a.hideturtle()
#hacia donde mira la ficha segun lo que lleva recorrido
def angulo(r):
  if r<3 or 9<=r<15 or 45<=r<51 or r==57:
    return 270
  if 17<=r<23 or 29<=r<31 or 37<=r<43:
    return 90
  if 31<=r<37 or 43<=r<45 or 51<=r<57:
    return 180
  return 0
def nueva(c,x,y):
  b=turtle.Turtle()
  b.shape('arrow')
  b.color('black',c)
  b.penup()
  b.goto(x,y)
  return b
def jugada(b,r,extra,dado):
  while dado>0 and r<64:
    b.setheading(angulo(r)+extra)
    b.forward(40)
    r=r+1
    dado=dado-1
  if dado>0:
    print('te pasaste por',dado)
    b.back(40*dado)
    r=r-dado
  return r
#jugadores
jug=int(input('ingrese n de jugadores:'))
while jug<2 or jug>4:
  print('error')
  jug=int(input('ingrese n de jugadores:'))
ro=nueva('red',-280,80)
az=nueva('blue',280,-80)
if jug>2:
  am=nueva('yellow',-80,-280)
if jug>3:
  ve=nueva('green',80,280)
r1=0;r2=0;r3=0;r4=0
t=1
#juego
while r1!=64 and r2!=64 and r3!=64 and r4!=64:
  print('jugador',t)
  if input('l para lanzar:')=='l':
    dado=random.randint(1,6)
    print('salio',dado)
    if t==1:
      r1=jugada(ro,r1,0,dado);b=ro
    if t==2:
      r2=jugada(az,r2,180,dado);b=az
    if t==3:
      r3=jugada(am,r3,90,dado);b=am
    if t==4:
      r4=jugada(ve,r4,270,dado);b=ve
    if t!=1 and b.distance(ro)<5:
      ro.goto(-280,80);r1=0
    if t!=2 and b.distance(az)<5:
      az.goto(280,-80);r2=0
    if jug>2 and t!=3 and b.distance(am)<5:
      am.goto(-80,-280);r3=0
    if jug>3 and t!=4 and b.distance(ve)<5:
      ve.goto(80,280);r4=0
    ultimo=t
    if dado!=6:
      t=t+1
    if t>jug:
      t=1
print('el ganador es el jugador '+ultimo)
turtle.done()
