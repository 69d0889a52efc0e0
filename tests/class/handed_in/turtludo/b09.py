import turtle
import random
import time

X = [-280,-280,-280,-240,-200,-160,-120,-80,-40,-40,-40,-40,-40,-40,
     -40,0,40,40,40,40,40,40,40,80,120,160,200,240,
     280,280,280,240,200,160,120,80,40,40,40,40,40,40,
     40,0,-40,-40,-40,-40,-40,-40,-40,-80,-120,-160,-200,-240]
Y = X[42:] + X[:42]
inicioX = [-280,280,-80,80]
inicioY = [80,-80,-280,280]
desfase = [0,28,14,42]
fx = [-40,40,0,0]
fy = [0,0,-40,40]
pintura = ["red","blue","yellow","green"]

def celda(x,y,c):
    turtle.penup()
    turtle.goto(x+20,y+20)
    turtle.pendown()
    turtle.fillcolor(c)
    turtle.begin_fill()
    for a in range(4):
        turtle.right(90)
        turtle.forward(40)
    turtle.end_fill()

def coord(j):
    if v[j]==0:
        return (inicioX[j],inicioY[j])
    if v[j]<=56:
        return (X[(v[j]-1+desfase[j])%56],Y[(v[j]-1+desfase[j])%56])
    return (fx[j]*(63-v[j]),fy[j]*(63-v[j]))

turtle.speed(0)
turtle.hideturtle()
for a in range(56):
    celda(X[a],Y[a],"white")
for j in range(4):
    for a in range(1,7):
        celda(fx[j]*a,fy[j]*a,pintura[j])

print("Hola!! bienvenidos a nuestro ludo :)")
N = int(input("Dinos cuantos son: "))
while N<2 or N>4:
    N = int(input("Asi no se puede :( dinos cuantos son: "))
v = [0]*N
F = []
for j in range(N):
    F.append(turtle.Turtle())
    F[j].shape("triangle")
    F[j].color("black",pintura[j])
    F[j].penup()
    F[j].goto(coord(j))

j = 0
termino = False
while termino==False:
    print("Vamos jugador",j+1,"!")
    while input("Pon la l para tirar ")!="l":
        print("mmm no")
    dado = random.randint(1,6)
    time.sleep(0.3)
    print("y sale...",dado)
    tope = False
    for a in range(dado):
        if v[j]==63:
            tope = True
        v[j] = v[j]-1 if tope else v[j]+1
        F[j].goto(coord(j))
    for k in range(N):
        if k!=j and coord(k)==coord(j):
            v[k] = 0
            F[k].goto(coord(k))
            print("Que pena jugador",k+1,"a empezar de nuevo")
    if v[j]==63:
        termino = True
    if dado!=6:
        j = (j+1)%N
print("Tenemos ganador!!! es el jugador",j+1)
