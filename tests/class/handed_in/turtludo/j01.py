# Tarea 1 TurtLudo
import turtle
import random

ventana=turtle.Screen()
ventana.setup(700,700)
ventana.title("TURTLUDO")
lapiz=turtle.Turtle()
lapiz.speed(0)
lapiz.hideturtle()

def cuadrado(x,y,color):
    lapiz.penup()
    lapiz.goto(x-20,y-20)
    lapiz.pendown()
    lapiz.color("black",color)
    lapiz.begin_fill()
    lapiz.goto(x+20,y-20)
    lapiz.goto(x+20,y+20)
    lapiz.goto(x-20,y+20)
    lapiz.goto(x-20,y-20)
    lapiz.end_fill()

#la cruz
a=-280
while a<=280:
    cuadrado(a,40,"white")
    cuadrado(a,0,"white")
    cuadrado(a,-40,"white")
    cuadrado(40,a,"white")
    cuadrado(0,a,"white")
    cuadrado(-40,a,"white")
    a=a+40
#flecha rojo
cuadrado(-280,80,"red")
cuadrado(-240,0,"red")
cuadrado(-200,0,"red")
cuadrado(-160,0,"red")
cuadrado(-120,0,"red")
cuadrado(-80,0,"red")
cuadrado(-40,0,"red")
#flecha azul
cuadrado(280,-80,"blue")
cuadrado(240,0,"blue")
cuadrado(200,0,"blue")
cuadrado(160,0,"blue")
cuadrado(120,0,"blue")
cuadrado(80,0,"blue")
cuadrado(40,0,"blue")
#flecha amarillo
cuadrado(-80,-280,"yellow")
cuadrado(0,-240,"yellow")
cuadrado(0,-200,"yellow")
cuadrado(0,-160,"yellow")
cuadrado(0,-120,"yellow")
cuadrado(0,-80,"yellow")
cuadrado(0,-40,"yellow")
#flecha verde
cuadrado(80,280,"green")
cuadrado(0,240,"green")
cuadrado(0,200,"green")
cuadrado(0,160,"green")
cuadrado(0,120,"green")
cuadrado(0,80,"green")
cuadrado(0,40,"green")

print("Bienbenidos a TurtLudo!!!")
jugadores=int(input("Cuantos jugadores van a jugar? (2 a 4): "))
while jugadores<2 or jugadores>4:
    print("esa cantidad no se puede, intente denuevo")
    jugadores=int(input("Cuantos jugadores van a jugar? (2 a 4): "))

rojo=turtle.Turtle()
rojo.hideturtle()
rojo.shape("turtle")
rojo.color("black","red")
rojo.penup()
pasos1=0
if jugadores>=1:
    rojo.goto(-280,80)
    rojo.showturtle()

def poner_rojo(p):
    if p<=3:
        rojo.goto(-280,80-40*p)
    elif p<=9:
        rojo.goto(-280+40*(p-3),-40)
    elif p<=15:
        rojo.goto(-40,-40-40*(p-9))
    elif p<=17:
        rojo.goto(-40+40*(p-15),-280)
    elif p<=23:
        rojo.goto(40,-280+40*(p-17))
    elif p<=29:
        rojo.goto(40+40*(p-23),-40)
    elif p<=31:
        rojo.goto(280,-40+40*(p-29))
    elif p<=37:
        rojo.goto(280-40*(p-31),40)
    elif p<=43:
        rojo.goto(40,40+40*(p-37))
    elif p<=45:
        rojo.goto(40-40*(p-43),280)
    elif p<=51:
        rojo.goto(-40,280-40*(p-45))
    elif p<=57:
        rojo.goto(-40-40*(p-51),40)
    else:
        rojo.goto(-280+40*(p-58),0)

azul=turtle.Turtle()
azul.hideturtle()
azul.shape("turtle")
azul.color("black","blue")
azul.penup()
pasos2=0
if jugadores>=2:
    azul.goto(280,-80)
    azul.showturtle()

def poner_azul(p):
    if p<=3:
        azul.goto(280,-80+40*p)
    elif p<=9:
        azul.goto(280-40*(p-3),40)
    elif p<=15:
        azul.goto(40,40+40*(p-9))
    elif p<=17:
        azul.goto(40-40*(p-15),280)
    elif p<=23:
        azul.goto(-40,280-40*(p-17))
    elif p<=29:
        azul.goto(-40-40*(p-23),40)
    elif p<=31:
        azul.goto(-280,40-40*(p-29))
    elif p<=37:
        azul.goto(-280+40*(p-31),-40)
    elif p<=43:
        azul.goto(-40,-40-40*(p-37))
    elif p<=45:
        azul.goto(-40+40*(p-43),-280)
    elif p<=51:
        azul.goto(40,-280+40*(p-45))
    elif p<=57:
        azul.goto(40+40*(p-51),-40)
    else:
        azul.goto(280-40*(p-58),0)

amarillo=turtle.Turtle()
amarillo.hideturtle()
amarillo.shape("turtle")
amarillo.color("black","yellow")
amarillo.penup()
pasos3=0
if jugadores>=3:
    amarillo.goto(-80,-280)
    amarillo.showturtle()

def poner_amarillo(p):
    if p<=3:
        amarillo.goto(-80+40*p,-280)
    elif p<=9:
        amarillo.goto(40,-280+40*(p-3))
    elif p<=15:
        amarillo.goto(40+40*(p-9),-40)
    elif p<=17:
        amarillo.goto(280,-40+40*(p-15))
    elif p<=23:
        amarillo.goto(280-40*(p-17),40)
    elif p<=29:
        amarillo.goto(40,40+40*(p-23))
    elif p<=31:
        amarillo.goto(40-40*(p-29),280)
    elif p<=37:
        amarillo.goto(-40,280-40*(p-31))
    elif p<=43:
        amarillo.goto(-40-40*(p-37),40)
    elif p<=45:
        amarillo.goto(-280,40-40*(p-43))
    elif p<=51:
        amarillo.goto(-280+40*(p-45),-40)
    elif p<=57:
        amarillo.goto(-40,-40-40*(p-51))
    else:
        amarillo.goto(0,-280+40*(p-58))

verde=turtle.Turtle()
verde.hideturtle()
verde.shape("turtle")
verde.color("black","green")
verde.penup()
pasos4=0
if jugadores>=4:
    verde.goto(80,280)
    verde.showturtle()

def poner_verde(p):
    if p<=3:
        verde.goto(80-40*p,280)
    elif p<=9:
        verde.goto(-40,280-40*(p-3))
    elif p<=15:
        verde.goto(-40-40*(p-9),40)
    elif p<=17:
        verde.goto(-280,40-40*(p-15))
    elif p<=23:
        verde.goto(-280+40*(p-17),-40)
    elif p<=29:
        verde.goto(-40,-40-40*(p-23))
    elif p<=31:
        verde.goto(-40+40*(p-29),-280)
    elif p<=37:
        verde.goto(40,-280+40*(p-31))
    elif p<=43:
        verde.goto(40+40*(p-37),-40)
    elif p<=45:
        verde.goto(280,-40+40*(p-43))
    elif p<=51:
        verde.goto(280-40*(p-45),40)
    elif p<=57:
        verde.goto(40,40+40*(p-51))
    else:
        verde.goto(0,280-40*(p-58))

ganador=0
while ganador==0:
    #turno del rojo
    dado=6
    while dado==6 and ganador==0 and jugadores>=1:
        letra=input("Jugador 1 (rojo) ingrese l para lanzar el dado: ")
        while letra!="l":
            letra=input("tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("te salio un",dado)
        k=0
        sentido=1
        while k<dado:
            if pasos1==65:
                sentido=-1
                print("uyy te pasaste, ahora retrosedes")
            pasos1=pasos1+sentido
            poner_rojo(pasos1)
            k=k+1
        if pasos2>0 and rojo.pos()==azul.pos():
            print("te comiste al azul jaja")
            pasos2=0
            poner_azul(0)
        if pasos3>0 and rojo.pos()==amarillo.pos():
            print("te comiste al amarillo jaja")
            pasos3=0
            poner_amarillo(0)
        if pasos4>0 and rojo.pos()==verde.pos():
            print("te comiste al verde jaja")
            pasos4=0
            poner_verde(0)
        if pasos1==65:
            ganador=1
        elif dado==6:
            print("que suerte, tiras denuevo")
    #turno del azul
    dado=6
    while dado==6 and ganador==0 and jugadores>=2:
        letra=input("Jugador 2 (azul) ingrese l para lanzar el dado: ")
        while letra!="l":
            letra=input("tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("te salio un",dado)
        k=0
        sentido=1
        while k<dado:
            if pasos2==65:
                sentido=-1
                print("uyy te pasaste, ahora retrosedes")
            pasos2=pasos2+sentido
            poner_azul(pasos2)
            k=k+1
        if pasos1>0 and azul.pos()==rojo.pos():
            print("te comiste al rojo jaja")
            pasos1=0
            poner_rojo(0)
        if pasos3>0 and azul.pos()==amarillo.pos():
            print("te comiste al amarillo jaja")
            pasos3=0
            poner_amarillo(0)
        if pasos4>0 and azul.pos()==verde.pos():
            print("te comiste al verde jaja")
            pasos4=0
            poner_verde(0)
        if pasos2==65:
            ganador=2
        elif dado==6:
            print("que suerte, tiras denuevo")
    #turno del amarillo
    dado=6
    while dado==6 and ganador==0 and jugadores>=3:
        letra=input("Jugador 3 (amarillo) ingrese l para lanzar el dado: ")
        while letra!="l":
            letra=input("tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("te salio un",dado)
        k=0
        sentido=1
        while k<dado:
            if pasos3==65:
                sentido=-1
                print("uyy te pasaste, ahora retrosedes")
            pasos3=pasos3+sentido
            poner_amarillo(pasos3)
            k=k+1
        if pasos1>0 and amarillo.pos()==rojo.pos():
            print("te comiste al rojo jaja")
            pasos1=0
            poner_rojo(0)
        if pasos2>0 and amarillo.pos()==azul.pos():
            print("te comiste al azul jaja")
            pasos2=0
            poner_azul(0)
        if pasos4>0 and amarillo.pos()==verde.pos():
            print("te comiste al verde jaja")
            pasos4=0
            poner_verde(0)
        if pasos3==65:
            ganador=3
        elif dado==6:
            print("que suerte, tiras denuevo")
    #turno del verde
    dado=6
    while dado==6 and ganador==0 and jugadores>=4:
        letra=input("Jugador 4 (verde) ingrese l para lanzar el dado: ")
        while letra!="l":
            letra=input("tiene que ser la letra l: ")
        dado=random.randint(1,6)
        print("te salio un",dado)
        k=0
        sentido=1
        while k<dado:
            if pasos4==65:
                sentido=-1
                print("uyy te pasaste, ahora retrosedes")
            pasos4=pasos4+sentido
            poner_verde(pasos4)
            k=k+1
        if pasos1>0 and verde.pos()==rojo.pos():
            print("te comiste al rojo jaja")
            pasos1=0
            poner_rojo(0)
        if pasos2>0 and verde.pos()==azul.pos():
            print("te comiste al azul jaja")
            pasos2=0
            poner_azul(0)
        if pasos3>0 and verde.pos()==amarillo.pos():
            print("te comiste al amarillo jaja")
            pasos3=0
            poner_amarillo(0)
        if pasos4==65:
            ganador=4
        elif dado==6:
            print("que suerte, tiras denuevo")
print("FELICITACIONES!! el ganador es el jugador",ganador)
