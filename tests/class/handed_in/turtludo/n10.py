#TAREA 1 TURTLUDO
#las fichas son puntos, para moverlas se borran y se dibujan otra vez
import turtle
import random
import time

tab=turtle.Turtle()
tab.hideturtle()
tab.speed(0)
def rect(x,y,ancho,alto,color):
  tab.penup()
  tab.goto(x,y)
  tab.pendown()
  if color!="":
    tab.fillcolor(color)
    tab.begin_fill()
  tab.goto(x+ancho,y)
  tab.goto(x+ancho,y+alto)
  tab.goto(x,y+alto)
  tab.goto(x,y)
  if color!="":
    tab.end_fill()
rect(-310,-310,620,620,"")
rect(-260,-20,240,40,"tomato")
rect(20,-20,240,40,"light blue")
rect(-20,-260,40,240,"light yellow")
rect(-20,20,40,240,"light green")
rect(-300,-20,600,40,"")
rect(-20,-300,40,600,"")
n=-300
while n<300:
  rect(n,-60,40,120,"")
  rect(-60,n,120,40,"")
  n=n+40

pun=turtle.Turtle()
pun.hideturtle()
pun.penup()
pun.speed(0)
X=[0,-280,280,-80,80]
Y=[0,80,-80,-280,280]
P=[0,0,0,0,0]

def pintar():
  pun.clear()
  pun.goto(X[1],Y[1])
  pun.dot(26,"red")
  pun.goto(X[2],Y[2])
  pun.dot(26,"blue")
  if total>=3:
    pun.goto(X[3],Y[3])
    pun.dot(26,"yellow")
  if total>=4:
    pun.goto(X[4],Y[4])
    pun.dot(26,"green")

def flecha(cuanto):
  if j==1:
    X[j]=X[j]+cuanto
  if j==2:
    X[j]=X[j]-cuanto
  if j==3:
    Y[j]=Y[j]+cuanto
  if j==4:
    Y[j]=Y[j]-cuanto

def unpaso():
  x=X[j]
  y=Y[j]
  if P[j]>=58:
    flecha(40)
  elif x==-280 and y>-40:
    Y[j]=y-40
  elif x==280 and y<40:
    Y[j]=y+40
  elif y==-280 and x<40:
    X[j]=x+40
  elif y==280 and x>-40:
    X[j]=x-40
  elif y==-40 and x!=-40:
    X[j]=x+40
  elif x==40 and y!=-40:
    Y[j]=y+40
  elif y==40:
    X[j]=x-40
  else:
    Y[j]=y-40
  P[j]=P[j]+1

total=int(input("Ingrese cantidad de participantes: "))
while not(total==2 or total==3 or total==4):
  print("Tiene que ser minimo 2 y maximo 4")
  total=int(input("Ingrese cantidad de participantes: "))
pintar()
j=1
seguir="si"
while seguir=="si":
  print("")
  print("Es el turno del jugador",j)
  r=input("Ingrese l: ")
  while r!="l":
    r=input("Ingrese l: ")
  dado=int(random.random()*6)+1
  print("Numero obtenido:",dado)
  quedan=dado
  while quedan>0 and P[j]<65:
    unpaso()
    pintar()
    time.sleep(0.1)
    quedan=quedan-1
  while quedan>0:
    flecha(-40)
    P[j]=P[j]-1
    pintar()
    time.sleep(0.1)
    quedan=quedan-1
  if j!=1 and X[j]==X[1] and Y[j]==Y[1]:
    X[1]=-280
    Y[1]=80
    P[1]=0
    print("Se comieron al rojo")
  if j!=2 and X[j]==X[2] and Y[j]==Y[2]:
    X[2]=280
    Y[2]=-80
    P[2]=0
    print("Se comieron al azul")
  if j!=3 and X[j]==X[3] and Y[j]==Y[3]:
    X[3]=-80
    Y[3]=-280
    P[3]=0
    print("Se comieron al amarillo")
  if j!=4 and X[j]==X[4] and Y[j]==Y[4]:
    X[4]=80
    Y[4]=280
    P[4]=0
    print("Se comieron al verde")
  pintar()
  if X[j]==0 and Y[j]==0:
    seguir="no"
  elif dado!=6:
    if j==total:
      j=1
    else:
      j=j+1
print("EL JUGADOR",j,"HA GANADO LA PARTIDA")
