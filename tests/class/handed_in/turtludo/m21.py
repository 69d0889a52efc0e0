import turtle, random
T=turtle.Turtle()
T.speed(0)
T.hideturtle()
def linea(a,b,c,d):
  T.up()
  T.goto(a,b)
  T.down()
  T.goto(c,d)
T.width(30)
T.color("red")
linea(-240,0,-30,0)
T.color("blue")
linea(240,0,30,0)
T.color("yellow")
linea(0,-240,0,-30)
T.color("green")
linea(0,240,0,30)
T.width(1)
T.color("black")
k=-300
while k<=300:
  if k>=-60 and k<=60:
    linea(k,-300,k,300)
    linea(-300,k,300,k)
  else:
    linea(k,-60,k,60)
    linea(-60,k,60,k)
  k=k+40

movs="aaaddddddaaaaaaddssssssddddddssiiiiiissssssiiaaaaaaiiiiiiaddddddd" #abajo derecha sube izquierda
def poner(quien,hasta):
  x=-280
  y=80
  z=0
  while z<hasta:
    if movs[z]=="a": y=y-40
    if movs[z]=="s": y=y+40
    if movs[z]=="d": x=x+40
    if movs[z]=="i": x=x-40
    z=z+1
  if quien==0: fichas[0].goto(x,y)
  if quien==1: fichas[1].goto(-x,-y)
  if quien==2: fichas[2].goto(-y,x)
  if quien==3: fichas[3].goto(y,-x)
  suma[quien]=hasta

print("hola!! esto es turtludo")
njug=int(input("n° de jugadores: "))
while njug<2 or njug>4:
  print("nop")
  njug=int(input("n° de jugadores: "))
fichas=[turtle.Turtle(),turtle.Turtle()]
fichas[0].color("black","red")
fichas[1].color("black","blue")
if njug>=3:
  fichas.append(turtle.Turtle())
  fichas[2].color("black","yellow")
if njug>=4:
  fichas.append(turtle.Turtle())
  fichas[3].color("black","green")
suma=[0,0,0,0]
k=0
while k<njug:
  fichas[k].up()
  fichas[k].shape("turtle")
  poner(k,0)
  k=k+1

q=0
jugando=True
while jugando:
  resp=input("jugador "+str(q+1)+" tira el dado (l) ")
  if resp=="l":
    D=random.randint(1,6)
    print("te salio",D)
    if suma[q]+D>65:
      print("te pasaste, necesitas un",65-suma[q])
    else:
      k=0
      while k<D:
        poner(q,suma[q]+1)
        k=k+1
    k=0
    while k<njug:
      if k!=q and fichas[k].position()==fichas[q].position():
        print("choque!! de vuelta al principio")
        poner(q,0)
      k=k+1
    if suma[q]==65:
      print("ganaste jugador",q+1,":D")
      jugando=False
    if D!=6:
      q=q+1
    if q==njug:
      q=0
turtle.mainloop()
