import turtle,random,time
s=turtle.Screen()
s.screensize(620,620)
d=turtle.Turtle()
d.speed(0)
def fila(x,y,dx,dy,n,c):
	while n>0:
		d.pu()
		d.goto(x-20,y-20)
		d.pd()
		d.fillcolor(c)
		d.begin_fill()
		d.fd(40);d.lt(90);d.fd(40);d.lt(90);d.fd(40);d.lt(90);d.fd(40);d.lt(90)
		d.end_fill()
		x=x+dx
		y=y+dy
		n=n-1
fila(-280,40,40,0,15,"white")
fila(-280,0,40,0,15,"white")
fila(-280,-40,40,0,15,"white")
fila(40,-280,0,40,15,"white")
fila(0,-280,0,40,15,"white")
fila(-40,-280,0,40,15,"white")
fila(-240,0,40,0,6,"red")
fila(-280,80,0,0,1,"red")
fila(240,0,-40,0,6,"blue")
fila(280,-80,0,0,1,"blue")
fila(0,-240,0,40,6,"yellow")
fila(-80,-280,0,0,1,"yellow")
fila(0,240,0,-40,6,"green")
fila(80,280,0,0,1,"green")
d.ht()

print("Hola! este es el juego turtludo, pueden jugar de 2 a 4 personas")
J=int(input("Numero de jugadores: "))
while J<2 and J>4:
	print("Numero no valido")
	J=int(input("Numero de jugadores: "))
print("Perfecto, a jugar!")
time.sleep(1)
Rojo=turtle.Turtle()
Rojo.shape("square")
Rojo.color("black","red")
Rojo.pu()
Rojo.goto(-280,80)
Rojo.seth(270)
if J<1:
	Rojo.ht()
crojo=0
Azul=turtle.Turtle()
Azul.shape("square")
Azul.color("black","blue")
Azul.pu()
Azul.goto(280,-80)
Azul.seth(90)
if J<2:
	Azul.ht()
cazul=0
Amarillo=turtle.Turtle()
Amarillo.shape("square")
Amarillo.color("black","yellow")
Amarillo.pu()
Amarillo.goto(-80,-280)
Amarillo.seth(0)
if J<3:
	Amarillo.ht()
camarillo=0
Verde=turtle.Turtle()
Verde.shape("square")
Verde.color("black","green")
Verde.pu()
Verde.goto(80,280)
Verde.seth(180)
if J<4:
	Verde.ht()
cverde=0

def caminar(T,c,n):
	while n>0 and c<64:
		T.fd(40)
		c=c+1
		n=n-1
		if c==3 or c==15 or c==17 or c==29 or c==31 or c==43 or c==45 or c==57 or c==58:
			T.lt(90)
		if c==9 or c==23 or c==37 or c==51:
			T.rt(90)
	if n>0:
		print("Te pasaste por",n)
		T.bk(40*n)
		c=c-n
	return c

def turnorojo():
	global crojo,cazul,camarillo,cverde
	otra=1
	while otra==1:
		print("")
		print("Juega el rojo (jugador 1)")
		x=input("Escribe l para tirar: ")
		if x=="l":
			n=random.randint(1,6)
			print("Sacaste",n,"!!")
			crojo=caminar(Rojo,crojo,n)
			if Rojo.distance(Azul)<10:
				Azul.goto(280,-80)
				Azul.seth(90)
				cazul=0
				print("Adios azul, devuelta al principio")
			if Rojo.distance(Amarillo)<10:
				Amarillo.goto(-80,-280)
				Amarillo.seth(0)
				camarillo=0
				print("Adios amarillo, devuelta al principio")
			if Rojo.distance(Verde)<10:
				Verde.goto(80,280)
				Verde.seth(180)
				cverde=0
				print("Adios verde, devuelta al principio")
			if crojo==64:
				print("EL JUGADOR 1 ES EL GANADOR")
				exit()
			if n!=6:
				otra=0

def turnoazul():
	global crojo,cazul,camarillo,cverde
	otra=1
	while otra==1:
		print("")
		print("Juega el azul (jugador 2)")
		x=input("Escribe l para tirar: ")
		if x=="l":
			n=random.randint(1,6)
			print("Sacaste",n,"!!")
			cazul=caminar(Azul,cazul,n)
			if Azul.distance(Rojo)<10:
				Rojo.goto(-280,80)
				Rojo.seth(270)
				crojo=0
				print("Adios rojo, devuelta al principio")
			if Azul.distance(Amarillo)<10:
				Amarillo.goto(-80,-280)
				Amarillo.seth(0)
				camarillo=0
				print("Adios amarillo, devuelta al principio")
			if Azul.distance(Verde)<10:
				Verde.goto(80,280)
				Verde.seth(180)
				cverde=0
				print("Adios verde, devuelta al principio")
			if cazul==64:
				print("EL JUGADOR 2 ES EL GANADOR")
				exit()
			if n!=6:
				otra=0

def turnoamarillo():
	global crojo,cazul,camarillo,cverde
	otra=1
	while otra==1:
		print("")
		print("Juega el amarillo (jugador 3)")
		x=input("Escribe l para tirar: ")
		if x=="l":
			n=random.randint(1,6)
			print("Sacaste",n,"!!")
			camarillo=caminar(Amarillo,camarillo,n)
			if Amarillo.distance(Rojo)<10:
				Rojo.goto(-280,80)
				Rojo.seth(270)
				crojo=0
				print("Adios rojo, devuelta al principio")
			if Amarillo.distance(Azul)<10:
				Azul.goto(280,-80)
				Azul.seth(90)
				cazul=0
				print("Adios azul, devuelta al principio")
			if Amarillo.distance(Verde)<10:
				Verde.goto(80,280)
				Verde.seth(180)
				cverde=0
				print("Adios verde, devuelta al principio")
			if camarillo==64:
				print("EL JUGADOR 3 ES EL GANADOR")
				exit()
			if n!=6:
				otra=0

def turnoverde():
	global crojo,cazul,camarillo,cverde
	otra=1
	while otra==1:
		print("")
		print("Juega el verde (jugador 4)")
		x=input("Escribe l para tirar: ")
		if x=="l":
			n=random.randint(1,6)
			print("Sacaste",n,"!!")
			cverde=caminar(Verde,cverde,n)
			if Verde.distance(Rojo)<10:
				Rojo.goto(-280,80)
				Rojo.seth(270)
				crojo=0
				print("Adios rojo, devuelta al principio")
			if Verde.distance(Azul)<10:
				Azul.goto(280,-80)
				Azul.seth(90)
				cazul=0
				print("Adios azul, devuelta al principio")
			if Verde.distance(Amarillo)<10:
				Amarillo.goto(-80,-280)
				Amarillo.seth(0)
				camarillo=0
				print("Adios amarillo, devuelta al principio")
			if cverde==64:
				print("EL JUGADOR 4 ES EL GANADOR")
				exit()
			if n!=6:
				otra=0

while 1:
	turnorojo()
	if J>1:
		turnoazul()
	if J>2:
		turnoamarillo()
	if J>3:
		turnoverde()
