#Tarea 1 IWI131
import turtle as tu
from random import *

tu.speed(0)
tu.delay(0)
def rect(x1,y1,x2,y2,c):
	tu.pu()
	tu.setpos(x1,y1)
	tu.pd()
	if c!="":
		tu.fillcolor(c)
		tu.begin_fill()
	tu.setx(x2)
	tu.sety(y2)
	tu.setx(x1)
	tu.sety(y1)
	if c!="":
		tu.end_fill()
rect(-310,-310,310,310,"")
rect(-300,300,-100,100,"red")
rect(300,-300,100,-100,"blue")
rect(-300,-300,-100,-100,"yellow")
rect(300,300,100,100,"green")
rect(-260,-20,-20,20,"red")
rect(260,-20,20,20,"blue")
rect(-20,-260,20,-20,"yellow")
rect(-20,260,20,20,"green")
q=-300
while q<300:
	rect(q,-60,q+40,60,"")
	rect(-60,q,60,q+40,"")
	q+=40
rect(-300,-20,300,20,"")
rect(-20,-300,20,300,"")
tu.hideturtle()

def alinicio(f,k):
	if k==1:
		f.setpos(-280,80)
	if k==2:
		f.setpos(280,-80)
	if k==3:
		f.setpos(-80,-280)
	if k==4:
		f.setpos(80,280)

def nueva(c,k):
	f=tu.Turtle()
	f.pu()
	f.shape("turtle")
	f.color("black",c)
	alinicio(f,k)
	if k>total:
		f.ht()
	return f

#mira donde esta la tortuga y decide para donde es el paso
def paso(f):
	x=round(f.xcor())
	y=round(f.ycor())
	if x==-280 and y>-40:
		y-=40
	elif x==280 and y<40:
		y+=40
	elif y==-280 and x<40:
		x+=40
	elif y==280 and x>-40:
		x-=40
	elif y==-40 and x<-40:
		x+=40
	elif x==-40 and y<=-40:
		y-=40
	elif x==40 and y<-40:
		y+=40
	elif y==-40 and x>=40:
		x+=40
	elif y==40 and x>40:
		x-=40
	elif x==40 and y>=40:
		y+=40
	elif x==-40 and y>40:
		y-=40
	else:
		x-=40
	f.setpos(x,y)

def mover(f,k,llevo):
	falta=dado
	atras=False
	while falta>0:
		if llevo==65:
			atras=True
		if atras:
			llevo-=1
		else:
			llevo+=1
		if llevo<=58:
			paso(f)
		elif k==1:
			f.setpos(-40*(65-llevo),0)
		elif k==2:
			f.setpos(40*(65-llevo),0)
		elif k==3:
			f.setpos(0,-40*(65-llevo))
		else:
			f.setpos(0,40*(65-llevo))
		falta-=1
	return llevo

total=int(input("Cuantos jugadores son?: "))
while total<=1 or total>=5:
	total=int(input("Minimo 2 y maximo 4, cuantos jugadores son?: "))
uno=nueva("red",1)
dos=nueva("blue",2)
tres=nueva("yellow",3)
cuatro=nueva("green",4)
n1=n2=n3=n4=0
k=1
while True:
	print("=== JUGADOR",k,"===")
	while input("l para tirar el dado: ")!="l":
		print("dije l")
	dado=randint(1,6)
	print("Avanzas",dado)
	if k==1:
		n1=mover(uno,1,n1)
		yo=uno
	elif k==2:
		n2=mover(dos,2,n2)
		yo=dos
	elif k==3:
		n3=mover(tres,3,n3)
		yo=tres
	else:
		n4=mover(cuatro,4,n4)
		yo=cuatro
	if k!=1 and yo.pos()==uno.pos():
		alinicio(uno,1)
		n1=0
	if k!=2 and yo.pos()==dos.pos():
		alinicio(dos,2)
		n2=0
	if k!=3 and yo.pos()==tres.pos():
		alinicio(tres,3)
		n3=0
	if k!=4 and yo.pos()==cuatro.pos():
		alinicio(cuatro,4)
		n4=0
	if n1==65 or n2==65 or n3==65 or n4==65:
		break
	if dado==6:
		print("Te toca otra vez")
	elif k==total:
		k=1
	else:
		k+=1
print("Fin del juego, ha ganado el jugador numero",k)
tu.done()
