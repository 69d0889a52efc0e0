import turtle
import random
#las fichas se mueven mirando en que coordenada estan
lapiz=turtle.Turtle()
lapiz.speed(0)
def linea(a,b,c,d):
    lapiz.penup()
    lapiz.goto(a,b)
    lapiz.pendown()
    lapiz.goto(c,d)
lapiz.pensize(14)
lapiz.color("red")
linea(-280,0,-10,0)
lapiz.color("blue")
linea(280,0,10,0)
lapiz.color("yellow")
linea(0,-280,0,-10)
lapiz.color("green")
linea(0,280,0,10)
lapiz.pensize(1)
lapiz.color("black")
i=-300
while i<=300:
    if i>=-60 and i<=60:
        linea(i,-300,i,300)
        linea(-300,i,300,i)
    else:
        linea(i,-60,i,60)
        linea(-60,i,60,i)
    i=i+40
linea(-310,-310,310,-310)
linea(310,-310,310,310)
linea(310,310,-310,310)
linea(-310,310,-310,-310)
lapiz.hideturtle()

X=[0,-280,280,-80,80]
Y=[0,80,-80,-280,280]
X0=[0,-280,280,-80,80]
Y0=[0,80,-80,-280,280]
cont=[0,0,0,0,0]
col=["","red","blue","yellow","green"]
fichas=[0]

ok=False
while ok==False:
    jugadores=input("numero de jugadores:")
    if jugadores=="2":
        ok=True
    elif jugadores=="3":
        ok=True
    elif jugadores=="4":
        ok=True
    else:
        print("minimo 2 maximo 4")
jugadores=int(jugadores)
i=1
while i<=jugadores:
    fichas.append(turtle.Turtle())
    fichas[i].penup()
    fichas[i].shape("square")
    fichas[i].color("black",col[i])
    fichas[i].setpos(X[i],Y[i])
    i=i+1

j=1
seguir=True
while seguir==True:
    print("--- le toca al",j,"---")
    tecla=input("lanzar:")
    if tecla=="l" or tecla=="L":
        dado=random.randrange(6)+1
        print("avanza",dado)
        s=1
        m=0
        while m<dado:
            x=X[j]
            y=Y[j]
            if cont[j]>=58:
                if cont[j]==65:
                    s=-1
                if j==1:
                    x=x+40*s
                if j==2:
                    x=x-40*s
                if j==3:
                    y=y+40*s
                if j==4:
                    y=y-40*s
            elif x==-280 and y>-40:
                y=y-40
            elif x==280 and y<40:
                y=y+40
            elif y==-280 and x<40:
                x=x+40
            elif y==280 and x>-40:
                x=x-40
            elif y==-40 and x<-40:
                x=x+40
            elif x==-40 and y<0:
                y=y-40
            elif x==40 and y<-40:
                y=y+40
            elif y==-40 and x>0:
                x=x+40
            elif y==40 and x>40:
                x=x-40
            elif x==40 and y>0:
                y=y+40
            elif x==-40 and y>40:
                y=y-40
            else:
                x=x-40
            X[j]=x
            Y[j]=y
            cont[j]=cont[j]+s
            fichas[j].setpos(x,y)
            m=m+1
        i=1
        while i<=jugadores:
            if i!=j:
                if X[i]==X[j]:
                    if Y[i]==Y[j]:
                        print("el",j,"pillo al",i)
                        X[i]=X0[i]
                        Y[i]=Y0[i]
                        cont[i]=0
                        fichas[i].setpos(X[i],Y[i])
            i=i+1
        if cont[j]==65:
            print("felicitaciones jugador",j,"ganaste!!!")
            seguir=False
        elif dado==6:
            print("otra vez!")
        else:
            j=j+1
            if j==jugadores+1:
                j=1
    else:
        print("se lanza con l")
turtle.exitonclick()
