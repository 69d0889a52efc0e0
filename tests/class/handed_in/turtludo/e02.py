from turtle import *
from random import randrange

def cuadro(x,y,c):
    up()
    goto(x-20,y+20)
    down()
    color("black",c)
    begin_fill()
    goto(x+20,y+20)
    goto(x+20,y-20)
    goto(x-20,y-20)
    goto(x-20,y+20)
    end_fill()

def tablero():
    a=-280
    while a<=280:
        b=-40
        while b<=40:
            cuadro(a,b,"white")
            cuadro(b,a,"white")
            b=b+40
        a=a+40
    a=40
    while a<=240:
        cuadro(-a,0,"red")
        cuadro(a,0,"blue")
        cuadro(0,-a,"yellow")
        cuadro(0,a,"green")
        a=a+40

def donde(j,p):
    if p==0: x,y=-280,80
    elif p<=3: x,y=-280,80-40*p
    elif p<=9: x,y=-280+40*(p-3),-40
    elif p<=15: x,y=-40,-40-40*(p-9)
    elif p<=17: x,y=-40+40*(p-15),-280
    elif p<=23: x,y=40,-280+40*(p-17)
    elif p<=29: x,y=40+40*(p-23),-40
    elif p<=31: x,y=280,-40+40*(p-29)
    elif p<=37: x,y=280-40*(p-31),40
    elif p<=43: x,y=40,40+40*(p-37)
    elif p<=45: x,y=40-40*(p-43),280
    elif p<=51: x,y=-40,280-40*(p-45)
    elif p<=56: x,y=-40-40*(p-51),40
    else: x,y=-240+40*(p-57),0
    if j==2: return -x,-y
    if j==3: return -y,x
    if j==4: return y,-x
    return x,y

speed(0)
ht()
tablero()
print("~~~~~~ T U R T L U D O ~~~~~~")
cant=int(input("Numero de participantes: "))
while cant<2 or cant>4:
    print("Error!!! minimo 2 maximo 4")
    cant=int(input("Numero de participantes: "))
tortu={}
pasos={}
j=1
while j<=cant:
    tortu[j]=Turtle()
    tortu[j].shape("circle")
    tortu[j].color("black",["red","blue","yellow","green"][j-1])
    tortu[j].up()
    tortu[j].goto(donde(j,0))
    pasos[j]=0
    j=j+1
j=1
fin=False
while not fin:
    print("Le toca al jugador",j)
    if input("Apreta l y enter: ").lower()=="l":
        dado=randrange(1,6)
        print("El dado dice:",dado)
        i=1
        while i<=dado:
            tortu[j].goto(donde(j,63-abs(63-pasos[j]-i)))
            i=i+1
        pasos[j]=63-abs(63-pasos[j]-dado)
        for k in pasos:
            if k!=j and donde(k,pasos[k])==donde(j,pasos[j]):
                pasos[k]=0
                tortu[k].goto(donde(k,0))
                print("Ups, se comieron al",k)
        if pasos[j]==63:
            fin=True
        elif dado==6:
            print("Otra vez!")
        elif j==cant:
            j=1
        else:
            j=j+1
print("Felicitaciones jugador",j,"ganaste :D")
done()
