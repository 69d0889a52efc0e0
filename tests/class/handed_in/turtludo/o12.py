import turtle
import random

camino1=[(-280,80),(-280,40),(-280,0)]
for i in range(7):
    camino1.append((-280+40*i,-40))
for i in range(6):
    camino1.append((-40,-80-40*i))
camino1.append((0,-280))
for i in range(7):
    camino1.append((40,-280+40*i))
for i in range(6):
    camino1.append((80+40*i,-40))
camino1.append((280,0))
for i in range(7):
    camino1.append((280-40*i,40))
for i in range(6):
    camino1.append((40,80+40*i))
camino1.append((0,280))
for i in range(7):
    camino1.append((-40,280-40*i))
for i in range(6):
    camino1.append((-80-40*i,40))
for i in range(8):
    camino1.append((-280+40*i,0))
camino2=[]
camino3=[]
camino4=[]
for c in camino1:
    camino2.append((-c[0],-c[1]))
    camino3.append((-c[1],c[0]))
    camino4.append((c[1],-c[0]))
caminos=[camino1,camino2,camino3,camino4]
colores=["red","blue","yellow","green"]

turtle.speed(0)
turtle.hideturtle()
for k in range(4):
    for i in range(44,65):
        turtle.penup()
        turtle.goto(caminos[k][i][0]+20,caminos[k][i][1]+20)
        turtle.pendown()
        if i>58:
            turtle.fillcolor(colores[k])
        else:
            turtle.fillcolor("white")
        turtle.begin_fill()
        for z in range(4):
            turtle.right(90)
            turtle.forward(40)
        turtle.end_fill()

print("Bienvenidos a TurtLudo :)")
while True:
    cj=input("cuantos jugadores son?: ")
    if cj=="2" or cj=="3" or cj=="4":
        break
    print("uy no, de 2 a 4 porfa")
cj=int(cj)
piezas=[]
lugar=[]
for k in range(cj):
    p=turtle.Turtle()
    p.shape("arrow")
    p.color("black",colores[k])
    p.penup()
    p.goto(caminos[k][0])
    piezas.append(p)
    lugar.append(0)

hayganador=False
while hayganador==False:
    for k in range(cj):
        denuevo=True
        while denuevo==True and hayganador==False:
            denuevo=False
            print("turno del jugador",k+1)
            l=input("apreta l: ")
            while l!="l":
                l=input("apreta l: ")
            numero=random.choice([1,2,3,4,5,6])
            print("obtuviste un",numero)
            if lugar[k]+numero<=65:
                for z in range(numero):
                    lugar[k]=lugar[k]+1
                    piezas[k].goto(caminos[k][lugar[k]])
            else:
                sobra=lugar[k]+numero-65
                piezas[k].goto(0,0)
                lugar[k]=65-sobra
                piezas[k].goto(caminos[k][lugar[k]])
            for m in range(cj):
                if m!=k and caminos[m][lugar[m]]==caminos[k][lugar[k]]:
                    print("choque!! una ficha se devuelve")
                    lugar[k]=0
                    piezas[k].goto(caminos[k][0])
            if numero==6:
                denuevo=True
            if lugar[k]==65:
                hayganador=True
                print("gano el jugador",k+1,":D")
turtle.done()
