import turtle
from random import randint

def cuadricula(tor,x,y,tono):
    tor.penup()
    tor.goto(x+20,y+20)
    tor.pendown()
    tor.color("black",tono)
    tor.begin_fill()
    tor.goto(x-20,y+20)
    tor.goto(x-20,y-20)
    tor.goto(x+20,y-20)
    tor.goto(x+20,y+20)
    tor.end_fill()

def hacer_tablero():
    tor=turtle.Turtle()
    tor.speed(0)
    m=40
    while m<=280:
        cuadricula(tor,-m,40,"white")
        cuadricula(tor,-m,-40,"white")
        cuadricula(tor,-m,0,"red")
        cuadricula(tor,m,-40,"white")
        cuadricula(tor,m,40,"white")
        cuadricula(tor,m,0,"blue")
        cuadricula(tor,-40,-m,"white")
        cuadricula(tor,40,-m,"white")
        cuadricula(tor,0,-m,"yellow")
        cuadricula(tor,40,m,"white")
        cuadricula(tor,-40,m,"white")
        cuadricula(tor,0,m,"green")
        m+=40
    cuadricula(tor,-280,0,"white")
    cuadricula(tor,280,0,"white")
    cuadricula(tor,0,-280,"white")
    cuadricula(tor,0,280,"white")
    tor.hideturtle()

def rumbo(n):
    if n<3: r=270
    elif n<9: r=0
    elif n<15: r=270
    elif n<17: r=0
    elif n<23: r=90
    elif n<29: r=0
    elif n<31: r=90
    elif n<37: r=180
    elif n<43: r=90
    elif n<45: r=180
    elif n<51: r=270
    elif n<57: r=180
    elif n<58: r=270
    else: r=0
    return r

def desplazar(tor,n,giro,dado):
    sobra=n+dado-65
    while dado>0 and n<65:
        tor.setheading(rumbo(n)+giro)
        tor.forward(40)
        n+=1
        dado-=1
    if sobra>0:
        tor.back(40*sobra)
        n-=sobra
    return n

def misma_casilla(a,b):
    return abs(a.xcor()-b.xcor())<1 and abs(a.ycor()-b.ycor())<1

def lanzar(num):
    l=input("Es el turno del jugador "+str(num)+". Lance (l): ")
    while l!="l":
        l=input("Comando desconosido. Lance (l): ")
    d=randint(1,6)
    print("Numero obtenido:",d)
    return d

def reiniciar(tor,num,x,y):
    print("El jugador "+num+" fue alcanzado y regresa a la salida")
    tor.goto(x,y)
    return 0

hacer_tablero()
participantes=int(input("Jugadores que participaran: "))
while participantes<=1 or participantes>=5:
    print("Cantidad fuera de rango")
    participantes=int(input("Jugadores que participaran: "))
j1=turtle.Turtle()
j1.shape("turtle")
j1.fillcolor("red")
j1.penup()
j1.setposition(-280,80)
av1=0
if participantes<1:
    j1.hideturtle()
j2=turtle.Turtle()
j2.shape("turtle")
j2.fillcolor("blue")
j2.penup()
j2.setposition(280,-80)
av2=0
if participantes<2:
    j2.hideturtle()
j3=turtle.Turtle()
j3.shape("turtle")
j3.fillcolor("yellow")
j3.penup()
j3.setposition(-80,-280)
av3=0
if participantes<3:
    j3.hideturtle()
j4=turtle.Turtle()
j4.shape("turtle")
j4.fillcolor("green")
j4.penup()
j4.setposition(80,280)
av4=0
if participantes<4:
    j4.hideturtle()
campeon=0
while campeon==0:
    while participantes>=1 and campeon==0:
        d=lanzar(1)
        av1=desplazar(j1,av1,0,d)
        if misma_casilla(j1,j2):
            av2=reiniciar(j2,2,280,-80)
        if misma_casilla(j1,j3):
            av3=reiniciar(j3,3,-80,-280)
        if misma_casilla(j1,j4):
            av4=reiniciar(j4,4,80,280)
        if av1==65:
            campeon=1
        if d!=6:
            break
    while participantes>=2 and campeon==0:
        d=lanzar(2)
        av2=desplazar(j2,av2,180,d)
        if misma_casilla(j2,j1):
            av1=reiniciar(j1,1,-280,80)
        if misma_casilla(j2,j3):
            av3=reiniciar(j3,3,-80,-280)
        if misma_casilla(j2,j4):
            av4=reiniciar(j4,4,80,280)
        if av2==65:
            campeon=2
        if d!=6:
            break
    while participantes>=3 and campeon==0:
        d=lanzar(3)
        av3=desplazar(j3,av3,90,d)
        if misma_casilla(j3,j1):
            av1=reiniciar(j1,1,-280,80)
        if misma_casilla(j3,j2):
            av2=reiniciar(j2,2,280,-80)
        if misma_casilla(j3,j4):
            av4=reiniciar(j4,4,80,280)
        if av3==65:
            campeon=3
        if d!=6:
            break
    while participantes>=4 and campeon==0:
        d=lanzar(4)
        av4=desplazar(j4,av4,270,d)
        if misma_casilla(j4,j1):
            av1=reiniciar(j1,1,-280,80)
        if misma_casilla(j4,j2):
            av2=reiniciar(j2,2,280,-80)
        if misma_casilla(j4,j3):
            av3=reiniciar(j3,3,-80,-280)
        if av4==65:
            campeon=4
        if d!=6:
            break
print("El jugador",campeon,"llego a la meta y gana")
