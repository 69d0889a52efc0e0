import turtle
import random
import time

# ---------- coordenadas del borde de la cruz ----------
X = [-280,-280,-280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,
     -40,0,40,40,40,40,40,40,80,120,160,200,240,
     280,280,280,240,200,160,120,80,40,40,40,40,40,
     40,0,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240]
Y = [40,0,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240,
     -280,-280,-280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,
     -40,0,40,40,40,40,40,40,80,120,160,200,240,
     280,280,280,240,200,160,120,80,40,40,40,40,40]
baseX = [-280,280,-80,80]
baseY = [80,-80,-280,280]
primera = [0,26,13,39]
flechaX = [-40,40,0,0]
flechaY = [0,0,-40,40]
col = ["red","blue","yellow","green"]

def posX(j,p):
    if p==0:
        return baseX[j]
    if p>54:
        return flechaX[j]*(61-p)
    return X[(primera[j]+p-1)%52]

def posY(j,p):
    if p==0:
        return baseY[j]
    if p>54:
        return flechaY[j]*(61-p)
    return Y[(primera[j]+p-1)%52]

def cuadrito(x,y,c):
    turtle.penup()
    turtle.goto(x-20,y-20)
    turtle.pendown()
    turtle.color("black",c)
    turtle.begin_fill()
    turtle.sety(y+20)
    turtle.setx(x+20)
    turtle.sety(y-20)
    turtle.setx(x-20)
    turtle.end_fill()

def lanzarDado():
    print("Lanzando...")
    time.sleep(0.05)
    return random.randrange(1,6)

# ---------- tablero ----------
turtle.speed("fastest")
for i in range(52):
    cuadrito(X[i],Y[i],"white")
for j in range(4):
    for p in range(55,61):
        cuadrito(posX(j,p),posY(j,p),col[j])
turtle.hideturtle()

# ---------- juego ----------
valido=False
while valido==False:
    cantidad=int(input("Por favor ingrese cuantos jugadores son: "))
    if cantidad==2 or cantidad==3 or cantidad==4:
        valido=True
    else:
        print("Lo sentimos, esa cantidad no esta permitida")
F=[]
P=[0,0,0,0]
for j in range(cantidad):
    F.append(turtle.Turtle())
    F[j].shape("circle")
    F[j].fillcolor(col[j])
    F[j].penup()
    F[j].goto(baseX[j],baseY[j])

fin=False
j=0
while fin==False:
    print("Es el turno del jugador",j+1)
    if input("Presione l y luego enter: ")=="l":
        res=lanzarDado()
        print("Resultado del dado:",res)
        if P[j]+res<=61:
            P[j]=P[j]+res
        else:
            P[j]=61-(P[j]+res-61)
        F[j].goto(posX(j,P[j]),posY(j,P[j]))
        for k in range(cantidad):
            if k!=j and F[k].xcor()==F[j].xcor() and F[k].ycor()==F[j].ycor():
                P[k]=0
                F[k].goto(baseX[k],baseY[k])
                print("La ficha del jugador",k+1,"vuelve al inicio")
        if P[j]==61:
            print("El jugador",j+1,"llego a la meta y es el ganador")
            fin=True
        elif res==6:
            print("Puede lanzar otra vez")
        else:
            j=(j+1)%cantidad
